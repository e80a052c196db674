#include "models/adventure/route/route_tables.h"

#include "models/adventure/unlocks.h"
#include "models/common/text.h"

#include <ranges>

namespace tower::adventure {
namespace {

Derivation citeTerm(const Rulebook& book, const QString& id, int value) {
    const Rule& rule = book.rule(id);
    return rule.count() == value ? rule.cite()
                                 : described(ruleText(rule.name), CheatsText::tr("%1, as you set it.").arg(value));
}

Derivation citeRooms(const RoutePlanner& planner) {
    return citeTerm(*planner.book(), "adventure.route.rooms_for_gear", planner.terms().roomsForGear);
}

Derivation citeHearts(const RoutePlanner& planner) {
    return citeTerm(*planner.book(), "adventure.route.hearts_a_room", planner.terms().heartsPerRoom);
}

void explainLevels(const RoutePlanner& planner, const CheatPurchase& purchase, Why why) {
    explainPurchase(planner, purchase, why);
    if (why) {
        why->push_back(described(CheatsText::tr("What to do"), purchaseWords(purchase)));
    }
}

/// The rows of an itinerary, with the working behind their figures. The purchase is represented by a leg that ends
/// at distance 0.
struct Itinerary {
    RoutePlannerPtr planner;
    CheatPurchase purchase;
    std::vector<Leg> legs;

    static bool isPurchase(const Leg& leg) { return leg.to == 0; }
    int furtherRooms() const { return planner->terms().roomsForGear - 1; }

    Label action(const Leg& leg, Why why) const {
        if (isPurchase(leg)) {
            explainPurchase(*planner, purchase, why);
            return {purchaseWords(purchase).chopped(1), "buy"};
        }
        damage(leg, why);
        if (!leg.isStop) {
            return {(leg.damage == 0 ? CheatsText::tr("Walk to distance %1, unhurt")
                                     : CheatsText::tr("Fight on to distance %1"))
                        .arg(leg.to),
                    "walk"};
        }
        const QString sword = CheatsText::tr("sword %1").arg(leg.after.sword);
        const QString armor = CheatsText::tr("armor %1").arg(leg.after.armor);
        QString gear = CheatsText::tr("%1 and %2").arg(sword, armor);
        if (leg.after.armor == leg.before.armor) {
            gear = sword;
        } else if (leg.after.sword == leg.before.sword) {
            gear = armor;
        }
        return {CheatsText::tr("Stop at distance %1 for %2").arg(leg.to).arg(gear), "stop"};
    }

    qint64 damage(const Leg& leg, Why why) const {
        if (!why || isPurchase(leg)) {
            return leg.damage;
        }
        const qint64 last = planner->damageIn(leg.before, leg.to, why).value();
        const QString title = CheatsText::tr("Hearts lost on this leg");
        if (leg.isStop) {
            why->push_back(
                worked(title, "rooms * room", {{"rooms", furtherRooms()}, {"room", last}}, {citeRooms(*planner)}));
            why->back().remark = CheatsText::tr(
                "The first room here is part of the leg before. The others are fought with the old gear too.");
        } else {
            why->push_back(worked(title, "earlier + last", {{"earlier", leg.damage - last}, {"last", last}}));
            why->back().remark =
                CheatsText::tr("One room at each distance from %1 to %2, fought from the doorway. The "
                               "last is worked out below.")
                    .arg(leg.from + 1)
                    .arg(leg.to);
        }
        return leg.damage;
    }

    qint64 hearts(const Leg& leg, Why why) const {
        if (isPurchase(leg)) {
            explainLevels(*planner, purchase, why);
        } else if (why) {
            damage(leg, why);
            why->push_back(worked(CheatsText::tr("Hearts left"), "before - lost + found",
                                  {{"before", leg.before.hearts},
                                   {"lost", leg.damage},
                                   {"found", leg.after.hearts - leg.before.hearts + leg.damage}},
                                  {citeHearts(*planner)}));
            why->back().remark =
                CheatsText::tr("You keep the hearts that the fights leave you, and those that you pick up.");
        }
        return leg.after.hearts;
    }

