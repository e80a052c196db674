#pragma once

#include "views/home/home_page.h"
#include "views/layout/pane.h"
#include "views/state/planning.h"
#include "views/state/undo_history.h"

namespace tower {

/// The home of play: today's room, a way into each game, and what has been won.
class ArcadePane : public Pane {
public:
    /// `openPane` brings the pane of that id into view.
    ArcadePane(const Planning& planning, const Playing& playing, UndoHistory& history,
               const std::shared_ptr<space::CareerFile>& career,
               const std::function<void(const QString&)>& openPane);

private:
    ArcadePane(const Planning& planning, const Playing& playing, UndoHistory& history, const PlayRecords& records,
               const std::function<void(const QString&)>& openPane);

    void openPuzzle(adventure::PuzzleId id);
};

} // namespace tower
