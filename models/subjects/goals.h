#pragma once

#include "models/adventure/puzzle/puzzle_records.h"
#include "models/arcade/wallet.h"
#include "models/space/career.h"

namespace tower {

/// Something to aim for in the games here. It follows from what is saved anyway, so it needs no file.
struct PlayGoal {
    QString text;
    qint64 done = 0;
    qint64 needed = 1;

    bool isEarned() const { return done >= needed; }
};

/// The easiest come first.
std::vector<PlayGoal> playGoals(const adventure::PuzzleRecords& puzzles, const arcade::Wallet& wallet,
                                const space::Career& career);

} // namespace tower
