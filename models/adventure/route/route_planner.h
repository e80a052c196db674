// The route planner finds the cheapest heart and armor cheats that get a player to each distance and back. A route
// goes outward with one doorway fight (see doorway.h) at each distance. Where better gear or a Golden Heart drops,
// the player may stop and fight a few more rooms to get it. The target is such a stop too, and the route ends in
// the first room on the way back that costs no heart.
//
// The constructor does the search. For each number of armor cheats, RouteSearch walks outward with every useful
// choice of stops, and reports how many starting hearts each needs. The planner prices that armor and those hearts,
// and keeps the cheapest purchase for each destination. The legs of a route are worked out only on request.
//
// For example, a player with sword 7, armor 1 and 5 hearts wants to reach distance 40, where enemies attack with
// 16. The plan is to buy one armor cheat for 100 tokens, stop at distance 10 for armor 15 + 1, and stop at 14 for
// sword 17. No room of that route costs a heart, so it needs no way back.
#pragma once

#include "models/adventure/cheat_purchases.h"
#include "models/adventure/route/route_search.h"

namespace tower::adventure {

struct Destination {
    int distance = 0;
    /// Whether the route must not lose a single heart.
    bool safe = false;
};

/// A part of a route.
struct Leg {
    enum class Kind {
        /// The purchase before setting out. Only an itinerary has it.
        Buy,
        /// One room at each distance after `from` up to `to`. They all cost hearts, or all cost none.
        Walk,
        /// The further rooms at one distance, until its loot has dropped.
        Stop,
        /// Free rooms at one distance, until the hearts are full.
        Farm,
        /// One room at each distance inward from `from`, up to the free room at `to`.
        Return,
    };

    Kind kind = Kind::Walk;
    int from = 0;
    int to = 0;
    Player before;
    Player after;
    qint64 damage = 0;
    /// This is empty for farming with only the Leech Sword, whose rate we do not know.
    std::optional<int> rooms = 0;
};

struct Route {
    CheatPurchase purchase;
    int target = 0;
    std::vector<Leg> legs = {};
    /// This has the hearts on leaving each distance, on the way out and then on the way back.
    std::vector<std::pair<int, int>> heartsOut = {};
    std::vector<std::pair<int, int>> heartsBack = {};

    const Player& atTheEnd() const { return legs.empty() ? purchase.result : legs.back().after; }
    qint64 damage() const;
};

/// A planner must not be shared between threads, because even its const functions fill a cache.
class RoutePlanner {
public:
    /// The planner answers up to the distance `last`, or for the whole world. Throws InputError for figures out of
    /// range.
    RoutePlanner(const RulebookPtr& book, const Player& player, const PerCheat<int>& owned, const RouteTerms& terms,
                 std::optional<int> last = std::nullopt);

    const RulebookPtr& book() const { return m_book; }
    const RouteTerms& terms() const { return m_terms; }
    const CheatPurchases& purchases() const { return m_purchases; }

    /// Returns nothing if no purchase is enough, or if the distance lies behind the player.
    std::optional<CheatPurchase> cheapest(const Destination& destination) const;
    /// Returns the furthest distance that these tokens can pay for, or where the player stands if there is none.
    /// Without `tokens`, money is no limit.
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

    void searchWith(int armor, const std::vector<double>& heartCosts);
    std::optional<Best>& bestFor(const Destination& destination);
    void keepIfCheaper(const Destination& destination, const Best& candidate);
    Walker walkerAfter(const CheatPurchase& purchase) const;

    RulebookPtr m_book;
    EnemyRulesPtr m_rules;
    RouteTerms m_terms;
    int m_last;
    CheatPurchases m_purchases;
    mutable RouteSearch m_search;
    /// This is indexed by distance, and then by whether the route is safe.
    std::vector<std::array<std::optional<Best>, 2>> m_best;
};

using RoutePlannerPtr = std::shared_ptr<const RoutePlanner>;

/// Returns the terms that the player has set, with the rulebook's assumptions for the rest.
RouteTerms routeTerms(const Rulebook& book, const AdventureInputs& inputs);

} // namespace tower::adventure
