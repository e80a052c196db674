#pragma once

#include "models/adventure/enemy_rules.h"

#include <algorithm>

namespace tower::adventure {

/// What a stop at some distance finds. The player then has at least this, with armor cheats on top.
struct Finds {
    int sword = 0;
    int armor = 0;
    int goldenHearts = 0;
};

/// The loot that a route counts on, read once from the rulebook.
struct RouteRules {
    explicit RouteRules(const Rulebook& book);

    /// The gear is the best known to drop at the distance. Golden Hearts count only at their own distances.
    const Finds& findsAt(int distance) const { return finds.at(static_cast<size_t>(distance)); }
    /// Returns the chests of one room that a route counts on: the fewest that it has, and none once they may be
    /// mimics.
    int chestsAt(int distance) const { return chests.at(static_cast<size_t>(distance)); }
    bool isPlace(int distance) const { return std::ranges::binary_search(places, distance); }

    std::vector<Finds> finds;
    std::vector<int> chests;
    /// These are the distances at which something new drops, in order.
    std::vector<int> places;
    int mostGoldenHearts = 0;
    int heartsPerGoldenHeart;
};

} // namespace tower::adventure
