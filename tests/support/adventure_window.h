#pragma once

#include "tests/support/window.h"
#include "views/adventure/game/board_panel.h"
#include "views/adventure/game/game_controller.h"

namespace tower::testing {

inline adventure::GameController& gameOf(const Driver& user) {
    return user.the<adventure::BoardPanel>()->controller();
}

} // namespace tower::testing
