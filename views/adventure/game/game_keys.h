#pragma once

#include "views/game/key_bindings.h"

class QLabel;

namespace tower::adventure {

/// The first six actions have the same values as Move, and the last three work only in practice.
enum class GameAction { Up, Left, Down, Right, Wait, Bomb, AwaitEnemy, WalkOn, Undo, Redo, Hint };
/// Returns the actions with their default keys, in the order of GameAction.
std::vector<KeyBindings::Action> gameActions();

/// Makes a label that lists the keys as the user's keyboard names them. It updates itself when the bindings, the
/// keyboard layout or the theme change.
QLabel* makeKeyHints(const Playing& playing, const KeyBindings& keys, bool isPractice);

} // namespace tower::adventure
