#pragma once

#include "models/publish/publisher.h"

namespace tower::publish {

/// Returns the rule's definition in the module, or its case in the template's #switch. A template cannot call
/// itself, so there each rule holds those that it calls. Throws InputError if it is beyond the wiki's limits.
QString codeOf(const PublishedRule& published, Target target);

/// Returns a message that the wiki shows in red, and that #iferror catches.
QString errorWikitext(const QString& message);

} // namespace tower::publish
