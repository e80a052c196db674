// CSV and TSV as spreadsheets save them.
#pragma once

#include "models/common/error.h"

#include <QStringList>

#include <functional>
#include <vector>

namespace tower {

struct SeparatedRow {
    int line = 0;
    /// Where each field stands in the text, inside its quotes if it has any.
    std::vector<Span> fields;
};

/// An error names the line.
std::vector<SeparatedRow> readSeparated(QStringView text, QChar separator, qsizetype mostFields);

/// Trimmed, with doubled quotes made single, and without the apostrophe that keeps "=1" from being a formula.
QStringList fieldTexts(QStringView text, const SeparatedRow& row);

/// The tab, semicolon or comma that makes a heading of one of the first lines. A title may stand above it.
std::optional<QChar> findSeparator(QStringView text, const std::function<bool(const QStringList&)>& isHeading);

} // namespace tower
