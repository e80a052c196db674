#pragma once

#include "models/common/progress.h"
#include "models/jumble/jumble_game.h"
#include "models/rulebook/derivation.h"

namespace tower::jumble {

inline constexpr qint64 mostJumbleGames = 100'000'000;

struct JumbleSetup {
    IconSource source;
    int leastStreak = 0;
    bool extended = false;
    std::optional<Icon> aim = {};
    /// From 0 to 1.
    Number accuracy = {};
    /// The one aimed at, from 0 at the top.
    int row = 0;
};

/// The chance that some paying row has a run of at least this length.
Number exactChance(const JumbleSetup& setup, int length, Why why = nullptr);

/// How many paying rows of a game have, on average, a run of exactly this icon and length.
Number expectedStreaks(const JumbleSetup& setup, Icon icon, int length);

struct Estimate {
    Number share;
    /// Wilson's 95% interval.
    Number low;
    Number high;
};

struct SimulatedOdds {
    Estimate paying;
    Estimate five;
};

/// Plays whole games through JumbleGame, in constant memory. Progress runs from `from` to `to`.
SimulatedOdds simulateJumble(const JumbleSetup& setup, qint64 games, qint64 seed, Progress& progress,
                             double from = 0, double to = 1);

/// How a player's stops went: the score behind the trainer.
class AimRecord {
public:
    /// Call before each tick, with the icon that is about to leave the place aimed at.
    void passed(bool wasTarget) {
        m_sinceTarget = wasTarget       ? std::optional(1)
                        : m_sinceTarget ? std::optional(*m_sinceTarget + 1)
                                        : std::nullopt;
    }
    /// Ticks late; negative if early, and empty if the target was nowhere near. Call before the stop itself.
    std::optional<int> judge(const JumbleGame& game, Icon target, int row, bool counts);

    int stops() const { return m_stops; }
    int hits() const { return m_hits; }
    /// The hits beyond those that blind stops would give, which is what the simulation calls accuracy.
    Number accuracy(const Number& blindChance) const;

private:
    std::optional<int> m_sinceTarget;
    int m_stops = 0;
    int m_hits = 0;
};

} // namespace tower::jumble
