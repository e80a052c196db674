// The route planner finds the cheapest heart and armor cheats that get a player to each distance. A route goes
// outward from the start, with one doorway fight (see doorway.h) at each distance. Where better gear drops, the
// player may stop and fight a few more rooms to get it.
//
// The constructor does the search. For each number of armor cheats, RouteSearch walks outward with every useful
// choice of stops, and reports how many starting hearts each needs. The planner prices that armor and those hearts,
// and keeps the cheapest purchase for each destination. The legs of a route are worked out only on request.
//
// For example, a player with sword 7, armor 1 and 5 hearts wants to reach distance 40, where enemies attack with
// 16. The plan is to buy one armor cheat for 100 tokens, stop at distance 10 for armor 15 + 1, and stop at 14 for
// sword 17. That route has five legs, three walks and two stops, and loses no heart.
#pragma once

#include "models/adventure/cheat_purchases.h"
#include "models/adventure/route/route_search.h"

namespace tower::adventure {

struct Destination {
    int distance = 0;
    /// Whether the player also stays at the distance until its gear has dropped.
    bool withGear = false;
    /// Whether the route must not lose a single heart.
    bool safe = false;
};

/// A part of a route. It is either a walk through rooms that all cost hearts or all cost none, or a stop: the extra
/// rooms fought at one distance to get its gear.
struct Leg {
    bool isStop = false;
    /// A walk covers the distances from `from` + 1 to `to`. For a stop, the two are equal.
    int from = 0;
    int to = 0;
    qint64 damage = 0;
    Player before;
    Player after;
};

struct Route {
    CheatPurchase purchase;
    std::vector<Leg> legs;
    /// Entry d is the player's hearts on leaving distance d.
    std::vector<int> hearts;

    const Player& arriving() const { return legs.empty() ? purchase.result : legs.back().after; }
    int distance() const { return static_cast<int>(hearts.size()) - 1; }
};

/// A planner must not be shared between threads, because even its const functions fill a cache.
class RoutePlanner {
public:
    RoutePlanner(const RulebookPtr& book, const Player& player, const PerCheat<int>& owned,
                 const RouteTerms& terms);

    const RulebookPtr& book() const { return m_book; }
    const RouteTerms& terms() const { return m_terms; }
    const CheatPurchases& purchases() const { return m_purchases; }

    /// Returns nothing if no purchase is enough.
    std::optional<CheatPurchase> cheapest(const Destination& destination) const;
    /// Returns the furthest distance that these tokens can pay for. Without `tokens`, money is no limit.
    int furthest(const std::optional<Number>& tokens = std::nullopt, bool safe = false) const;
    /// Returns the route for a given purchase, or nothing if that purchase is not enough. It picks the stops that
    /// leave the most hearts. Ties go to the least damage, then the best gear, then the most stops.
    std::optional<Route> follow(const CheatPurchase& purchase, const Destination& destination) const;
    /// Returns the route of the cheapest purchase.
    std::optional<Route> route(const Destination& destination) const;
    /// Returns the damage of one room, including its elites if the terms say that they are fought.
    std::optional<qint64> damageIn(const Player& player, int distance, Why why = nullptr) const;

private:
    /// The cheapest purchase so far for one destination, in levels of each cheat.
    struct Best {
        int hearts = 0;
        int armor = 0;
        double cost = 0;
    };

    size_t indexOf(const Destination& destination) const;
    void keepIfCheaper(const Destination& destination, const Best& candidate);
    /// Walks the route with the given stops again, and records its legs.
    Route retrace(const CheatPurchase& purchase, const std::vector<int>& stops, int distance) const;

    RulebookPtr m_book;
    EnemyRulesPtr m_rules;
    RouteTerms m_terms;
    CheatPurchases m_purchases;
    mutable RouteSearch m_search;
    /// This is indexed by indexOf().
    std::vector<std::optional<Best>> m_best;
};

/// Returns the terms that the player has set, with the rulebook's assumptions for the rest.
RouteTerms routeTerms(const Rulebook& book, const RouteInputs& inputs);

} // namespace tower::adventure
