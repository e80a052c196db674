#pragma once

#include "models/adventure/game/outlook.h"

namespace tower::adventure {

QString itemName(const GameRules& rules, Item item);
QString lootKindName(LootKind kind);
/// Returns a phrase such as "2 hearts".
QString lootText(const GameRules& rules, const Loot& loot);
/// Returns a sentence for the turn log. It is empty for an opened chest, whose loot has its own event.
QString eventText(const Game& game, const Event& event);
/// Says what lies behind a door, and what the fight there would cost.
QString doorText(const GameState& state, const std::optional<DoorOutlook>& door);
/// Says what killed the hero, and how that could have been avoided.
QString deathText(const Game& game);
QString heartsText(qint64 hearts);

} // namespace tower::adventure
