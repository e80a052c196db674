#include "models/adventure/route/route_advice.h"

#include "models/adventure/player_edits.h"

#include <map>
#include <utility>

namespace tower::adventure {
namespace {

class Adviser {
public:
    Adviser(const RulebookPtr& book, const AdventureInputs& inputs, bool safe)
        : m_book(book), m_inputs(inputs), m_unlocks(routeTargets(*book)),
          m_advice{std::make_shared<const RoutePlanner>(book, totalsOf(book, inputs), inputs.cheats.owned,
                                                        routeTerms(*book, inputs)),
                   safe},
          m_planner(*m_advice.planner), m_shop(m_planner.purchases()) {
        m_advice.buyNow = m_shop.of(0, 0);
    }

    RouteAdvice advise() {
        const std::vector<Goal> goals = m_inputs.route.hasTarget ? chosenGoal() : newUnlocks();
        if (goals.empty()) {
            using enum RouteAdvice::Outlook;
            m_advice.outlook = m_inputs.route.hasTarget ? Arrived : NothingLeft;
            return m_advice;
        }
        const auto lastAffordable = std::find_if(goals.rbegin(), goals.rend(), [this](const Goal& goal) {
            const auto purchase = m_planner.cheapest(destinationOf(goal));
            return purchase && purchase->cost <= m_inputs.cheats.tokens;
        });
        if (lastAffordable != goals.rend()) {
            m_advice.goal = *lastAffordable;
            m_advice.buyNow = m_planner.cheapest(destinationOf(*m_advice.goal)).value();
        }
        const auto next = std::find_if(lastAffordable.base(), goals.end(), [this](const Goal& goal) {
            return m_planner.cheapest(destinationOf(goal)).has_value();
        });
        if (next != goals.end()) {
            aimAt(*next);
        } else if (!m_advice.goal) {
            m_advice.outlook = RouteAdvice::Outlook::OutOfReach;
            m_advice.aim = goals.front();
        }
        if (m_advice.goal) {
            m_advice.trip = m_planner.follow(m_advice.buyNow, destinationOf(*m_advice.goal));
        }
        addOffers(m_advice.aim ? *m_advice.aim : *m_advice.goal);
        return m_advice;
    }

private:
    Destination destinationOf(const Goal& goal) const { return {goal.distance, m_advice.safe}; }

    /// The player has been as far as their gear shows, if not further.
    int beenAt() const {
        int distance = std::max(m_inputs.standsAt, m_inputs.beenAt);
        for (const Unlock& unlock : m_unlocks) {
            if (isOwnable(unlock) && !isUpgradeFor(m_shop, unlock)) {
                distance = std::max(distance, unlock.distance);
            }
        }
        return distance;
    }

    static bool isOwnable(const Unlock& unlock) {
        return unlock.kind == Unlock::Kind::Gear || unlock.goldenHearts > 0;
    }

    /// Gear that the player walked past still drops where they stand.
    std::optional<int> placeToGet(const Unlock& unlock, int been) const {
        const bool isNew = isOwnable(unlock)
                               ? isUpgradeFor(m_shop, unlock)
                               : unlock.distance > been && !(unlock.isEodArmor && m_inputs.hasEodArmor);
        if (!isNew || (unlock.goldenHearts > 0 && unlock.distance < m_inputs.standsAt)) {
            return std::nullopt;
        }
        return std::max(unlock.distance, m_inputs.standsAt);
    }

    std::vector<Goal> newUnlocks() const {
        const int been = beenAt();
        std::map<int, QStringList> byDistance;
        for (const Unlock& unlock : m_unlocks) {
            if (const std::optional<int> place = placeToGet(unlock, been)) {
                byDistance[*place] += unlock.name;
            }
        }
        std::vector<Goal> goals;
        goals.reserve(byDistance.size());
        for (const auto& [distance, names] : byDistance) {
            goals.push_back({distance, names});
        }
        return goals;
    }

