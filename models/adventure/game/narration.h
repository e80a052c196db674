#pragma once

#include "models/adventure/game/game_state.h"

namespace tower {

QString itemName(const GameRules& rules, Item item);
QString lootKindName(LootKind kind);
/// Such as "2 hearts".
QString lootText(const GameRules& rules, const Loot& loot);
/// A sentence for the turn log; empty for what the next event says better.
QString eventText(const GameRules& rules, const Event& event);

} // namespace tower
