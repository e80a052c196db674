#include "models/adventure/route/route_tables.h"

#include "models/adventure/route/route_words.h"
#include "models/adventure/route/supplies.h"
#include "models/common/text.h"

namespace tower::adventure {
namespace {

/// The rows of an itinerary, with the working behind their figures.
struct Itinerary {
    RoutePlannerPtr planner;
    Route route;
    std::vector<Leg> legs;
    NumberFormat format;

    const Rule& rule(const char* id) const { return planner->book()->rule(id); }

    Label step(const Leg& leg, Why why) const {
        if (why && leg.kind == Leg::Kind::Buy) {
            explainPurchase(*planner, route, why);
        } else if (leg.kind == Leg::Kind::Farm) {
            hearts(leg, why);
        } else {
            damage(leg, why);
        }
        return {legWords(route, leg, format)};
    }

    qint64 damage(const Leg& leg, Why why) const {
        const QString title = CheatsText::tr("Hearts lost on this leg");
        if (why && leg.kind == Leg::Kind::Stop) {
            const qint64 room = planner->damageIn(leg.before, leg.to, why).value();
            why->push_back(worked(title, "rooms * room", {{"rooms", *leg.rooms}, {"room", room}},
                                  {rule("adventure.route.rooms_for_gear").cite()}));
            why->back().remark =
                CheatsText::tr("A drop takes some rooms to find, and you fight them with the gear "
                               "that you came with. The room of your arrival is part of the leg before.");
        } else if (why && (leg.kind == Leg::Kind::Walk || leg.kind == Leg::Kind::Return) && leg.rooms > 0) {
            const int nearest = std::min(leg.from, leg.to) + 1;
            const int furthest = nearest + *leg.rooms - 1;
            const qint64 room = planner->damageIn(leg.before, furthest, why).value();
            why->push_back(worked(title, "others + furthest", {{"others", leg.damage - room}, {"furthest", room}}));
            why->back().remark =
                CheatsText::tr("You fight one room at each distance from %1 to %2, from the doorway. "
                               "The calculation is for the furthest.")
                    .arg(nearest)
                    .arg(furthest);
        } else if (why) {
            why->push_back(described(title, CheatsText::tr("No room on this leg costs a heart.")));
        }
        return leg.damage;
    }

    qint64 hearts(const Leg& leg, Why why) const {
        if (why && leg.kind == Leg::Kind::Farm) {
            why->push_back(described(
                CheatsText::tr("Hearts left"),
                CheatsText::tr(
                    "The rooms here cost you nothing, and the next ones do. So fill up your hearts first, "
                    "from chests with a Golden Heart, or from kills with the Leech Sword."),
                {rule("adventure.golden_heart.hearts").cite(), rule("adventure.room.chests").cite()}));
        } else if (why && leg.kind != Leg::Kind::Buy) {
            damage(leg, why);
            why->push_back(
                worked(CheatsText::tr("Hearts left"), "before - lost + found",
                       {{"before", leg.before.hearts},
                        {"lost", leg.damage},
                        {"found", leg.after.hearts - leg.before.hearts + leg.damage}},
                       {rule("adventure.golden_heart.hearts").cite(), rule("adventure.room.chests").cite()}));
            why->back().remark =
                CheatsText::tr("You keep the hearts that the fights leave you. Each Golden Heart adds "
                               "one for every chest, and we count the fewest chests that a room has.");
        }
        return leg.after.hearts;
    }

