#pragma once

#include "models/common/progress.h"
#include "models/jumble/jumble_game.h"
#include "models/rulebook/derivation.h"

// The odds of Jumble, both exact and simulated. The icons of a board are independent draws. A row of five has room
// for only one streak of three or more, which starts at the first cell or just after another icon. So an icon of
// chance p has a streak of at least n with chance p^n * (1 + (5 - n) * (1 - p)), and these chances add up over the
// icons.
//
// For example, with five equally likely icons and n = 3, one icon has 0.008 * 2.6 = 0.0208, a row has 0.104, and at
// least one of the three middle rows pays with 1 - 0.896^3 = 28.1%. Aiming changes only the row aimed at: at an
// accuracy of 0.6, the wanted icon has chance 0.6 + 0.4 * 0.2 = 0.68 there, and each other icon 0.08.

namespace tower::jumble {

inline constexpr qint64 mostJumbleGames = 100'000'000;

struct JumbleSetup {
    IconSource source;
    int leastStreak = 0;
    bool extended = false;
    std::optional<Icon> aim = {};
    /// This is the chance, from 0 to 1, that an aimed stop succeeds. Otherwise it is a blind stop.
    Number accuracy = {};
    /// This is the row aimed at, from 0 at the top.
    int row = 0;
};

/// Returns the chance that some paying row has a streak of at least this length, which must be 3 or more.
Number exactChance(const JumbleSetup& setup, int length, Why why = nullptr);

/// Returns how many paying rows of a game have, on average, a streak of exactly this icon and length.
Number expectedStreaks(const JumbleSetup& setup, Icon icon, int length);

struct Estimate {
    Number share;
    /// These are the ends of Wilson's 95% confidence interval.
    Number low;
    Number high;
};

struct SimulatedOdds {
    Estimate paying;
    Estimate five;
};

/// Plays whole games through JumbleGame, in constant memory. The progress goes from `from` to `to`.
SimulatedOdds simulateJumble(const JumbleSetup& setup, qint64 games, qint64 seed, Progress& progress,
                             double from = 0, double to = 1);

/// Counts a player's stops and hits, for the training page.
class AimRecord {
public:
    /// Call before each tick, with the icon that is about to leave the place aimed at.
    void passed(bool wasTarget) {
        if (wasTarget) {
            m_sinceTarget = 1;
        } else if (m_sinceTarget) {
            ++*m_sinceTarget;
        }
    }
    /// Returns by how many ticks a stop is late (negative if early), or nothing if the target is not near. The stop
    /// enters the score only if it `counts`. Call this before the stop itself.
    std::optional<int> judge(const JumbleGame& game, Icon target, int row, bool counts);

    int stops() const { return m_stops; }
    int hits() const { return m_hits; }
    /// Returns the accuracy that would give this share of hits, allowing for those that blind stops would give.
    Number accuracy(const Number& blindChance) const;

private:
    std::optional<int> m_sinceTarget;
    int m_stops = 0;
    int m_hits = 0;
};

} // namespace tower::jumble
