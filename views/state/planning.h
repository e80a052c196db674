#pragma once

#include "models/profile/preferences.h"
#include "views/state/active_rules.h"
#include "views/state/profiles.h"

namespace tower {

/// References to the shared state that a planning pane needs, to bind fields to the profile and to show figures.
struct Planning {
    Profiles& profiles;
    const ActiveRules& rules;
    const Observable<Look>& look;

    const Profile& profile() const { return profiles.open(); }
    const RulebookPtr& book() const { return rules.book(); }
    NumberFormat numberFormat() const { return look->numberFormat(); }
};

} // namespace tower
