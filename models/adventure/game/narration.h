#pragma once

#include "models/adventure/game/outlook.h"

namespace tower::adventure {

QString itemName(const GameRules& rules, Item item);
QString lootKindName(LootKind kind);
/// Such as "2 hearts".
QString lootText(const GameRules& rules, const Loot& loot);
/// A sentence for the turn log; empty for what the next event says better.
QString eventText(const Game& game, const Event& event);
/// What lies behind a door, and what it would cost.
QString doorText(const GameState& state, const std::optional<DoorOutlook>& door);
/// What killed the hero, and what to learn from it.
QString deathText(const Game& game);
QString heartsText(qint64 hearts);

} // namespace tower::adventure
