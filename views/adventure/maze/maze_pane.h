#pragma once

#include "views/layout/pane.h"
#include "views/state/planning.h"
#include "views/state/playing.h"
#include "views/state/undo_history.h"

namespace tower::adventure {

struct Game;

struct Room;

class MazePane : public Pane {
public:
    MazePane(const Planning& planning, const Playing& playing, UndoHistory& history);

    /// Opens the room in which the hero of a run fell.
    void practise(const Game& game);

private:
    QWidget* buildWalkPage(const Planning& planning, const Playing& playing, UndoHistory& history);
    void edit(const Planning& planning, const Room& room, int distance);
};

} // namespace tower::adventure
