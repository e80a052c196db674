#pragma once

#include "models/rulebook/rulebook.h"

namespace tower {

/// For each subject that cannot work under these rules, why not. The work is bounded, so slow rules may hide a
/// fault.
QStringList unusableOverrides(const RulebookPtr& book);
/// Throws InputError for the first of those that the earlier rules did not have, so that old faults can be mended
/// one at a time.
void requireUsable(const RulebookPtr& book, const RulebookPtr& earlier = Rulebook::builtIn());

} // namespace tower
