#pragma once

#include "models/adventure/cheat_purchases.h"
#include "models/adventure/route/route_search.h"

namespace tower::adventure {

struct Destination {
    int distance = 0;
    /// Also to stay there until its gear has dropped.
    bool withGear = false;
    /// Without losing a heart.
    bool safe = false;
};

/// A stretch of rooms that are all free or all costly, or the further rooms of a stop for gear.
struct Leg {
    bool isStop = false;
    /// A walk's first room lies one beyond `from`.
    int from = 0;
    int to = 0;
    qint64 damage = 0;
    Player before;
    Player after;
};

struct Route {
    CheatPurchase purchase;
    std::vector<Leg> legs;
    /// On leaving each distance.
    std::vector<int> hearts;

    const Player& arriving() const { return legs.empty() ? purchase.result : legs.back().after; }
    int distance() const { return static_cast<int>(hearts.size()) - 1; }
};

/// The cheapest hearts and armor for every destination. It tries each amount of armor with each choice of stops,
/// and the fewest hearts that then suffice. Not for sharing between threads.
class RoutePlanner {
public:
    RoutePlanner(const RulebookPtr& book, const Player& player, const PerCheat<int>& owned,
                 const RouteTerms& terms);

    const RulebookPtr& book() const { return m_book; }
    const RouteTerms& terms() const { return m_terms; }
    const CheatPurchases& purchases() const { return m_purchases; }

    /// Empty if no purchase is enough.
    std::optional<CheatPurchase> cheapest(const Destination& destination) const;
    /// For these tokens, or for any number of them.
    int furthest(const std::optional<Number>& tokens = std::nullopt, bool safe = false) const;
    /// With the stops that leave the most hearts, and of those all that bring free gear. Empty if the purchase does
    /// not arrive.
    std::optional<Route> follow(const CheatPurchase& purchase, const Destination& destination) const;
    std::optional<Route> route(const Destination& destination) const;
    /// Of one room, under the terms.
    std::optional<qint64> damageIn(const Player& player, int distance, Why why = nullptr) const;

private:
    struct Best {
        int hearts = 0;
        int armor = 0;
        double cost = 0;
    };

    size_t indexOf(const Destination& destination) const;
    void offer(const Destination& destination, const Best& candidate);
    Route retrace(const CheatPurchase& purchase, const std::vector<int>& stops, int distance) const;

    RulebookPtr m_book;
    EnemyRulesPtr m_rules;
    RouteTerms m_terms;
    CheatPurchases m_purchases;
    mutable RouteSearch m_search;
    std::vector<std::optional<Best>> m_best;
};

/// The player's own, or else what the rules assume.
RouteTerms routeTerms(const Rulebook& book, const RouteInputs& inputs);

} // namespace tower::adventure
