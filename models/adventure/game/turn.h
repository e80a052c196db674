// The rules of Adventure: a state and a step, with no clock and no randomness but the seed's.
#pragma once

#include "models/adventure/game/game_state.h"

namespace tower {

/// The state after a move. A move that takes no turn, and any move after death, changes nothing.
GameState step(const GameRules& rules, GameState state, Move move, Events* events = nullptr);
/// The same in place. Returns whether a turn was taken.
bool advance(const GameRules& rules, GameState& state, Move move, Events* events = nullptr);

/// A new game with the wallet's cheats, skills and limits.
GameState newGame(const GameRules& rules, qint64 seed, const Wallet& wallet);
/// Entering any room of a world by one of its doors, which lets its enemies move once.
GameState gameFrom(const GameRules& rules, qint64 seed, QPoint place, Direction door, const Hero& hero);
/// A drawn room, exactly as drawn.
GameState gameIn(const GameRules& rules, const Room& room, int distance, const Hero& hero);

/// The Impaler counts as the sword that it gives.
Hero heroFrom(const GameRules& rules, const Player& player);
/// The gear and items that could have been found on the way to a distance, with hearts to spare.
Hero heroFitFor(const GameRules& rules, int distance);

/// Generates the state's room without what has been opened in it.
void loadRoom(const GameRules& rules, GameState& state);
void refreshCache(const GameRules& rules, GameState& state);

} // namespace tower
