#include "models/adventure/route/route_report.h"

#include "models/common/text.h"

namespace tower::adventure {
namespace {

Destination destinationOf(const Unlock& unlock) {
    return {unlock.distance, unlock.kind == Unlock::Kind::Gear};
}

/// Every unlock is new to the player, except gear that is no better than theirs.
bool isNewToPlayer(const CheatPurchases& shop, const Unlock& unlock) {
    return unlock.kind != Unlock::Kind::Gear || isUpgradeFor(shop, unlock);
}

struct Spending {
    Destination goal;
    /// This is the cheapest unlock that the tokens cannot pay for.
    const Unlock* next = nullptr;
};

/// Advises spending tokens only as far as they unlock something new, and saving the rest for the next unlock.
Spending adviseSpending(const RoutePlanner& planner, const std::vector<Unlock>& unlocks, const Number& tokens) {
    Spending advice;
    Number worthSpending;
    Number nextCost;
    for (const Unlock& unlock : unlocks) {
        if (!isNewToPlayer(planner.purchases(), unlock)) {
            continue;
        }
        const Destination destination = destinationOf(unlock);
        const auto purchase = planner.cheapest(destination);
        if (!purchase) {
            continue;
        }
        if (purchase->cost <= tokens && purchase->cost >= worthSpending) {
            const bool alreadyStopsHere = advice.goal.withGear && advice.goal.distance == unlock.distance;
            advice.goal = {unlock.distance, destination.withGear || alreadyStopsHere};
            worthSpending = purchase->cost;
        } else if (purchase->cost > tokens && (!advice.next || purchase->cost < nextCost)) {
            advice.next = &unlock;
            nextCost = purchase->cost;
        }
    }
    // The same purchase may reach further than its unlock. If nothing is left to save for, all tokens go into
    // distance.
    if (const int reach = planner.furthest(advice.next ? worthSpending : tokens); reach > advice.goal.distance) {
        advice.goal = {reach};
    }
    return advice;
}

/// Builds the report of the Cheats pane's Plan page. Call either forTarget() or forTokens(), once.
class RouteAdviser {
public:
    RouteAdviser(const RulebookPtr& book, const AdventureInputs& inputs, const NumberFormat& format)
        : m_inputs(inputs), m_format(format), m_unlocks(routeTargets(*book)),
          m_planner(std::make_shared<const RoutePlanner>(book, inputs.player, inputs.cheats.owned,
                                                         routeTerms(*book, inputs.route))) {
        m_result.report.cautions = m_planner->purchases().contradictions();
    }

    RouteReport forTarget() {
        const Unlock* wanted = targetUnlock();
        const Destination target = wanted ? destinationOf(*wanted) : Destination{m_inputs.route.target};
        const QString question =
            wanted ? CheatsText::tr("Cheapest way to %1, at distance %2").arg(wanted->name).arg(target.distance)
                   : CheatsText::tr("Cheapest way to distance %1").arg(target.distance);
        const QString id = QString("to %1 %2").arg(target.distance).arg(target.withGear);
        if (const auto route = m_planner->route(target)) {
            addPlan(id, question, priceWords(route->purchase), *route, CheatsText::tr("Route"));
            addSafePlan(target, *route);
            addFarming(target, route->purchase);
        } else {
            const Route furthest = m_planner->route({std::min(m_planner->furthest(), target.distance)}).value();
            const bool lacksGear = furthest.distance() == target.distance;
            m_result.report.answers.push_back(
                {question, CheatsText::tr("No purchase is enough"),
                 lacksGear ? CheatsText::tr("You can get there, but not last until its gear drops.")
                           : routeEndWords(*m_planner, false),
                 [planner = m_planner, furthest, lacksGear](Why why) {
                     if (lacksGear) {
                         explainPurchase(*planner, furthest.purchase, why);
                     } else {
                         routeEndWords(*planner, false, why);
                     }
                 },
                 id});
            addPlan(QString("furthest %1").arg(furthest.distance()),
                    CheatsText::tr("Cheapest way to distance %1").arg(furthest.distance()),
                    priceWords(furthest.purchase), furthest, CheatsText::tr("Furthest"));
        }
        return finish(target.distance);
    }

