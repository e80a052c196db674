#pragma once

#include "views/adventure/game/board_view.h"
#include "views/adventure/game/hero_panel.h"
#include "views/state/planning.h"
#include "views/state/undo_history.h"

namespace tower::adventure {

/// A game for trying a room, with undo and hints: its parts, for a page to lay out. Nothing won in it is kept.
struct Sandbox {
    Sandbox(QWidget* page, const Playing& playing);

    /// The stats of the Enemies pane, with the keys and bombs of Adventure's practice.
    static Hero heroOf(const GameRules& rules, const Profile& profile);

    KeyBindings keys;
    GameController* controller;
    BoardView* board;
    HeroPanel* hero;
    QLabel* keyHints;
};

} // namespace tower::adventure
