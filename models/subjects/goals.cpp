#include "models/subjects/goals.h"

#include "models/common/text.h"

#include <algorithm>

namespace tower {

std::vector<PlayGoal> playGoals(const adventure::PuzzleRecords& puzzles, const arcade::Wallet& wallet,
                                const space::Career& career) {
    constexpr int daysInARow = 5;
    constexpr int distance = 40;
    constexpr int cards = 10;
    const auto isLesson = [](const adventure::PuzzleResult& result) { return result.key.startsWith(u"lesson"); };
    const auto isPerfect = [&](const adventure::PuzzleResult& result) {
        return result.stars == adventure::mostStars && !result.usedHint && !isLesson(result);
    };
    return {{ArcadeText::tr("Finish the lessons"), std::ranges::count_if(puzzles.best, isLesson),
             adventure::lessonCount},
            {ArcadeText::tr("Earn three stars in a room, without help"),
             std::ranges::count_if(puzzles.best, isPerfect)},
            {ArcadeText::tr("Win %1 different cards").arg(cards), wallet.won.cards.tiers.size(), cards},
            {ArcadeText::tr("Reach distance %1 in Adventure").arg(distance), wallet.bestDistance, distance},
            {ArcadeText::tr("Clear the daily room %1 days in a row").arg(daysInARow), puzzles.longestStreak(),
             daysInARow},
            {ArcadeText::tr("Beat the boss of Perfect Space"),
             std::ranges::count(career.scores, true, &space::HighScore::won)}};
}

} // namespace tower
