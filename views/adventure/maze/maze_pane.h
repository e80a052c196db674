#pragma once

#include "views/common/pane.h"
#include "views/state/planning.h"

namespace tower {

struct Game;

class MazePane : public Pane {
public:
    /// Opens a game in Adventure's practice.
    using Practise = std::function<void(const Game& game, const QString& opening)>;

    MazePane(const Planning& planning, const Practise& practise);
};

} // namespace tower