    RouteReport forTokens() {
        const Number& tokens = m_inputs.cheats.tokens;
        const auto [goal, next] = adviseSpending(*m_planner, m_unlocks, tokens);

        const Route advised = m_planner->route(goal).value();
        const Route furthest = m_planner->route({m_planner->furthest(tokens)}).value();
        const bool saves = advised.purchase.cost.isZero() && furthest.distance() > goal.distance;

        Answer& lead = addPlan("advice", CheatsText::tr("With your %1 tokens").arg(m_format.amount(tokens)),
                               saves ? CheatsText::tr("Save your tokens")
                                     : CheatsText::tr("Go to distance %1").arg(goal.distance),
                               advised, CheatsText::tr("Route"));
        lead.merit = goal.distance;
        if (saves) {
            lead.detail = CheatsText::tr("You reach distance %1 without buying anything.").arg(goal.distance) +
                          u' ' + stopsWords(advised) + caveatWords(advised);
        } else if (!advised.purchase.cost.isZero()) {
            lead.detail += u' ' + CheatsText::tr("It costs %1.").arg(priceWords(advised.purchase));
        }
        if (furthest.distance() > goal.distance) {
            lead.detail +=
                u' ' + CheatsText::tr("%1 would get you to distance %2, but nothing new unlocks on the way.")
                           .arg(priceWords(furthest.purchase))
                           .arg(furthest.distance());
        }

        if (next) {
            const Route route = m_planner->route(destinationOf(*next)).value();
            addPlan("unlock " + next->id, CheatsText::tr("Next to save for"), priceWords(route.purchase), route,
                    CheatsText::tr("Next unlock"))
                .detail = CheatsText::tr("%1, at distance %2.").arg(namesUnlockedWith(*next)).arg(next->distance) +
                          u' ' + purchaseWords(route.purchase) + caveatWords(route);
            // A single walk that costs no tokens needs no itinerary, so the next unlock's route is shown first.
            if (advised.legs.size() <= 1 && advised.purchase.cost.isZero()) {
                std::ranges::reverse(m_result.report.sections);
            }
        }
        addSafePlan(goal, advised);
        if (furthest.distance() > goal.distance) {
            addItinerary("furthest", CheatsText::tr("Furthest"), furthest);
        }

        return finish(goal.distance);
    }

private:
    /// Returns null if the target is a plain distance. An id that the rules no longer have means the first unlock.
    const Unlock* targetUnlock() const {
        if (!m_inputs.route.targetIsUnlock || m_unlocks.empty()) {
            return nullptr;
        }
        const auto unlock = std::ranges::find(m_unlocks, m_inputs.route.unlock, &Unlock::id);
        return unlock == m_unlocks.end() ? &m_unlocks.front() : &*unlock;
    }

    /// Returns the names of all new unlocks at this one's distance that the route to it also gets.
    QString namesUnlockedWith(const Unlock& wanted) const {
        QStringList names;
        for (const Unlock& unlock : m_unlocks) {
            if (unlock.distance == wanted.distance && isNewToPlayer(m_planner->purchases(), unlock) &&
                destinationOf(unlock).withGear <= destinationOf(wanted).withGear) {
                names += unlock.name;
            }
        }
        return names.join(", ");
    }

    QString priceWords(const CheatPurchase& purchase) const {
        return purchase.cost.isZero() ? CheatsText::tr("Free")
                                      : CheatsText::tr("%1 tokens").arg(m_format.price(purchase.cost));
    }

    static QString stopsWords(const Route& route) {
        QStringList stops;
        for (const Leg& leg : route.legs) {
            if (leg.isStop) {
                stops += QString::number(leg.to);
            }
        }
        QString words;
        if (!stops.isEmpty()) {
            words =
                CheatsText::tr("Stop for gear at distance %1.").arg(QLocale().createSeparatedList(stops)) + u' ';
        }
        return words + CheatsText::tr("You arrive with %n heart(s).", nullptr, route.arriving().hearts);
    }

    /// Returns what the route relies on the player to do. Each sentence has a space before it.
    QString caveatWords(const Route& route) const {
        const Rulebook& book = *m_planner->book();
        const bool avoids =
            !m_planner->terms().fightsElites && route.distance() >= book.rule("adventure.elite.distance").count();
        const bool isDark = route.distance() >= book.rule("adventure.lantern.distance").count();
        return (avoids ? u' ' + CheatsText::tr("Avoid elites.") : QString()) +
               (isDark ? u' ' + CheatsText::tr("Bring the Lantern.") : QString());
    }

    void addItinerary(const QString& id, const QString& tab, const Route& route) {
        Table table = itineraryTable(m_planner, route, true);
        table = table.withColumns({"to", "action", "damage", "hearts", "sword", "armor", "unlocks"});
        table.name = "route-" + QString(id).replace(u' ', u'-');
        table.title = tab;
        m_result.report.sections.push_back({std::move(table), {heartsPlot(route)}, "to", 0, "action"});
    }

    Answer& addPlan(const QString& id, const QString& question, const QString& headline, const Route& route,
                    const QString& tab) {
        addItinerary(id, tab, route);
        if (route.purchase.hearts + route.purchase.armor > 0) {
            m_result.purchases.emplace(id, route.purchase);
        }
        return m_result.report.answers.emplace_back(Answer{
            question, headline, purchaseWords(route.purchase) + u' ' + stopsWords(route) + caveatWords(route),
            [planner = m_planner, purchase = route.purchase](Why why) { explainPurchase(*planner, purchase, why); },
            id, -route.purchase.cost});
    }

