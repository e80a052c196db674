#pragma once

#include "models/adventure/doorway.h"
#include "models/report/table.h"

namespace tower::adventure {

/// Lists the enemies' stats by distance. Given a player, it adds the doorway fight at each distance. tower-calc
/// prints every column, and the window those that enemies_report.cpp names.
Table enemiesTable(const RulebookPtr& book, int nearest, int furthest, const std::optional<Player>& player);

/// Lists room and trip damage by distance, beside the room damage with elites and with one more armor.
Table damageTable(const RulebookPtr& book, const Trip& trip);

/// Says how far the player gets. The table has a summary and no rows.
Table reachTable(const RulebookPtr& book, const Player& player);

Table unlocksTable(const RulebookPtr& book);

} // namespace tower::adventure
