// These functions change one cell of the Manor's tables. They throw InputError for a bad value.
#pragma once

#include "models/manor/manor.h"

namespace tower::manor {

/// The key names the column. A blank makes a figure unknown again, and a blank name removes an upgrade that the
/// player added.
ManorInputs withUpgradeEdited(const RulebookPtr& book, const ManorInputs& inputs, const QString& upgrade,
                              const QString& key, const QString& text);
ManorInputs withUpgradeAdded(const RulebookPtr& book, ManorInputs inputs, const QString& name);
ManorInputs withSoulRank(const RulebookPtr& book, ManorInputs inputs, const QString& item, const QString& text);

} // namespace tower::manor
