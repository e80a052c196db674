#pragma once

#include "models/common/json.h"

namespace tower {

/// Rewrites a document of profiles, with their pins, from an earlier format to the present one. A field that the
/// earlier format lacked is left out, and so takes its initial value when it is read.
Json migratedProfiles(const Json& document);

} // namespace tower
