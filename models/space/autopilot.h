#pragma once

#include "models/space/recording.h"

// A scripted pilot, with which the game's figures are balanced. Three times a second the dodger weighs 16 places to
// fly to: where it is, seven on either side, and the place under its target. A place costs the damage expected on
// the way, plus its distance from the target as a share of the field's width, and the cheapest wins.
//
// For example, staying under the target in the path of a shot of 10 damage that is 0.4 s away costs 15, since
// damage counts double if it is immediate and once at 0.8 s. A safe place 60 units away costs 0.06, so the pilot
// flies there. If even the cheapest place is not safe, it also dashes.

namespace tower::space {

/// Both kinds fire, use their powers and buy upgrades alike, but Kind::Still never moves.
class Autopilot {
public:
    enum class Kind { Dodger, Still };

    explicit Autopilot(Kind kind) : m_kind(kind) {}

    /// Spends the flight's points, and then advances it by one step.
    void play(Flight& flight, Recording* recording = nullptr);

private:
    void decide(const Flight& flight);

    Kind m_kind;
    double m_goal = fieldWidth / 2;
    bool m_dashes = false;
};

/// Returns what the autopilot would spend a point on, if there is a point to spend.
std::optional<Purchase> nextPurchase(const Flight& flight);

/// The names are in the order of Autopilot::Kind.
QStringList autopilotNames();

Flight flownBy(Autopilot::Kind kind, const SpaceRulesPtr& rules, qint64 seed, const Loadout& loadout,
               Mode mode = Mode::Full);

} // namespace tower::space
