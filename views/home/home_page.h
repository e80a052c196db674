#pragma once

#include "views/adventure/puzzle/puzzle_file.h"
#include "views/space/career_file.h"

namespace tower {

struct PlayRecords {
    std::shared_ptr<adventure::PuzzleFile> puzzles;
    std::shared_ptr<space::CareerFile> career;
};

struct HomeLinks {
    std::function<void(const QString& id)> openPane;
    std::function<void(adventure::PuzzleId)> openPuzzle;
};

/// Makes the page with today's room, a tile for each game, the goals and the skills.
QWidget* makeHomePage(const Playing& playing, const PlayRecords& records, const HomeLinks& links);

} // namespace tower