    /// An unlock's id that the rules no longer have means the first unlock.
    std::vector<Goal> chosenGoal() const {
        const int been = std::max(m_inputs.standsAt, m_inputs.beenAt);
        if (!m_inputs.route.targetIsUnlock || m_unlocks.empty()) {
            compiled<EnemyRules>(m_book)->requireDistance(m_inputs.route.target);
            return m_inputs.route.target > been ? std::vector{Goal{m_inputs.route.target}} : std::vector<Goal>();
        }
        const auto found = std::ranges::find(m_unlocks, m_inputs.route.unlock, &Unlock::id);
        const Unlock& unlock = found == m_unlocks.end() ? m_unlocks.front() : *found;
        const std::optional<int> place = placeToGet(unlock, been);
        return place ? std::vector{Goal{*place, {unlock.name}}} : std::vector<Goal>();
    }

    void aimAt(const Goal& goal) {
        const CheatPurchase plan = m_planner.cheapest(destinationOf(goal)).value();
        m_advice.aim = goal;
        m_advice.buyNow = m_shop.affordablePart(plan, m_advice.buyNow, m_inputs.cheats.tokens);
        const CheatPurchase& now = m_advice.buyNow;
        m_advice.aimRoute = m_planner.follow(
            m_shop.of(std::max(plan.hearts, now.hearts), std::max(plan.armor, now.armor)), destinationOf(goal));
    }

    void addOffers(const Goal& goal) {
        const std::optional<CheatPurchase> plan = m_planner.cheapest(destinationOf(goal));
        for (const auto& [item, owns] : {std::pair(MarketOffer::Item::Impaler, &Player::impaler),
                                         std::pair(MarketOffer::Item::LeechSword, &Player::leechSword)}) {
            Player player = m_shop.player();
            if (std::exchange(player.*owns, true) || (plan && plan->cost.isZero())) {
                continue;
            }
            const auto cheaper =
                RoutePlanner(m_book, player, m_inputs.cheats.owned, m_planner.terms(), goal.distance)
                    .cheapest(destinationOf(goal));
            if (cheaper && (!plan || cheaper->cost < plan->cost)) {
                m_advice.offers.push_back({item, cheaper->cost});
            }
        }
    }

    const RulebookPtr& m_book;
    const AdventureInputs& m_inputs;
    std::vector<Unlock> m_unlocks;
    RouteAdvice m_advice;
    const RoutePlanner& m_planner;
    const CheatPurchases& m_shop;
};

} // namespace

const Route* RouteAdvice::furthestRoute() const {
    if (aimRoute) {
        return &*aimRoute;
    }
    return trip ? &*trip : nullptr;
}

RouteAdvice adviseRoute(const RulebookPtr& book, const AdventureInputs& inputs, bool safe) {
    return Adviser(book, inputs, safe).advise();
}

std::vector<Unlock> routeTargets(const Rulebook& book) {
    std::vector<Unlock> unlocks = unlocksOf(book);
    std::erase_if(unlocks, [last = book.rule("adventure.world.max_distance").count()](const Unlock& unlock) {
        return !unlock.isWorthGoingFor() || unlock.distance > last;
    });
    return unlocks;
}

AdventureInputs withPurchase(const RulebookPtr& book, AdventureInputs inputs, const CheatPurchase& purchase) {
    inputs.player = totalsOf(book, inputs);
    setCheatLevel(book, inputs, Cheat::Hearts, inputs.cheats.owned[Cheat::Hearts] + purchase.hearts);
    setCheatLevel(book, inputs, Cheat::Armor, inputs.cheats.owned[Cheat::Armor] + purchase.armor);
    inputs.cheats.tokens -= purchase.cost;
    return inputs;
}

const Leg& nextMilestone(const Route& route) {
    const auto milestone = std::ranges::find_if(route.legs, [&](const Leg& leg) {
        return leg.kind == Leg::Kind::Farm || (leg.kind == Leg::Kind::Stop && leg.to < route.target);
    });
    return milestone == route.legs.end() ? route.legs.back() : *milestone;
}

AdventureInputs afterMilestone(AdventureInputs inputs, const Route& route) {
    const Leg& leg = nextMilestone(route);
    inputs.player = leg.after;
    inputs.standsAt = leg.to;
    inputs.beenAt = std::max(inputs.beenAt, leg.from);
    inputs.looksAtLimit = true;
    return inputs;
}

} // namespace tower::adventure
