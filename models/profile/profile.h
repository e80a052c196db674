#pragma once

#include "models/adventure/cheats_report.h"
#include "models/adventure/enemy_rules.h"
#include "models/cavern/cavern.h"
#include "models/common/json.h"
#include "models/desk/formula_report.h"
#include "models/jumble/jumble_report.h"
#include "models/manor/manor_inputs.h"
#include "models/neutral/planner/plan_tables.h"

namespace tower {

class FieldReader;
class FieldWriter;

struct MazeInputs {
    qint64 seed = 1;
    int x = 160;
    int y = 100;

    bool operator==(const MazeInputs&) const = default;
};

struct PracticeInputs {
    qint64 seed = 1;
    int distance = 42;
    int hearts = 30;
    int sword = 17;
    int armor = 15;
    int keys = 3;
    int bombs = 5;

    bool operator==(const PracticeInputs&) const = default;
};

/// The planning figures that mirror a user's real game. The initial values are an example for a first start.
struct Profile {
    static constexpr int format = 1;

    Player player{39, 30, 20, false};
    int distance = 83;
    CheatInputs cheats{Cheat::Hearts, {{12, 2, 5, 3}}, {{10, 2, 10, 5}}, 2500};
    NeutralState neutral{{{480, 210, 140, 60, 42, 18}}, {24, 0}, 200'000'000'000'000};
    int prestigePoints = 30;

    bool cheatPlanHasTarget = false;
    int cheatTarget = 100;
    PurchaseGoal purchase{PurchaseGoal::Kind::Budget, Number::fromDigits("5", 16), Number::fromDigits("1", 13),
                          Number::fromDigits("1", 17), 2};
    Number prestigeBudget = Number::fromDigits("1", 26);
    PrestigeGoal prestigeGoal = PrestigeGoal::FastestReward;
    /// A second; 0 is none given.
    Number income = Number::fromDigits("1", 22);

    /// Those of the real game.
    CardSet cards;
    bool showsCardsWonHere = false;
    qint64 wager = 100;
    JumbleInputs jumble;
    FormulaInputs formula;
    MazeInputs maze;
    PracticeInputs practice;
    manor::ManorInputs manor;
    cavern::CavernInputs cavern;

    bool operator==(const Profile&) const = default;
};

/// Reading checks types and rough bounds. The limits that depend on the rules are checked where a figure is used.
void visitProfile(const FieldReader& fields, Profile& profile);
void visitProfile(FieldWriter& fields, const Profile& profile);

} // namespace tower
