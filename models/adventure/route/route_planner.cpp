#include "models/adventure/route/route_planner.h"

#include "models/adventure/doorway.h"

#include <tuple>

namespace tower::adventure {
namespace {

/// Each distance is a destination with or without its gear, and safe or not.
constexpr size_t destinationsPerDistance = 4;

} // namespace

RouteTerms routeTerms(const Rulebook& book, const RouteInputs& inputs) {
    return {static_cast<int>(inputs.roomsForGear.value_or(book.rule("adventure.route.rooms_for_gear").whole())),
            static_cast<int>(inputs.heartsPerRoom.value_or(book.rule("adventure.route.hearts_a_room").whole())),
            inputs.fightsElites};
}

RoutePlanner::RoutePlanner(const RulebookPtr& book, const Player& player, const PerCheat<int>& owned,
                           const RouteTerms& terms)
    : m_book(book), m_rules(compiled<EnemyRules>(book)), m_terms(terms), m_purchases(book, player, owned),
      m_search(book, terms, player.impaler), m_best(destinationsPerDistance * m_rules->ordinary.byDistance.size()) {
    std::vector<double> heartCosts;
    for (int hearts = 0; hearts <= m_purchases.mostLevels(Cheat::Hearts); ++hearts) {
        heartCosts.push_back(m_purchases.costOf(Cheat::Hearts, hearts).toDouble());
    }
    for (int armor = 0; armor <= m_purchases.mostLevels(Cheat::Armor); ++armor) {
        const CheatPurchase purchase = m_purchases.of(0, armor);
        const double armorCost = purchase.cost.toDouble();
        m_search.walk(purchase.result, m_purchases.bonusAfter(Cheat::Armor, armor), m_rules->maxDistance,
                      [&](int distance, bool withGear, const Walker& walker) {
                          if (const qint64 hearts = m_purchases.levelsFor(Cheat::Hearts, walker.needed);
                              hearts < std::ssize(heartCosts)) {
                              keepIfCheaper({distance, withGear, false},
                                            {static_cast<int>(hearts), armor,
                                             armorCost + heartCosts[static_cast<size_t>(hearts)]});
                          }
                          if (walker.lost == 0) {
                              keepIfCheaper({distance, withGear, true}, {0, armor, armorCost});
                          }
                      });
    }
}

size_t RoutePlanner::indexOf(const Destination& destination) const {
    const bool withGear = destination.withGear && m_search.hasGearAt(destination.distance);
    return destinationsPerDistance * static_cast<size_t>(destination.distance) + (withGear ? 2 : 0) +
           (destination.safe ? 1 : 0);
}

void RoutePlanner::keepIfCheaper(const Destination& destination, const Best& candidate) {
    // Costs are compared as doubles, which is fast. Only two that are within this factor are compared exactly.
    constexpr double tolerance = 1 + 1e-9;
    std::optional<Best>& best = m_best[indexOf(destination)];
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
    const std::optional<Best>& best = m_best[indexOf(destination)];
    return best ? std::optional(m_purchases.of(best->hearts, best->armor)) : std::nullopt;
}

int RoutePlanner::furthest(const std::optional<Number>& tokens, bool safe) const {
    // A route passes every distance before its own, so the cost never falls with distance, and bisection works.
    int reached = 0;
    for (int beyond = m_rules->maxDistance + 1; beyond - reached > 1;) {
        const int middle = (reached + beyond) / 2;
        const auto purchase = cheapest({middle, false, safe});
        if (purchase && (!tokens || purchase->cost <= *tokens)) {
            reached = middle;
        } else {
            beyond = middle;
        }
    }
    return reached;
}

std::optional<Route> RoutePlanner::route(const Destination& destination) const {
    const auto purchase = cheapest(destination);
    return purchase ? follow(*purchase, destination) : std::nullopt;
}

std::optional<Route> RoutePlanner::follow(const CheatPurchase& purchase, const Destination& destination) const {
    const int hearts = purchase.result.hearts;
    const auto rank = [hearts](const Walker& walker) {
        return std::tuple(walker.heartsFrom(hearts), -walker.lost, walker.sword + walker.armor,
                          walker.stops.size());
    };
    std::optional<Walker> best;
    m_search.walk(purchase.result, m_purchases.bonusAfter(Cheat::Armor, purchase.armor), destination.distance,
                  [&](int distance, bool withGear, const Walker& walker) {
                      const bool arrives = distance == destination.distance &&
                                           indexOf({distance, withGear, destination.safe}) == indexOf(destination);
                      if (arrives && walker.needed <= hearts && (!destination.safe || walker.lost == 0) &&
                          (!best || rank(walker) > rank(*best))) {
                          best = walker;
                      }
                  });
    return best ? std::optional(retrace(purchase, best->stops, destination.distance)) : std::nullopt;
}

Route RoutePlanner::retrace(const CheatPurchase& purchase, const std::vector<int>& stops, int distance) const {
    Route route{purchase, {}, {purchase.result.hearts}};
    Walker walker{.sword = purchase.result.sword, .armor = purchase.result.armor, .ceiling = m_rules->statCap};
    const auto currentPlayer = [&] {
        return Player{walker.sword, walker.armor, static_cast<int>(walker.heartsFrom(purchase.result.hearts)),
                      purchase.result.impaler};
    };
    for (int here = 1; here <= distance; ++here) {
        const Player before = currentPlayer();
        qint64 lost = walker.lost;
        m_search.fight(walker, here);
        // A new leg begins after a stop, and where rooms start or cease to cost hearts.
        const bool costsHearts = walker.lost > lost;
        if (route.legs.empty() || route.legs.back().isStop || (route.legs.back().damage > 0) != costsHearts) {
            route.legs.push_back({false, here - 1, here, 0, before, before});
        }
        Leg& leg = route.legs.back();
        leg.to = here;
        leg.damage += walker.lost - lost;
        lost = walker.lost;
        leg.after = currentPlayer();
        if (std::ranges::binary_search(stops, here)) {
            for (int room = 1; room < m_terms.roomsForGear; ++room) {
                m_search.fight(walker, here);
            }
            m_search.takeGear(walker, here, m_purchases.bonusAfter(Cheat::Armor, purchase.armor));
            route.legs.push_back({true, here, here, walker.lost - lost, leg.after, currentPlayer()});
        }
        route.hearts.push_back(currentPlayer().hearts);
    }
    return route;
}

std::optional<qint64> RoutePlanner::damageIn(const Player& player, int distance, Why why) const {
    return m_terms.fightsElites && distance >= m_rules->elitesFrom
               ? roomDamageWithElites(*m_rules, player, distance, why)
               : roomDamage(*m_rules, player, distance, why);
}

} // namespace tower::adventure
