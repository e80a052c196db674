// The ways to begin a game, and to set up a room in one.
#pragma once

#include "models/adventure/game/game_state.h"

namespace tower::adventure {

/// A new game with the wallet's cheats, skills and limits.
GameState newGame(const GameRules& rules, World world, const arcade::Wallet& wallet);
/// Just after entering by that door.
GameState gameFrom(const GameRules& rules, World world, QPoint place, Direction door, const Hero& hero);
/// A drawn room, exactly as drawn.
GameState gameIn(const GameRules& rules, const Room& room, int distance, const Hero& hero,
                 Generator generator = newestGenerator);
/// The present room of a world once more, with the same enemies and the hearts and bombs that the hero came with.
GameState withRoomRetried(const GameRules& rules, GameState state);

/// The Impaler counts as the sword that it gives.
Hero heroFrom(const GameRules& rules, const Player& player);
/// The gear and items that could have been found on the way to a distance, with hearts to spare.
Hero heroFitFor(const GameRules& rules, int distance);

/// Generates the state's room for its next entry, without what has been opened in it.
void loadRoom(const GameRules& rules, GameState& state);
/// Brings the room's enemies to life, and sets the hero down.
void populate(const GameRules& rules, GameState& state, Spot at);
void refreshCache(const GameRules& rules, GameState& state);
void refreshBlows(const GameRules& rules, GameState& state);
Blows blowsAgainst(const GameRules& rules, const Hero& hero, const EnemyStats& enemy);

} // namespace tower::adventure
