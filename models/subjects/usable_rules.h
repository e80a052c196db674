#pragma once

#include "models/rulebook/rulebook.h"

namespace tower {

/// Returns a message for each subject that cannot work under these rules. The work is bounded, so slow rules may
/// hide a fault.
QStringList unusableOverrides(const RulebookPtr& book);
/// Throws InputError for the first such fault that the earlier rules did not have, so that the user can fix old
/// faults one at a time.
void requireUsable(const RulebookPtr& book, const RulebookPtr& earlier = Rulebook::builtIn());

} // namespace tower
