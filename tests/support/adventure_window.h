#pragma once

#include "tests/support/window.h"
#include "views/adventure/game/game_controller.h"
#include "views/adventure/game/game_view.h"

namespace tower::testing {

inline adventure::GameController& gameOf(const Driver& user) {
    return user.the<adventure::GameView>()->controller();
}

} // namespace tower::testing
