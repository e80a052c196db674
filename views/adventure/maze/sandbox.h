#pragma once

#include "views/adventure/game/board_view.h"
#include "views/adventure/game/hero_panel.h"
#include "views/state/planning.h"
#include "views/state/undo_history.h"

namespace tower::adventure {

/// The widgets and controller of a practice game with undo and hints, for a page to lay out. Nothing won in it is
/// kept.
struct Sandbox {
    Sandbox(QWidget* page, const Playing& playing);

    /// Returns a hero with the stats from the Enemies pane, and the keys and bombs from Adventure's Practice page.
    static Hero heroOf(const RulebookPtr& book, const Profile& profile);

    KeyBindings keys;
    GameController* controller;
    BoardView* board;
    HeroPanel* hero;
    QLabel* keyHints;
};

} // namespace tower::adventure
