// A saved run is a JSON document that holds a GameState and the rules that it is played under (see run_rules.h).
// Rooms are not stored, since the seed generates them again. With a "moves" string, the document is a replay:
// reading it restores the state and then plays the moves.
//
// Small records are strings of whole numbers, which keeps each to one line of the file:
//   "room"     x y of the current room in the world
//   "at"       x y of the hero in that room
//   "enemies"  id x y health; then the EnemyKind unless it is ordinary; then, for a mimic, x y of its chest
//   "bombs"    x y turnsLeft
//   "visited"  x y beaten cleared; then the entries, except under the first generator; then x y of each opened tile
//
// For example, "128 127 1 0 2 5 7" in "visited" says that room (128,127) has been beaten but not cleared, has been
// entered twice, and has lost the chest, gate or rock on tile (5,7).
#pragma once

#include "models/adventure/game/game_state.h"

namespace tower::adventure {

/// Format 2 adds the kinds of enemy, a room's entries, the arrival, the fatal blow and whether the bot has played.
inline constexpr int savedRunFormat = 2;

Json runToJson(const Game& game, const std::vector<Move>& moves = {});

/// Validates the document and then plays its moves, or stores them in `unplayed` if that is given. The game shares
/// `current` if the document has the same rules. Throws InputError for a document that is not a possible state.
Game runFromJson(const Json& document, const RulebookPtr& current, std::vector<Move>* unplayed = nullptr);
Game readRunFile(const QString& path, const RulebookPtr& current, const Warn& warn,
                 std::vector<Move>* unplayed = nullptr);

/// Returns the same run under other rules. Throws InputError if its state is impossible under them.
Game withRules(const Game& game, const RulebookPtr& book);

} // namespace tower::adventure
