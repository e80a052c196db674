#pragma once

#include "models/adventure/game/game_state.h"

namespace tower::adventure {

/// Returns the factor by which luck multiplies the weight of lucky drops in this state.
Number luckOf(const GameRules& rules, const GameState& state, Why why = nullptr);

/// Returns the weight of each of rules.drops for a chest opened now. The weight is 0 for what cannot drop.
std::vector<qint64> dropWeights(const GameRules& rules, const GameState& state);

/// The random draw is fixed by the seed and the chest, so undoing or reloading does not give a second try.
std::optional<Loot> chestLoot(const GameRules& rules, const GameState& state, Spot chest);
/// Returns what an ordinary enemy or an elite drops. A mimic drops its chest's loot instead.
std::optional<Loot> enemyLoot(const GameRules& rules, const GameState& state, EnemyKind kind);

/// Adds the loot to the hero or to the winnings.
void collect(const GameRules& rules, GameState& state, const Loot& loot);

} // namespace tower::adventure