    qint64 gear(const Leg& leg, int Player::* stat, Why why) const {
        const auto found =
            std::ranges::find_if(legs, [&](const Leg& each) { return each.after.*stat == leg.after.*stat; });
        if (why && found->isStop) {
            const Rule& caps = planner->book()->rule("adventure.gear_caps");
            why->push_back(caps.cite(
                *std::ranges::find(caps.rows, found->to, [](const ListRow& row) { return *row.count("distance"); }),
                CheatsText::tr("The best that drops at distance %1. Armor cheats come on top.").arg(found->to)));
        } else if (why) {
            why->push_back(
                described(CheatsText::tr("Your gear"),
                          CheatsText::tr("What you have now, with any armor cheats that the plan buys.")));
        }
        return leg.after.*stat;
    }
};

QStringList routeNotes(const RoutePlanner& planner, const Route& route) {
    const Rulebook& book = *planner.book();
    const RouteTerms& terms = planner.terms();
    QStringList notes;
    if (std::ranges::any_of(route.legs, &Leg::isStop)) {
        notes += CheatsText::tr("We count %n room(s) for each stop for gear.", nullptr, terms.roomsForGear);
    }
    if (const int from = book.rule("adventure.elite.distance").count(); route.distance() >= from) {
        notes += elitesNote(from, terms.fightsElites);
    }
    if (const int from = book.rule("adventure.lantern.distance").count(); route.distance() >= from) {
        notes += CheatsText::tr("Find the Lantern before you go to distance %1.").arg(from);
    }
    if (const int from = book.rule("adventure.mimic.distance").count(); route.distance() >= from) {
        notes += CheatsText::tr("From distance %1, leave chests shut: the plan does not count mimics.").arg(from);
    }
    const std::vector<ListRow>& items = book.rule("adventure.items").rows;
    const auto golden =
        std::ranges::find(items, "golden_heart", [](const ListRow& row) { return row.labels["kind"]; });
    if (golden != items.end() && route.distance() >= golden->count("distance")) {
        notes += CheatsText::tr(
                     "Golden Hearts, which drop from distance %1, let you farm hearts instead of buying them.")
                     .arg(*golden->count("distance"));
    }
    return notes;
}

} // namespace

QString elitesNote(int from, bool fightsElites) {
    return (fightsElites ? CheatsText::tr("From distance %1, we count on elites in every room: the worst case.")
                         : CheatsText::tr("From distance %1, step back out of any room with elites."))
        .arg(from);
}

void explainPurchase(const RoutePlanner& planner, const CheatPurchase& purchase, Why why) {
    if (why) {
        why->insert(why->end(),
                    {citeHearts(planner), citeRooms(planner), planner.book()->rule("adventure.gear_caps").cite(),
                     planner.book()->rule("adventure.doorway.room_damage").cite()});
        planner.purchases().of(purchase.hearts, purchase.armor, why);
        why->back().remark =
            CheatsText::tr("We tried every amount of armor with every choice of stops, and the fewest "
                           "hearts that then get you there. This is the cheapest.");
    }
}

QString routeEndWords(const RoutePlanner& planner, bool safe, Why why) {
    const CheatPurchases& shop = planner.purchases();
    const Destination end{planner.furthest(std::nullopt, safe), false, safe};
    const auto withEveryCheat =
        planner.follow(shop.of(shop.mostLevels(Cheat::Hearts), shop.mostLevels(Cheat::Armor)), end);
    const Player player = withEveryCheat ? withEveryCheat->arriving() : planner.route(end)->arriving();
    const auto damage = planner.damageIn(player, end.distance + 1, why);
    const GearCap cap = compiled<GearCaps>(planner.book())->at(end.distance + 1);
    QStringList sentences{CheatsText::tr("Even with every cheat the route ends at distance %1.").arg(end.distance)};
    if (!damage) {
        sentences += CheatsText::tr("Your sword cannot hurt the enemies beyond it.");
    } else if (safe) {
        sentences += CheatsText::tr("The next room costs %1 hearts.").arg(*damage);
    } else {
        sentences +=
            CheatsText::tr("The next room costs %1 hearts, and you would have %2.").arg(*damage).arg(player.hearts);
    }
    if (!cap.sword || !cap.armor) {
        sentences += CheatsText::tr("Better gear may drop that deep, but it is not in our sources.");
    }
    return sentences.join(u' ');
}

Table itineraryTable(const RoutePlannerPtr& planner, const Route& route, bool withPurchase) {
    const auto rows = std::make_shared<Itinerary>(Itinerary{planner, route.purchase, route.legs});
    if (withPurchase && route.purchase.hearts + route.purchase.armor > 0) {
        rows->legs.insert(rows->legs.begin(),
                          {false, 0, 0, 0, planner->purchases().player(), route.purchase.result});
    }
    Table table{"route", CheatsText::tr("Route"), static_cast<int>(rows->legs.size())};
    const auto add = [&](const QString& key, const QString& title, const auto& cellOf) {
        table.add(key, title, [rows, cellOf](int row, Why why) -> Cell {
            return std::invoke(cellOf, *rows, rowOf(rows->legs, row), why);
        });
    };
    table.addPlain("from", CheatsText::tr("From"), rows->legs, [](const Leg& leg) { return qint64(leg.from); });
    table.addPlain("to", CheatsText::tr("To distance"), rows->legs, [](const Leg& leg) { return qint64(leg.to); });
    add("action", CheatsText::tr("What to do"), &Itinerary::action);
    add("damage", CheatsText::tr("Hearts lost"), &Itinerary::damage);
    add("hearts", CheatsText::tr("Hearts left"), &Itinerary::hearts);
    add("sword", CheatsText::tr("Sword"),
        [](const Itinerary& of, const Leg& leg, Why why) { return of.gear(leg, &Player::sword, why); });
    add("armor", CheatsText::tr("Armor"),
        [](const Itinerary& of, const Leg& leg, Why why) { return of.gear(leg, &Player::armor, why); });
    add("unlocks", CheatsText::tr("On the way"),
        [unlocks = unlocksOf(*planner->book())](const Itinerary&, const Leg& leg, Why why) {
            QStringList names;
            // The furthest unlock comes first, because a long list is cut short and the nearest ones matter least.
            for (const Unlock& unlock : unlocks | std::views::reverse) {
                if (unlock.distance > leg.from && unlock.distance <= leg.to && unlock.kind != Unlock::Kind::Gear &&
                    unlock.kind != Unlock::Kind::Unknown) {
                    names += QString("%1 (%2)").arg(unlock.name).arg(unlock.distance);
                    if (why) {
                        why->insert(why->begin(), unlock.source);
                    }
                }
            }
            return Label{names.join("; ")};
        });
    for (const Leg& leg : rows->legs) {
        table.rowIds += QString("%1 %2").arg(leg.from).arg(leg.to);
    }
    table.rowKey = "action";
    table.prefer(Better::Lower, {"damage"});
    table.prefer(Better::Higher, {"hearts", "sword", "armor"});
    table.notes = routeNotes(*planner, route);
    return table;
}

Table routeTable(const RoutePlannerPtr& planner, const Destination& destination) {
    const auto route = planner->route(destination);
    Table table = itineraryTable(planner, route.value_or(Route()), false);
    const auto ifReached = [&](const auto& cellOf) { return route ? Cell(cellOf()) : Cell(Missing{}); };
    table.summary = {
        {"reachable", CheatsText::tr("Within reach"), route.has_value()},
        {"distance", CheatsText::tr("Distance"), qint64(destination.distance)},
        {"cost", CheatsText::tr("Cost in tokens"), ifReached([&] { return route->purchase.cost; }), Unit::Price},
        {"hearts_bought", CheatsText::tr("Heart cheats to buy"),
         ifReached([&] { return qint64(route->purchase.hearts); })},
        {"armor_bought", CheatsText::tr("Armor cheats to buy"),
         ifReached([&] { return qint64(route->purchase.armor); })},
        {"hearts_left", CheatsText::tr("Hearts left"), ifReached([&] { return qint64(route->arriving().hearts); })},
        {"furthest_distance", CheatsText::tr("Furthest with every cheat"),
         qint64(planner->furthest(std::nullopt, destination.safe))},
    };
    table.verdictKeys = {"reachable", "cost", "hearts_bought", "armor_bought"};
    if (!route) {
        table.notes += routeEndWords(*planner, destination.safe);
        table.verdictKeys += notesKey;
    }
    table.notes += planner->purchases().contradictions();
    return table;
}

Table routeCostsTable(const RoutePlannerPtr& planner) {
    Table table{"route-costs", CheatsText::tr("Costs"), planner->furthest() + 1};
    table.addCounter("distance", CheatsText::tr("Distance"));
    const auto add = [&](const QString& key, const QString& title, bool safe,
                         Cell (*cellOf)(const CheatPurchase&)) {
        table.add(key, title, [=](int distance, Why why) {
            const auto purchase = planner->cheapest({distance, false, safe});
            if (!purchase) {
                return Cell(Missing{});
            }
            if (key.endsWith("cost")) {
                explainPurchase(*planner, *purchase, why);
            } else {
                explainLevels(*planner, *purchase, why);
            }
            return cellOf(*purchase);
        });
    };
    const auto cost = [](const CheatPurchase& purchase) -> Cell { return purchase.cost; };
    add("cost", CheatsText::tr("Tokens to get there"), false, cost);
    add("hearts", CheatsText::tr("Heart cheats to buy"), false,
        [](const CheatPurchase& purchase) -> Cell { return qint64(purchase.hearts); });
    add("armor", CheatsText::tr("Armor cheats to buy"), false,
        [](const CheatPurchase& purchase) -> Cell { return qint64(purchase.armor); });
    add("safe_cost", CheatsText::tr("Tokens to lose no heart"), true, cost);
    table.markPrices({"cost", "safe_cost"});
    return table;
}

Plot heartsPlot(const Route& route) {
    Plot plot{{CheatsText::tr("Distance")}, {}, {{CheatsText::tr("Hearts left"), {}}}};
    for (int distance = 0; distance <= route.distance(); ++distance) {
        plot.series[0].points.push_back({distance, rowOf(route.hearts, distance)});
    }
    for (const Leg& leg : route.legs) {
        if (leg.isStop) {
            plot.marks.push_back({CheatsText::tr("stop at %1").arg(leg.to), leg.to, leg.after.hearts});
        }
    }
    return plot;
}

} // namespace tower::adventure
