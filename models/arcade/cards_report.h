#pragma once

#include "models/arcade/arcade_rules.h"
#include "models/report/report.h"

namespace tower {

/// The cards of each category, in the rulebook's order.
std::vector<std::vector<const Card*>> cardsByCategory(const ArcadeRules& rules);
int skillPointsOf(const ArcadeRules& rules, const std::vector<const Card*>& category, const CardSet& owned);
/// Such as "Adventure, from distance 10".
QString whereCardDrops(const Card& card);

Answer skillPointsAnswer(const RulebookPtr& book, const CardSet& owned);
/// Skill points earned and left, and the missing cards in order of what they would pay.
Report cardsReport(const RulebookPtr& book, const CardSet& owned);

} // namespace tower
