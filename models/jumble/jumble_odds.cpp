#include "models/jumble/jumble_odds.h"

#include "models/common/require_range.h"
#include "models/common/text.h"
#include "models/formula/notation.h"

#include <algorithm>

namespace tower::jumble {
namespace {

/// Returns the chance that a row has a streak of at least this length of one icon. The header derives the formula.
Number streakChance(const Number& chance, int length) {
    return length > jumbleSide ? 0 : chance.pow(length) * (1 + (jumbleSide - length) * (1 - chance));
}

Number rowChance(const std::vector<Number>& chances, int length) {
    Number sum;
    for (const Number& chance : chances) {
        sum += streakChance(chance, length);
    }
    return sum;
}

std::vector<Number> aimedChances(const JumbleSetup& setup) {
    std::vector<Number> aimed = setup.source.chances();
    for (size_t icon = 0; setup.aim && icon < aimed.size(); ++icon) {
        aimed[icon] = aimed[icon] * (1 - setup.accuracy) + (icon == *setup.aim ? setup.accuracy : 0);
    }
    return aimed;
}

/// Returns the number of paying rows, leaving out the one aimed at.
int blindRows(const JumbleSetup& setup) {
    return jumbleSide - (setup.extended ? 0 : 2) - (rowPays(setup.row, setup.extended) ? 1 : 0);
}

Estimate estimateOf(qint64 hits, qint64 games) {
    // 95% of a normal distribution lies within z = 1.96 standard deviations of its mean.
    const Number z = Number::fromDigits("1959963984540054", -15);
    const Number share = Number(hits) / games;
    const Number spread = z * z / games;
    const Number margin = z * (share * (1 - share) / games + spread / games / 4).sqrt();
    const auto end = [&](const Number& offset) {
        return std::clamp<Number>((share + spread / 2 + offset) / (1 + spread), 0, 1);
    };
    return {share, end(-margin), end(margin)};
}

void requireFeasible(const JumbleSetup& setup, qint64 games) {
    requireRange(JumbleText::tr("The number of games"), games, 1, mostJumbleGames);
    if (!setup.aim || setup.accuracy.isZero()) {
        return;
    }
    const Number& chance = setup.source.chances().at(*setup.aim);
    if (chance.isZero()) {
        throw InputError(Cause::OutOfRange, JumbleText::tr("The tile aimed at has weight 0, so it never comes."));
    }
    constexpr qint64 mostTicks = 5'000'000'000;
    constexpr qint64 mostTicksForOneStop = 1'000'000;
    if (jumbleSide * games / chance > mostTicks || chance * mostTicksForOneStop < 1) {
        throw InputError(Cause::BeyondLimit,
                         JumbleText::tr("The tile aimed at is too rare to wait for in so many games."));
    }
}

} // namespace

Number exactChance(const JumbleSetup& setup, int length, Why why) {
    const Number blind = rowChance(setup.source.chances(), length);
    const Number aimed = rowPays(setup.row, setup.extended) ? rowChance(aimedChances(setup), length) : 0;
    if (why) {
        why->push_back(worked(JumbleText::tr("Chance of %1 or more in a paying row").arg(length),
                              "1 - (1 - row)^rows * (1 - aimed)",
                              {{"row", blind}, {"rows", blindRows(setup)}, {"aimed", aimed}}));
        why->back().remark =
            JumbleText::tr(
                "Row is the chance in one row that you do not aim at: over all tiles, the sum of p^%1 * (1 "
                "+ %2 * (1 - p)). Aimed is the same for the row that you aim at, or 0 if that row does not pay.")
                .arg(length)
                .arg(jumbleSide - length);
    }
    return 1 - (1 - blind).pow(blindRows(setup)) * (1 - aimed);
}

Number expectedStreaks(const JumbleSetup& setup, Icon icon, int length) {
    const auto exactly = [length](const Number& chance) {
        return streakChance(chance, length) - streakChance(chance, length + 1);
    };
    return blindRows(setup) * exactly(setup.source.chances().at(icon)) +
           (rowPays(setup.row, setup.extended) ? exactly(aimedChances(setup).at(icon)) : 0);
}

SimulatedOdds simulateJumble(const JumbleSetup& setup, qint64 games, qint64 seed, Progress& progress, double from,
                             double to) {
    const Progress::Current current(progress);
    requireFeasible(setup, games);
    constexpr qint64 gamesBetweenChecks = 256;
    const double accuracy = setup.aim ? setup.accuracy.toDouble() : 0;
    Random random(static_cast<quint64>(seed));
    qint64 paying = 0;
    qint64 fives = 0;
    for (qint64 played = 0; played < games; ++played) {
        if (played % gamesBetweenChecks == 0) {
            progress.reach(from + (to - from) * static_cast<double>(played) / static_cast<double>(games));
        }
        JumbleGame game(setup.source, random);
        while (!game.isOver()) {
            if (accuracy > 0 && random.unit() < accuracy) {
                game.awaitIcon(*setup.aim, setup.row, setup.source, random);
            }
            game.stop();
        }
        int longest = 0;
        for (int row = 0; row < jumbleSide; ++row) {
            longest = std::max(longest, rowPays(row, setup.extended) ? game.longestStreak(row).length : 0);
        }
        paying += longest >= setup.leastStreak ? 1 : 0;
        fives += longest == jumbleSide ? 1 : 0;
    }
    return {estimateOf(paying, games), estimateOf(fives, games)};
}

std::optional<int> AimRecord::judge(const JumbleGame& game, Icon target, int row, bool counts) {
    constexpr int nearby = 4;
    if (counts) {
        ++m_stops;
        if (game.nextIn(row) == target) {
            ++m_hits;
        }
    }
    const std::optional<int> late = m_sinceTarget;
    m_sinceTarget.reset();
    for (int off = 0; off <= nearby; ++off) {
        if (off == late) {
            return off;
        }
        if (off <= game.placeFor(row) && game.inRing(game.placeFor(row) - off) == target) {
            return -off;
        }
    }
    return std::nullopt;
}

Number AimRecord::accuracy(const Number& blindChance) const {
    return m_stops == 0 || blindChance == 1
               ? 0
               : std::max<Number>(0, (Number(m_hits) / m_stops - blindChance) / (1 - blindChance));
}

} // namespace tower::jumble
