#pragma once

#include "models/profile/profile.h"

namespace tower {

/// With the figures of Adventure, Neutral and the Manor replaced by that example's, or for None by a new player's.
/// What no example has, such as cards and drawings, stays.
Profile withExample(Profile profile, Example example);

} // namespace tower
