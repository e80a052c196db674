#pragma once

#include "views/game/key_bindings.h"

class QLabel;

namespace tower::adventure {

/// The first six are those of Move, and the last three work only in practice.
enum class GameAction { Up, Left, Down, Right, Wait, Bomb, AwaitEnemy, WalkOn, Undo, Redo, Hint };
std::vector<KeyBindings::Action> gameActions();

/// What the keys do, in the user's own letters. It follows the bindings, the keyboard and the theme.
QLabel* makeKeyHints(const Playing& playing, const KeyBindings& keys, bool isPractice);

} // namespace tower::adventure
