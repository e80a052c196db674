#include "models/adventure/route/route_words.h"

#include "models/common/text.h"

namespace tower::adventure {
namespace {

QString joined(QStringList sentences) {
    sentences.removeAll(QString());
    return sentences.join(u' ');
}

QString stopWords(const Leg& leg) {
    QStringList finds;
    if (leg.after.sword > leg.before.sword) {
        finds += CheatsText::tr("sword %1").arg(leg.after.sword);
    }
    if (leg.after.armor > leg.before.armor) {
        finds += CheatsText::tr("armor %1").arg(leg.after.armor);
    }
    if (const int more = leg.after.goldenHearts - leg.before.goldenHearts; more > 0) {
        finds += CheatsText::tr("%n Golden Heart(s)", nullptr, more);
    }
    if (finds.isEmpty()) {
        return CheatsText::tr("Stay at distance %1 for what drops there").arg(leg.to);
    }
    return CheatsText::tr("Stop at distance %1 for %2").arg(leg.to).arg(QLocale().createSeparatedList(finds));
}

QString goalWords(const Goal& goal) {
    return goal.names.isEmpty() ? CheatsText::tr("distance %1").arg(goal.distance)
                                : CheatsText::tr("%1 at distance %2")
                                      .arg(QLocale().createSeparatedList(goal.names))
                                      .arg(goal.distance);
}

QString findsWords(const Goal& goal) {
    return goal.names.isEmpty() ? QString()
                                : CheatsText::tr("At distance %1 you can get %2.")
                                      .arg(goal.distance)
                                      .arg(QLocale().createSeparatedList(goal.names));
}

QString offersWords(const RouteAdvice& advice, const NumberFormat& format) {
    const auto isFree = [](const MarketOffer& offer) { return offer.cost.isZero(); };
    if (std::ranges::count_if(advice.offers, isFree) > 1) {
        return CheatsText::tr("Or buy the Impaler or the Leech Sword in the Market, and this is free.");
    }
    QStringList sentences;
    for (const MarketOffer& offer : advice.offers) {
        const QString item = offer.item == MarketOffer::Item::Impaler ? CheatsText::tr("the Impaler")
                                                                      : CheatsText::tr("the Leech Sword");
        sentences += isFree(offer) ? CheatsText::tr("Or buy %1 in the Market, and this is free.").arg(item)
                                   : CheatsText::tr("Or buy %1 in the Market, and this costs %2 in all.")
                                         .arg(item, tokensWords(offer.cost, format));
    }
    return joined(sentences);
}

/// Returns what the route relies on the player to do.
QString cautionWords(const RouteAdvice& advice, const Route& route, const AdventureInputs& inputs) {
    const Rulebook& book = *advice.planner->book();
    QStringList sentences;
    if (!inputs.route.fightsElites && route.target >= book.rule("adventure.elite.distance").count()) {
        sentences += CheatsText::tr("Avoid elites.");
    }
    if (!inputs.hasLantern && route.target >= book.rule("adventure.lantern.distance").count()) {
        sentences += CheatsText::tr("Find the Lantern first.");
    }
    return joined(sentences);
}

Number stillToSave(const RouteAdvice& advice, const AdventureInputs& inputs) {
    return advice.aimRoute->purchase.cost - inputs.cheats.tokens;
}

std::function<void(Why)> reasonsFor(const RouteAdvice& advice, const Route& route) {
    return [planner = advice.planner, route](Why why) { explainPurchase(*planner, route, why); };
}

/// The armor that a route buys is there for its most dangerous room.
QString purchaseReason(const RoutePlanner& planner, const Route& route) {
    if (route.purchase.isEmpty()) {
        return CheatsText::tr(
            "With the gear that you have and find on the way, you get there and back without a cheat.");
    }
    if (const auto least = planner.cheapest({route.target, route.damage() == 0});
        least && least->cost < route.purchase.cost) {
        return CheatsText::tr("You will need these cheats for the next unlock. They cost the same now as later, "
                              "and protect you meanwhile.");
    }
    const auto atTarget = std::ranges::find_if(
        route.legs, [&](const Leg& leg) { return leg.kind == Leg::Kind::Stop && leg.to == route.target; });
    const int attack = compiled<EnemyRules>(planner.book())->at(route.target).attack;
    const QString room = atTarget->damage == 0 && atTarget->before.armor >= attack
                             ? CheatsText::tr("Armor %1 cancels the attack of %2 at distance %3.")
                             : CheatsText::tr("You meet the attack of %2 at distance %3 with armor %1.");
    return joined({room.arg(atTarget->before.armor).arg(attack).arg(route.target),
                   route.damage() > 0
                       ? CheatsText::tr("The trip costs you %1 hearts in all, and you come back with %2.")
                             .arg(route.damage())
                             .arg(route.atTheEnd().hearts)
                       : QString(),
                   route.damage() > 0 ? CheatsText::tr("No cheaper cheats bring you back alive, wherever you stop.")
                                      : CheatsText::tr("No cheaper cheats get you there unhurt.")});
}

} // namespace

QString legWords(const Route& route, const Leg& leg, const NumberFormat& format) {
    switch (leg.kind) {
    case Leg::Kind::Buy:
        return CheatsText::tr("Buy %1 for %2")
            .arg(cheatsWords(route.purchase.hearts, route.purchase.armor),
                 tokensWords(route.purchase.cost, format));
    case Leg::Kind::Stop:
        return stopWords(leg);
    case Leg::Kind::Farm:
        return leg.rooms ? CheatsText::tr("Farm hearts at distance %1, for about %n room(s)", nullptr, *leg.rooms)
                               .arg(leg.to)
                         : CheatsText::tr("Farm hearts at distance %1 with the Leech Sword").arg(leg.to);
    case Leg::Kind::Return:
        return CheatsText::tr("Go back to safety at distance %1").arg(leg.to);
    case Leg::Kind::Walk:
        break;
    }
    if (leg.damage == 0 && leg.after.hearts > leg.before.hearts) {
        return CheatsText::tr("Walk to distance %1, and gather hearts").arg(leg.to);
    }
    return (leg.damage == 0 ? CheatsText::tr("Walk to distance %1, unhurt")
                            : CheatsText::tr("Fight on to distance %1"))
        .arg(leg.to);
}

QString elitesNote(int from, bool fightsElites) {
    return (fightsElites ? CheatsText::tr("From distance %1, we count on elites in every room: the worst case.")
                         : CheatsText::tr("From distance %1, step back out of any room with elites."))
        .arg(from);
}

QString routeEndWords(const RoutePlanner& planner, bool safe) {
    const int end = planner.furthest(std::nullopt, safe);
    if (planner.purchases().player().sword <=
        compiled<EnemyRules>(planner.book())->at(planner.terms().from).armor) {
        return CheatsText::tr(
                   "Your sword cannot hurt the enemies beyond distance %1, and no cheat helps with that.")
            .arg(end);
    }
    const QString words =
        safe ? CheatsText::tr("Even with every cheat, our routes lose no heart only up to distance %1.")
             : CheatsText::tr("Even with every cheat, our routes come back only from up to distance %1.");
    return words.arg(end) + u' ' +
           CheatsText::tr(
               "That is not the game's limit: the Master Sword, the Master Armor and deeper gear are not in "
               "our sources.");
}

void explainPurchase(const RoutePlanner& planner, const Route& route, Why why) {
    const Rulebook& book = *planner.book();
    const auto citeTerm = [&](const QString& id, int value) {
        const Rule& rule = book.rule(id);
        return rule.count() == value
                   ? rule.cite()
                   : described(ruleText(rule.name), CheatsText::tr("%1, as you set it.").arg(value));
    };
    why->insert(why->end(),
                {citeTerm("adventure.route.hearts_a_room", planner.terms().heartsPerRoom),
                 citeTerm("adventure.route.rooms_for_gear", planner.terms().roomsForGear),
                 book.rule("adventure.gear_caps").cite(), book.rule("adventure.doorway.room_damage").cite()});
    planner.purchases().of(route.purchase.hearts, route.purchase.armor, why);
    why->back().remark = purchaseReason(planner, route);
}

Answer adviceAnswer(const RouteAdvice& advice, const AdventureInputs& inputs, const NumberFormat& format) {
    Answer answer{CheatsText::tr("What to buy"), {}, {}, {}, "advice"};
    const auto cite = [book = advice.planner->book()](const char* id) {
        return [book, id](Why why) { why->push_back(book->rule(id).cite()); };
    };
    if (advice.outlook == RouteAdvice::Outlook::NothingLeft) {
        return {
            answer.question, CheatsText::tr("Nothing: keep your tokens"),
            CheatsText::tr(
                "Nothing more unlocks at any distance in our sources. To go deeper anyway, plan for a distance."),
            cite("adventure.master_items"), answer.id};
    }
    if (advice.outlook == RouteAdvice::Outlook::Arrived) {
        return {answer.question,
                CheatsText::tr("Nothing: you have reached your target"),
                CheatsText::tr("Choose another, or plan for the next unlock."),
                {},
                answer.id};
    }
    if (advice.outlook == RouteAdvice::Outlook::OutOfReach) {
        return {CheatsText::tr("To get to %1").arg(goalWords(*advice.aim)), CheatsText::tr("No cheats are enough"),
                joined({routeEndWords(*advice.planner, advice.safe), offersWords(advice, format)}),
                cite("adventure.master_items"), answer.id};
    }
    const CheatPurchase& now = advice.buyNow;
    const QString cheats = cheatsWords(now.hearts, now.armor);
    const QString price =
        now.isEmpty() ? QString() : CheatsText::tr("That costs %1.").arg(tokensWords(now.cost, format));
    const bool isForAim =
        advice.aimRoute && !now.isEmpty() &&
        (!advice.goal || advice.planner->cheapest({advice.goal->distance, advice.safe})->cost < now.cost);
    const QString purpose = isForAim
                                ? CheatsText::tr("It counts towards distance %1, and costs the same now as later.")
                                      .arg(advice.aim->distance)
                                : QString();
    if (const std::optional<Route>& trip = advice.trip) {
        answer.headline = now.isEmpty()
                              ? CheatsText::tr("Nothing yet: go to distance %1 for free").arg(trip->target)
                              : CheatsText::tr("Buy %1, and go to distance %2").arg(cheats).arg(trip->target);
        answer.detail = joined({price, purpose, findsWords(*advice.goal), cautionWords(advice, *trip, inputs),
                                advice.aim ? QString() : offersWords(advice, format)});
        answer.merit = trip->target;
    } else {
        answer.headline = now.isEmpty()
                              ? CheatsText::tr("Nothing yet: save for distance %1").arg(advice.aim->distance)
                              : CheatsText::tr("Buy %1 now, and save for the rest").arg(cheats);
        answer.detail =
            now.isEmpty()
                ? CheatsText::tr("Your tokens buy no part of the plan for %1.").arg(goalWords(*advice.aim))
                : joined({price, purpose});
        answer.merit = inputs.standsAt;
    }
    answer.explain = reasonsFor(advice, isForAim || !advice.trip ? *advice.aimRoute : *advice.trip);
    return answer;
}

Answer savingAnswer(const RouteAdvice& advice, const AdventureInputs& inputs, const NumberFormat& format) {
    const Route& route = *advice.aimRoute;
    const CheatPurchase& whole = route.purchase;
    return {CheatsText::tr("To save for distance %1").arg(advice.aim->distance),
            CheatsText::tr("%1 more").arg(tokensWords(stillToSave(advice, inputs), format)),
            joined({CheatsText::tr("It takes %1, for %2 in all.")
                        .arg(cheatsWords(whole.hearts, whole.armor), tokensWords(whole.cost, format)),
                    findsWords(*advice.aim), offersWords(advice, format), cautionWords(advice, route, inputs)}),
            reasonsFor(advice, route),
            QString("save %1").arg(route.target),
            -stillToSave(advice, inputs)};
}

} // namespace tower::adventure
