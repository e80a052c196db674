#pragma once

#include "models/adventure/doorway.h"
#include "models/report/table.h"

namespace tower::adventure {

/// With a player, the doorway fight at each distance too.
Table enemiesTable(const RulebookPtr& book, int nearest, int furthest, const std::optional<Player>& player);

/// Room and trip damage, beside the damage of a room with elites, and with one more armor.
Table damageTable(const RulebookPtr& book, const Trip& trip);

/// A summary only.
Table reachTable(const RulebookPtr& book, const Player& player);

Table unlocksTable(const RulebookPtr& book);

} // namespace tower::adventure
