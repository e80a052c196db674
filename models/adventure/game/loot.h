#pragma once

#include "models/adventure/game/game_state.h"

namespace tower::adventure {

/// The factor on the weight of lucky drops, here and now.
Number luckOf(const GameRules& rules, const GameState& state, Why why = nullptr);

/// The weight of each of rules.drops for a chest opened now; 0 for what cannot drop.
std::vector<qint64> dropWeights(const GameRules& rules, const GameState& state);

/// The draw depends on the seed and the chest, so that undoing or reloading cannot repeat it.
std::optional<Loot> chestLoot(const GameRules& rules, const GameState& state, Spot chest);
/// Of an ordinary enemy or an elite.
std::optional<Loot> enemyLoot(const GameRules& rules, const GameState& state, EnemyKind kind);

void collect(const GameRules& rules, GameState& state, const Loot& loot);

} // namespace tower::adventure
