// Changing one cell of the Manor's tables, by hand or from a sheet. Errors are InputErrors, and change nothing.
#pragma once

#include "models/manor/manor.h"
#include "models/report/table.h"

namespace tower::manor {

/// The key is the column's. A blank makes a figure unknown again; a blank name removes an upgrade that was added.
ManorInputs withUpgradeEdited(const RulebookPtr& book, const ManorInputs& inputs, const QString& upgrade,
                              const QString& key, const QString& text);
ManorInputs withUpgradeAdded(const RulebookPtr& book, ManorInputs inputs, const QString& name);
ManorInputs withSoulRank(const RulebookPtr& book, ManorInputs inputs, const QString& item, const QString& text);

inline constexpr qint64 maxSheetBytes = qint64(4) << 20;

struct ImportedSheet {
    ManorInputs inputs;
    int rows = 0;
    QStringList ignoredColumns = {};
};

/// Sets the sheet's columns for the sheet's upgrades, and keeps everything else. An error names the line.
ImportedSheet withSheetImported(const RulebookPtr& book, const ManorInputs& inputs, const QString& text);
/// All that is known of each upgrade, in a form that does not depend on the level.
Table sheetTable(const Manor& manor);

} // namespace tower::manor
