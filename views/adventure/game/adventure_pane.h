#pragma once

#include "views/common/pane.h"
#include "views/state/planning.h"
#include "views/state/playing.h"

namespace tower {

struct Game;

class AdventurePane : public Pane {
public:
    AdventurePane(const Planning& planning, const Playing& playing, UndoHistory& history);

    void practise(const Game& game, const QString& opening);
};

} // namespace tower
