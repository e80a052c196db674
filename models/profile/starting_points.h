#pragma once

#include "models/profile/profile.h"

namespace tower {

/// Replaces the figures of Adventure, Neutral and the Manor by the example's, or for None by a new player's. Inputs
/// that no example has, such as cards and drawings, stay.
Profile withExample(Profile profile, Example example);

} // namespace tower
