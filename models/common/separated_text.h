// These functions read CSV and TSV as spreadsheets save them.
#pragma once

#include "models/common/error.h"

#include <QStringList>

#include <functional>
#include <vector>

namespace tower {

struct SeparatedRow {
    int line = 0;
    /// Each span says where a field stands in the text, inside its quotes if it has any.
    std::vector<Span> fields;
};

/// Splits the text into rows and fields. Throws InputError, with the line, for an unclosed quote or too many
/// fields.
std::vector<SeparatedRow> readSeparated(QStringView text, QChar separator, qsizetype mostFields);

/// Returns the row's fields trimmed, with doubled quotes made single, and without the apostrophe that keeps a
/// spreadsheet from running "=1" as a formula.
QStringList fieldTexts(QStringView text, const SeparatedRow& row);

/// Returns the tab, semicolon or comma that splits one of the first lines into fields that `isHeading` accepts.
/// Several lines are tried because a title may stand above the heading.
std::optional<QChar> findSeparator(QStringView text, const std::function<bool(const QStringList&)>& isHeading);

} // namespace tower
