// Changing one cell of the Manor's tables. Errors are InputErrors, and change nothing.
#pragma once

#include "models/manor/manor.h"

namespace tower::manor {

/// The key is the column's. A blank makes a figure unknown again; a blank name removes an upgrade that was added.
ManorInputs withUpgradeEdited(const RulebookPtr& book, const ManorInputs& inputs, const QString& upgrade,
                              const QString& key, const QString& text);
ManorInputs withUpgradeAdded(const RulebookPtr& book, ManorInputs inputs, const QString& name);
ManorInputs withSoulRank(const RulebookPtr& book, ManorInputs inputs, const QString& item, const QString& text);

} // namespace tower::manor
