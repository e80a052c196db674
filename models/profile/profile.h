#pragma once

#include "models/adventure/cheats_report.h"
#include "models/adventure/enemy_rules.h"
#include "models/common/json.h"
#include "models/neutral/neutral_tables.h"

namespace tower {

/// The planning figures that mirror a user's real game. The initial values are an example for a first start.
struct Profile {
    static constexpr int format = 1;

    Player player{39, 30, 20, false};
    int distance = 83;
    CheatInputs cheats{Cheat::Hearts, {{12, 2, 5, 3}}, {{10, 2, 10, 5}}, 2500};
    NeutralState neutral{{{480, 210, 140, 60, 42, 18}}, {}, 8'000'000};
    int prestigePoints = 30;

    bool operator==(const Profile&) const = default;

    Json toJson() const;
    /// Checks types and rough bounds. The limits that depend on the rules are checked where a figure is used.
    static Profile fromJson(const Json& document);
};

} // namespace tower
