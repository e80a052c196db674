#pragma once

#include "models/adventure/adventure_inputs.h"
#include "models/adventure/game/game_inputs.h"
#include "models/arcade/arcade_inputs.h"
#include "models/cavern/cavern_inputs.h"
#include "models/fit/formula_inputs.h"
#include "models/jumble/jumble_inputs.h"
#include "models/manor/manor_inputs.h"
#include "models/neutral/neutral_inputs.h"

namespace tower {

/// The sets of example figures, by stage of the game. Middle is what the inputs' default values hold.
enum class Example { None, Early, Middle, Late };

/// The planning figures that mirror a user's real game: each subject's inputs.
struct Profile {
    /// profile_migration.h reads the earlier formats.
    static constexpr int format = 3;

    adventure::AdventureInputs adventure;
    neutral::NeutralInputs neutral;
    adventure::MazeInputs maze;
    adventure::PracticeInputs practice;
    arcade::CardInputs cards;
    qint64 wager = 100;
    jumble::JumbleInputs jumble;
    fit::FormulaInputs formula;
    manor::ManorInputs manor;
    cavern::CavernInputs cavern;
    /// This example's figures stand wherever the user has not typed their own.
    Example example = Example::None;

    bool operator==(const Profile&) const = default;

    /// Reading checks types and rough bounds. Limits that depend on the rules are checked where a figure is used.
    static void visit(auto& fields, auto& profile) {
        adventure::AdventureInputs::visit(fields, profile.adventure);
        neutral::NeutralInputs::visit(fields, profile.neutral);
        adventure::MazeInputs::visit(fields, profile.maze);
        adventure::PracticeInputs::visit(fields, profile.practice);
        arcade::CardInputs::visit(fields, profile.cards);
        fields.count("arcade.wager", profile.wager, 0, 1'000'000'000);
        jumble::JumbleInputs::visit(fields, profile.jumble);
        fit::FormulaInputs::visit(fields, profile.formula);
        manor::ManorInputs::visit(fields, profile.manor);
        cavern::CavernInputs::visit(fields, profile.cavern);
        fields.choice("example", profile.example, {"none", "early", "middle", "late"});
    }
};

/// Applies to `current` the fields that differ between `from` and `to`, as a three-way merge does. So one edit can
/// be undone without undoing those made elsewhere since.
Profile withChange(const Profile& current, const Profile& from, const Profile& to);
/// Returns the profile to go back to when a trial is discarded. That is the pinned one, except that the maze,
/// practice and cavern inputs keep their current values, because those panes do not take part in Compare.
Profile beforeTrial(const Profile& trial, Profile pinned);

} // namespace tower