    void addSafePlan(Destination destination, const Route& cheapest) {
        destination.safe = true;
        const QString id = QString("safe %1 %2").arg(destination.distance).arg(destination.withGear);
        const QString question = CheatsText::tr("To distance %1 without losing a heart").arg(destination.distance);
        if (std::ranges::all_of(cheapest.legs, [](const Leg& leg) { return leg.damage == 0; })) {
            m_result.report.answers.push_back({question, CheatsText::tr("The same plan"),
                                               CheatsText::tr("No room on its route costs you a heart."),
                                               m_result.report.answers.front().explain, id,
                                               -cheapest.purchase.cost});
        } else if (const auto route = m_planner->route(destination)) {
            addPlan(id, question, priceWords(route->purchase), *route, CheatsText::tr("Unhurt"));
        } else {
            const int furthest = m_planner->furthest(std::nullopt, true);
            m_result.report.answers.push_back(
                {question, CheatsText::tr("Not for sale"),
                 CheatsText::tr("With every armor cheat you reach distance %1 unhurt.").arg(furthest),
                 [planner = m_planner](Why why) { routeEndWords(*planner, true, why); }, id});
        }
    }

    /// If the plan assumes that no hearts are found, this adds what one heart in each room would save.
    void addFarming(const Destination& target, const CheatPurchase& purchase) {
        RouteTerms terms = m_planner->terms();
        if (purchase.cost.isZero() || terms.heartsPerRoom > 0) {
            return;
        }
        terms.heartsPerRoom = 1;
        const auto farmingPlanner =
            std::make_shared<const RoutePlanner>(m_planner->book(), m_inputs.player, m_inputs.cheats.owned, terms);
        if (const auto farmed = farmingPlanner->cheapest(target); farmed && farmed->cost < purchase.cost) {
            m_result.report.answers.push_back(
                {CheatsText::tr("If you find a heart in every room"), priceWords(*farmed),
                 purchaseWords(*farmed) + u' ' +
                     CheatsText::tr("The other plans count on finding none. With Golden Hearts you can farm them."),
                 [farmingPlanner, farmed](Why why) { explainPurchase(*farmingPlanner, *farmed, why); },
                 QString("farmed %1 %2").arg(target.distance).arg(target.withGear), -farmed->cost});
        }
    }

    RouteReport finish(int distance) {
        Table costs = routeCostsTable(m_planner);
        const int focus = std::min(distance, costs.rowCount - 1);
        // The chart ends this far past the target, because the costs of the furthest distances would flatten the
        // rest.
        constexpr int distancesAhead = 40;
        Plot plot = cropped(plotColumns(costs, "distance", {"cost", "safe_cost"}, {{}, Scale::Log}, true), 0,
                            std::min(focus + distancesAhead, costs.rowCount - 1));
        plot.marks.push_back({CheatsText::tr("your tokens"), std::nullopt, m_inputs.cheats.tokens});
        m_result.report.sections.push_back({std::move(costs), {std::move(plot)}, "distance", focus, "cost"});
        return std::move(m_result);
    }

    const AdventureInputs& m_inputs;
    const NumberFormat& m_format;
    std::vector<Unlock> m_unlocks;
    RoutePlannerPtr m_planner;
    RouteReport m_result;
};

} // namespace

std::vector<Unlock> routeTargets(const Rulebook& book) {
    std::vector<Unlock> unlocks = unlocksOf(book);
    std::erase_if(unlocks, [last = book.rule("adventure.world.max_distance").count()](const Unlock& unlock) {
        return !unlock.isWorthGoingFor() || unlock.distance > last;
    });
    return unlocks;
}

RouteReport routeReport(const RulebookPtr& book, const AdventureInputs& inputs, const NumberFormat& format) {
    RouteAdviser adviser(book, inputs, format);
    return inputs.route.hasTarget ? adviser.forTarget() : adviser.forTokens();
}

AdventureInputs withPurchase(AdventureInputs inputs, const CheatPurchase& purchase) {
    inputs.player = purchase.result;
    inputs.cheats.owned[Cheat::Hearts] += purchase.hearts;
    inputs.cheats.owned[Cheat::Armor] += purchase.armor;
    inputs.cheats.tokens -= purchase.cost;
    return inputs;
}

QStringList savingWords(const RoutePlanner& planner, const Number& tokens, const NumberFormat& format) {
    const std::vector<Unlock> unlocks = routeTargets(*planner.book());
    const auto [goal, next] = adviseSpending(planner, unlocks, tokens);
    QStringList words;
    if (goal.distance < planner.furthest(tokens)) {
        words += CheatsText::tr("Nothing new unlocks past distance %1, which costs %2 tokens.")
                     .arg(goal.distance)
                     .arg(format.price(planner.cheapest(goal)->cost));
    }
    if (next) {
        words += CheatsText::tr("Next to save for: %1, at distance %2, for %3 tokens.")
                     .arg(next->name)
                     .arg(next->distance)
                     .arg(format.price(planner.cheapest(destinationOf(*next))->cost));
    }
    return words;
}

} // namespace tower::adventure
