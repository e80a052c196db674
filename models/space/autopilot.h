#pragma once

#include "models/space/recording.h"

namespace tower::space {

/// A scripted pilot, for balancing. Both kinds fire, use their powers and buy upgrades alike; one never moves.
class Autopilot {
public:
    enum class Kind { Dodger, Still };

    explicit Autopilot(Kind kind) : m_kind(kind) {}

    /// Spends its points, then takes one step.
    void play(Flight& flight, Recording* recording = nullptr);

private:
    void decide(const Flight& flight);

    Kind m_kind;
    double m_goal = fieldWidth / 2;
    bool m_dashes = false;
};

/// What the pilot would spend a point on, if it has one.
std::optional<Purchase> nextPurchase(const Flight& flight);

/// In the order of Autopilot::Kind.
QStringList autopilotNames();

Flight flownBy(Autopilot::Kind kind, const SpaceRulesPtr& rules, qint64 seed, const Loadout& loadout,
               Mode mode = Mode::Full);

} // namespace tower::space
