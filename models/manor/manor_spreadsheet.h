// These functions import and export the Manor's upgrades as a spreadsheet.
#pragma once

#include "models/manor/manor.h"
#include "models/report/table.h"

namespace tower::manor {

inline constexpr qint64 maxSpreadsheetBytes = qint64(4) << 20;

struct ImportedSpreadsheet {
    ManorInputs inputs;
    int rows = 0;
    QStringList ignoredColumns = {};
};

/// Sets what the spreadsheet gives, and keeps everything else: a blank cell erases nothing. An error names the
/// line.
ImportedSpreadsheet withSpreadsheetImported(const RulebookPtr& book, const ManorInputs& inputs,
                                            const QString& text);
/// Lists all that is known of each upgrade, in a form that does not depend on the Manor's level.
Table spreadsheetTable(const Manor& manor);

} // namespace tower::manor
