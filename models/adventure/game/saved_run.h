#pragma once

#include "models/adventure/game/game_state.h"

namespace tower::adventure {

/// Format 2 adds the kinds of enemy, the entries of a room, the arrival, the fatal blow and the mark of the bot.
inline constexpr int savedRunFormat = 2;

/// The state, with the generator's version and the rules that it is played under. With moves, it is a replay.
Json runToJson(const Game& game, const std::vector<Move>& moves = {});

/// Checks everything, then plays the document's moves. It uses `current` if those are the rules that it was played
/// under.
/// Given `unplayed`, it puts the moves there instead.
Game runFromJson(const Json& document, const RulebookPtr& current, std::vector<Move>* unplayed = nullptr);
Game readRunFile(const QString& path, const RulebookPtr& current, const Warn& warn,
                 std::vector<Move>* unplayed = nullptr);

/// The same run under other rules. Throws InputError if it does not fit them.
Game withRules(const Game& game, const RulebookPtr& book);

} // namespace tower::adventure