    qint64 gear(const Leg& leg, int Player::* stat, Why why) const {
        const auto found =
            std::ranges::find_if(legs, [&](const Leg& each) { return each.after.*stat == leg.after.*stat; });
        if (why && found->kind == Leg::Kind::Stop && found->before.*stat < found->after.*stat) {
            why->push_back(described(
                CheatsText::tr("Your gear"),
                CheatsText::tr("The best that drops at distance %1. Armor cheats come on top.").arg(found->to),
                {rule("adventure.gear_caps").cite()}));
        } else if (why) {
            why->push_back(
                described(CheatsText::tr("Your gear"),
                          CheatsText::tr("What you have now, with any armor cheats that the plan buys.")));
        }
        return leg.after.*stat;
    }
};

Label actionLabel(const Leg& leg) {
    const std::array labels{Label{CheatsText::tr("Buy"), "buy"}, Label{CheatsText::tr("Walk"), "walk"},
                            Label{CheatsText::tr("Stop"), "stop"}, Label{CheatsText::tr("Farm"), "farm"},
                            Label{CheatsText::tr("Return"), "return"}};
    return labels.at(static_cast<size_t>(leg.kind));
}

/// Gear and Golden Hearts are left out, since the stops name them.
Label unlocksOn(const std::vector<Unlock>& unlocks, const Leg& leg, Why why) {
    QStringList names;
    for (const Unlock& unlock : unlocks) {
        if (unlock.distance > leg.from && unlock.distance <= leg.to && unlock.kind != Unlock::Kind::Gear &&
            unlock.kind != Unlock::Kind::Unknown && unlock.goldenHearts == 0) {
            names += CheatsText::tr("%1 from %2").arg(unlock.name).arg(unlock.distance);
            if (why) {
                why->push_back(unlock.source);
            }
        }
    }
    return {names.join("; ")};
}

QStringList routeNotes(const RoutePlanner& planner, const Route& route) {
    const Rulebook& book = *planner.book();
    const RouteTerms& terms = planner.terms();
    QStringList notes;
    if (!route.legs.empty()) {
        notes += CheatsText::tr("We count %n room(s) for each stop.", nullptr, terms.roomsForGear);
    }
    if (const Supplies supplies = suppliesFor(planner.book(), route); supplies.rocks + supplies.gates > 0) {
        notes += CheatsText::tr("Open every chest in the rooms that hurt, which takes about %1 keys and %2 bombs.")
                     .arg(plainText(supplies.gates.ceil()), plainText(supplies.rocks.ceil()));
    }
    if (const int from = book.rule("adventure.elite.distance").count(); route.target >= from) {
        notes += elitesNote(from, terms.fightsElites);
    }
    if (const int from = book.rule("adventure.lantern.distance").count(); route.target >= from) {
        notes += CheatsText::tr("From distance %1 you need the Lantern.").arg(from);
    }
    if (const int from = book.rule("adventure.mimic.distance").count(); route.target >= from) {
        notes += CheatsText::tr("From distance %1, leave chests shut: the plan does not count mimics.").arg(from);
    }
    return notes;
}

} // namespace

Table itineraryTable(const RoutePlannerPtr& planner, const Route& route, const NumberFormat& format) {
    const auto rows = std::make_shared<Itinerary>(Itinerary{planner, route, route.legs, format});
    if (!route.purchase.isEmpty()) {
        const int here = planner->terms().from;
        rows->legs.insert(rows->legs.begin(),
                          {Leg::Kind::Buy, here, here, planner->purchases().player(), route.purchase.result});
    }
    const std::vector<Leg>& legs = rows->legs;
    Table table{"route", CheatsText::tr("Route"), static_cast<int>(legs.size())};
    const auto add = [&](const QString& key, const QString& title, const auto& cellOf) {
        table.add(key, title, [rows, cellOf](int row, Why why) -> Cell {
            return std::invoke(cellOf, *rows, rowOf(rows->legs, row), why);
        });
    };
    table.addPlain("from", CheatsText::tr("From"), legs, [](const Leg& leg) { return qint64(leg.from); });
    table.addPlain("to", CheatsText::tr("To distance"), legs, [](const Leg& leg) { return qint64(leg.to); });
    table.addPlain("action", CheatsText::tr("Action"), legs, actionLabel);
    add("damage", CheatsText::tr("Hearts lost"), &Itinerary::damage);
    add("hearts", CheatsText::tr("Hearts left"), &Itinerary::hearts);
    add("sword", CheatsText::tr("Sword"),
        [](const Itinerary& of, const Leg& leg, Why why) { return of.gear(leg, &Player::sword, why); });
    add("armor", CheatsText::tr("Armor"),
        [](const Itinerary& of, const Leg& leg, Why why) { return of.gear(leg, &Player::armor, why); });
    add("unlocks", CheatsText::tr("On the way"),
        [unlocks = unlocksOf(*planner->book())](const Itinerary&, const Leg& leg, Why why) {
            return unlocksOn(unlocks, leg, why);
        });
    add("step", CheatsText::tr("What to do"), &Itinerary::step);
    table.addPlain("rooms", CheatsText::tr("Rooms"), legs,
                   [](const Leg& leg) { return leg.rooms ? Cell(qint64(*leg.rooms)) : Missing{}; });
    table.addPlain("price", CheatsText::tr("Price in tokens"), legs, [&](const Leg& leg) {
        return leg.kind == Leg::Kind::Buy ? Cell(route.purchase.cost) : Missing{};
    });
    for (const Leg& leg : legs) {
        table.rowIds += QString("%1 %2 %3").arg(actionLabel(leg).id).arg(leg.from).arg(leg.to);
    }
    table.rowKey = "step";
    table.markPrices({"price"});
    table.prefer(Better::Lower, {"damage"});
    table.prefer(Better::Higher, {"hearts", "sword", "armor"});
    table.notes = routeNotes(*planner, route);
    return table;
}

Table routeTable(const RoutePlannerPtr& planner, const Destination& destination,
                 const std::optional<Route>& route) {
    Table table = itineraryTable(planner, route.value_or(Route()), NumberFormat());
    const auto ifReached = [&](const auto& cellOf) { return route ? Cell(cellOf()) : Cell(Missing{}); };
    table.summary = {
        {"reachable", CheatsText::tr("Within reach"), route.has_value()},
        {"distance", CheatsText::tr("Distance"), qint64(destination.distance)},
        {"cost", CheatsText::tr("Cost in tokens"), ifReached([&] { return route->purchase.cost; }), Unit::Price},
        {"hearts_bought", CheatsText::tr("Heart cheats to buy"),
         ifReached([&] { return qint64(route->purchase.hearts); })},
        {"armor_bought", CheatsText::tr("Armor cheats to buy"),
         ifReached([&] { return qint64(route->purchase.armor); })},
        {"hearts_left", CheatsText::tr("Hearts left"), ifReached([&] { return qint64(route->atTheEnd().hearts); })},
        {"furthest_distance", CheatsText::tr("Furthest with every cheat and the gear that we know"),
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
    const int from = planner->terms().from;
    Table table{"route-costs", CheatsText::tr("Costs"), planner->furthest() + 1 - from};
    table.addCounter("distance", CheatsText::tr("Distance"), from);
    const auto add = [&](const QString& key, const QString& title, bool safe,
                         Cell (*cellOf)(const CheatPurchase&)) {
        table.add(key, title, [=](int row, Why why) {
            const auto purchase = planner->cheapest({from + row, safe});
            if (why && purchase) {
                explainPurchase(*planner, planner->route({from + row, safe}).value(), why);
                if (!key.endsWith("cost")) {
                    why->push_back(described(title, why->back().remark));
                }
            }
            return purchase ? cellOf(*purchase) : Missing{};
        });
    };
    const auto cost = [](const CheatPurchase& purchase) -> Cell { return purchase.cost; };
    add("cost", CheatsText::tr("Tokens to get there and back"), false, cost);
    add("hearts", CheatsText::tr("Heart cheats to buy"), false,
        [](const CheatPurchase& purchase) -> Cell { return qint64(purchase.hearts); });
    add("armor", CheatsText::tr("Armor cheats to buy"), false,
        [](const CheatPurchase& purchase) -> Cell { return qint64(purchase.armor); });
    add("safe_cost", CheatsText::tr("Tokens to lose no heart"), true, cost);
    table.markPrices({"cost", "safe_cost"});
    return table;
}

std::vector<Plot> heartsPlots(const Route& route) {
    if (route.damage() == 0) {
        return {};
    }
    Plot plot{{CheatsText::tr("Distance")}, {}, {{CheatsText::tr("Hearts left"), {}}}};
    for (const auto& [distance, hearts] : route.heartsOut) {
        plot.series[0].points.push_back({distance, hearts});
    }
    if (route.heartsBack.size() > 1) {
        Series& back = plot.series.emplace_back(Series{CheatsText::tr("On the way back"), {}});
        for (const auto& [distance, hearts] : route.heartsBack) {
            back.points.insert(back.points.begin(), {distance, hearts});
        }
    }
    return {plot};
}

} // namespace tower::adventure
