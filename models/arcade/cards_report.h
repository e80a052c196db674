#pragma once

#include "models/arcade/arcade_rules.h"
#include "models/report/report.h"

namespace tower::arcade {

/// Groups the cards by category, in the rulebook's order.
std::vector<std::vector<const Card*>> cardsByCategory(const ArcadeRules& rules);
int skillPointsOf(const ArcadeRules& rules, const std::vector<const Card*>& category, const CardSet& owned);
/// Returns words such as "Adventure, from distance 10".
QString whereCardDrops(const Card& card);

Answer skillPointsAnswer(const RulebookPtr& book, const CardSet& owned);
/// Where the player can look for cards.
struct Hunt {
    /// This is the furthest distance that the player reaches in Adventure.
    int reach = 0;
    std::optional<ArcadeGame> game = {};
};

/// Reports the skill points earned and left, and the missing cards, starting with the sets that are soonest
/// complete. A set is one tier of all the cards of a category.
Report cardsReport(const RulebookPtr& book, const CardSet& owned, const Hunt& hunt);

} // namespace tower::arcade
