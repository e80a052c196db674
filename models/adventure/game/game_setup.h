// These functions begin a game, and set up a room in one.
#pragma once

#include "models/adventure/game/game_state.h"

namespace tower::adventure {

/// Begins a game in the start room, with the wallet's cheats, skills and earlier winnings.
GameState newGame(const GameRules& rules, World world, const arcade::Wallet& wallet);
/// Begins a game in any room of a world, just after the hero has entered by that door.
GameState gameFrom(const GameRules& rules, World world, QPoint place, Direction door, const Hero& hero);
/// Begins a game in a room from the editor or a file. The room must have a player.
GameState gameIn(const GameRules& rules, const Room& room, int distance, const Hero& hero,
                 Generator generator = newestGenerator);
/// Restarts the current room, with the same enemies and with the hearts and bombs that the hero entered with.
GameState withRoomRetried(const GameRules& rules, GameState state);

/// The playable game has no Impaler, so its bonus is added to the hero's sword.
Hero heroFrom(const GameRules& rules, const Player& player);
/// Returns a hero for practice at a distance, with the gear and items that drop on the way, and hearts to spare.
Hero heroFitFor(const GameRules& rules, int distance);

/// Generates the state's room for its next entry, without what has been opened in it.
void loadRoom(const GameRules& rules, GameState& state);
/// Turns the room's spawn points into living enemies, puts the hero on `at`, and counts the entry.
void populate(const GameRules& rules, GameState& state, Spot at);
/// Recomputes all of GameState::cache. Call it after changing a state other than by a move.
void refreshCache(const GameRules& rules, GameState& state);
void refreshHitDamage(const GameRules& rules, GameState& state);
HitDamage hitDamageAgainst(const GameRules& rules, const Hero& hero, const EnemyStats& enemy);

} // namespace tower::adventure
