#include "models/adventure/route/route_planner.h"

#include "models/adventure/doorway.h"
#include "models/adventure/route/route_legs.h"
#include "models/common/require_range.h"
#include "models/common/text.h"

#include <numeric>
#include <tuple>

namespace tower::adventure {

qint64 Route::damage() const {
    return std::accumulate(legs.begin(), legs.end(), qint64(0),
                           [](qint64 sum, const Leg& leg) { return sum + leg.damage; });
}

RouteTerms routeTerms(const Rulebook& book, const AdventureInputs& inputs) {
    const RouteInputs& route = inputs.route;
    return {static_cast<int>(route.roomsForGear.value_or(book.rule("adventure.route.rooms_for_gear").whole())),
            static_cast<int>(route.heartsPerRoom.value_or(book.rule("adventure.route.hearts_a_room").whole())),
            route.fightsElites, inputs.standsAt};
}

RoutePlanner::RoutePlanner(const RulebookPtr& book, const Player& player, const PerCheat<int>& owned,
                           const RouteTerms& terms, std::optional<int> last)
    : m_book(book), m_rules(compiled<EnemyRules>(book)), m_terms(terms),
      m_last(last.value_or(m_rules->maxDistance)), m_purchases(book, player, owned), m_search(book, terms, player),
      m_best(m_rules->ordinary.byDistance.size()) {
    m_rules->requireDistance(terms.from);
    requireRange(CheatsText::tr("Golden Hearts"), player.goldenHearts, 0,
                 compiled<RouteRules>(book)->mostGoldenHearts);
    std::vector<double> heartCosts;
    for (int hearts = 0; hearts <= m_purchases.mostLevels(Cheat::Hearts); ++hearts) {
        heartCosts.push_back(m_purchases.costOf(Cheat::Hearts, hearts).toDouble());
    }
    // A safe route needs no hearts, so once the last distance has one, more armor only costs more.
    for (int armor = 0; armor <= m_purchases.mostLevels(Cheat::Armor) && !bestFor({m_last, true}); ++armor) {
        searchWith(armor, heartCosts);
    }
}

void RoutePlanner::searchWith(int armor, const std::vector<double>& heartCosts) {
    const CheatPurchase purchase = m_purchases.of(0, armor);
    const double armorCost = purchase.cost.toDouble();
    m_search.walk(walkerAfter(purchase), m_last, [&](int distance, const Walker& walker) {
        const std::optional<Best>& best = bestFor({distance});
        const bool mayBeSafe = walker.lost == 0 && !bestFor({distance, true});
        if (!mayBeSafe && best && best->cost < armorCost) {
            return;
        }
        const std::optional<Walker> back = m_search.finished(walker, distance);
        if (!back) {
            return;
        }
        if (const qint64 hearts = m_purchases.levelsFor(Cheat::Hearts, back->needed);
            hearts < std::ssize(heartCosts)) {
            keepIfCheaper({distance},
                          {static_cast<int>(hearts), armor, armorCost + heartCosts[static_cast<size_t>(hearts)]});
        }
        if (back->lost == 0) {
            keepIfCheaper({distance, true}, {0, armor, armorCost});
        }
    });
}

Walker RoutePlanner::walkerAfter(const CheatPurchase& purchase) const {
    return m_search.walkerFor(purchase.result, m_purchases.bonusAfter(Cheat::Armor, purchase.armor));
}

std::optional<RoutePlanner::Best>& RoutePlanner::bestFor(const Destination& destination) {
    return m_best.at(static_cast<size_t>(destination.distance)).at(destination.safe ? 1 : 0);
}

void RoutePlanner::keepIfCheaper(const Destination& destination, const Best& candidate) {
    // Costs are compared as doubles, which is fast. Only two that are within this factor are compared exactly.
    constexpr double tolerance = 1 + 1e-9;
    std::optional<Best>& best = bestFor(destination);
    if (best && (candidate.cost > best->cost * tolerance ||
                 (candidate.hearts >= best->hearts && candidate.armor >= best->armor))) {
        return;
    }
    if (!best || candidate.cost * tolerance < best->cost ||
        m_purchases.of(candidate.hearts, candidate.armor).cost < m_purchases.of(best->hearts, best->armor).cost) {
        best = candidate;
    }
}

std::optional<CheatPurchase> RoutePlanner::cheapest(const Destination& destination) const {
    m_rules->requireDistance(destination.distance);
    const std::optional<Best>& best =
        m_best[static_cast<size_t>(destination.distance)].at(destination.safe ? 1 : 0);
    return best ? std::optional(m_purchases.of(best->hearts, best->armor)) : std::nullopt;
}

int RoutePlanner::furthest(const std::optional<Number>& tokens, bool safe) const {
    // The cost can fall with the distance, where new gear makes the way back free.
    int distance = m_last;
    for (; distance > m_terms.from; --distance) {
        if (const auto purchase = cheapest({distance, safe}); purchase && (!tokens || purchase->cost <= *tokens)) {
            break;
        }
    }
    return distance;
}

std::optional<Route> RoutePlanner::route(const Destination& destination) const {
    const auto purchase = cheapest(destination);
    return purchase ? follow(*purchase, destination) : std::nullopt;
}

std::optional<Route> RoutePlanner::follow(const CheatPurchase& purchase, const Destination& destination) const {
    const int hearts = purchase.result.hearts;
    const auto rank = [hearts](const Walker& walker) {
        return std::tuple(walker.heartsFrom(hearts), -walker.lost,
                          walker.sword + walker.armor + walker.goldenHearts, walker.stops.size());
    };
    std::optional<Walker> best;
    m_search.walk(walkerAfter(purchase), destination.distance, [&](int distance, const Walker& walker) {
        const std::optional<Walker> back =
            distance == destination.distance ? m_search.finished(walker, distance) : std::nullopt;
        if (back && back->needed <= hearts && (!destination.safe || back->lost == 0) &&
            (!best || rank(*back) > rank(*best))) {
            best = back;
        }
    });
    if (!best) {
        return std::nullopt;
    }
    return withLegs({purchase, destination.distance}, m_search, walkerAfter(purchase), m_terms.from, best->stops);
}

std::optional<qint64> RoutePlanner::damageIn(const Player& player, int distance, Why why) const {
    return m_terms.fightsElites && distance >= m_rules->elitesFrom
               ? roomDamageWithElites(*m_rules, player, distance, why)
               : roomDamage(*m_rules, player, distance, why);
}

} // namespace tower::adventure
