#pragma once

#include "models/arcade/arcade_rules.h"
#include "models/report/report.h"

namespace tower::arcade {

/// The cards of each category, in the rulebook's order.
std::vector<std::vector<const Card*>> cardsByCategory(const ArcadeRules& rules);
int skillPointsOf(const ArcadeRules& rules, const std::vector<const Card*>& category, const CardSet& owned);
/// Such as "Adventure, from distance 10".
QString whereCardDrops(const Card& card);

Answer skillPointsAnswer(const RulebookPtr& book, const CardSet& owned);
struct Hunt {
    /// The furthest that the player gets in Adventure.
    int reach = 0;
    std::optional<ArcadeGame> game = {};
};

/// Skill points earned and left, and the missing cards: first those of the sets that are soonest complete.
Report cardsReport(const RulebookPtr& book, const CardSet& owned, const Hunt& hunt);

} // namespace tower::arcade
