#include "app/commands/shared_flags.h"
#include "models/adventure/cheats_report.h"
#include "models/adventure/enemy_tables.h"
#include "models/adventure/route/route_tables.h"
#include "models/adventure/route/route_words.h"
#include "models/common/text.h"
#include "models/storage/fields.h"

namespace tower {
namespace {

Table runEnemies(const Arguments& arguments, const RulebookPtr& book) {
    const Range range = arguments.range("distance", 0, compiled<adventure::EnemyRules>(book)->maxDistance);
    const QList<Flag> flags = playerFlags();
    const bool hasPlayer =
        std::any_of(flags.begin(), flags.end(), [&](const Flag& flag) { return arguments.has(flag.name); });
    return adventure::enemiesTable(book, range.first, range.last,
                                   hasPlayer ? std::optional(readPlayer(arguments, book)) : std::nullopt);
}

Table runCheats(const Arguments& arguments, const RulebookPtr& book) {
    const auto cheat = arguments.choice<adventure::Cheat>("cheat", adventure::cheatIds());
    const Range range = arguments.range("levels", 0, (*compiled<adventure::CheatRules>(book))[cheat].limit() - 1);
    return adventure::cheatTable(book, cheat, range.first, range.last);
}

adventure::PerCheat<int> readOwned(const QStringList& items, const adventure::CheatRules& rules) {
    adventure::PerCheat<int> owned;
    for (const auto& [name, value] : namedItems(items)) {
        const auto cheat = static_cast<adventure::Cheat>(readChoice(name, adventure::cheatIds()));
        owned[cheat] = within(
            name, [&, &value = value] { return static_cast<int>(readCount(value, 0, rules[cheat].limit())); });
    }
    return owned;
}

adventure::AdventureInputs readRouteInputs(const Arguments& arguments, const RulebookPtr& book) {
    constexpr int mostPerRoom = adventure::RouteInputs::mostPerRoom;
    const int maxDistance = compiled<adventure::EnemyRules>(book)->maxDistance;
    adventure::AdventureInputs inputs{readPlayer(arguments, book)};
    inputs.player.goldenHearts =
        arguments.countOr("golden-hearts", 0, 0, compiled<adventure::RouteRules>(book)->mostGoldenHearts);
    inputs.player.leechSword = arguments.has("leech");
    inputs.hasLantern = arguments.has("lantern");
    inputs.standsAt = arguments.countOr("from", 0, 0, maxDistance);
    inputs.cheats.owned = arguments.readList("owned", [&](const QStringList& items) {
        return readOwned(items, *compiled<adventure::CheatRules>(book));
    });
    const adventure::RouteTerms usual = adventure::routeTerms(*book, inputs);
    inputs.route.roomsForGear = arguments.countOr("rooms-for-gear", usual.roomsForGear, 1, mostPerRoom);
    inputs.route.heartsPerRoom = arguments.countOr("hearts-a-room", usual.heartsPerRoom, 0, mostPerRoom);
    inputs.route.fightsElites = readFightsElites(arguments);
    inputs.route.hasTarget = arguments.oneOf({"target", "tokens"}) == u"target";
    if (inputs.route.hasTarget) {
        inputs.route.target = arguments.count("target", inputs.standsAt, maxDistance);
        // The advice is then for a player who can pay any price.
        inputs.cheats.tokens = Number::fromDigits("1", Number::maxExponent - 1);
    } else {
        inputs.cheats.tokens = arguments.amount("tokens");
    }
    return inputs;
}

Table runRoute(const Arguments& arguments, const RulebookPtr& book) {
    const adventure::AdventureInputs inputs = readRouteInputs(arguments, book);
    const adventure::RouteAdvice advice = adventure::adviseRoute(book, inputs, arguments.has("safe"));
    const adventure::RoutePlannerPtr& planner = advice.planner;
    const Answer headline = adventure::adviceAnswer(advice, inputs, NumberFormat());
    Table table;
    if (inputs.route.hasTarget) {
        const adventure::Destination target{inputs.route.target, advice.safe};
        table = adventure::routeTable(planner, target, planner->route(target));
    } else {
        const adventure::Route route = advice.trip.value_or(adventure::Route{advice.buyNow, inputs.standsAt});
        table = adventure::routeTable(planner, {route.target, advice.safe}, route);
        const std::optional<adventure::Route>& next = advice.aimRoute;
        table.summary.insert(table.summary.end(),
                             {{"affordable_distance", CommandText::tr("Furthest that your tokens pay for"),
                               qint64(planner->furthest(inputs.cheats.tokens, advice.safe))},
                              {"next_distance", CommandText::tr("Distance to save for"),
                               next ? Cell(qint64(next->target)) : Missing{}},
                              {"next_cost", CommandText::tr("Its cost in tokens"),
                               next ? Cell(next->purchase.cost) : Missing{}, Unit::Price}});
    }
    QString words = headline.sentence() + ". " + headline.detail;
    if (advice.aimRoute) {
        const Answer saving = adventure::savingAnswer(advice, inputs, NumberFormat());
        words += u' ' + saving.sentence() + ". " + saving.detail;
    }
    table.summary.push_back({"advice", CommandText::tr("Advice"), Label{words.trimmed()}});
    return table;
}

/// People read the itinerary as the window shows it.
QString routeText(const Table& table, const NumberFormat& format) {
    const QStringList shown{"step", "damage", "hearts", "sword", "armor", "unlocks"};
    const bool hasAll = std::ranges::all_of(shown, [&](const QString& key) { return table.find(key) != nullptr; });
    return writeTable(hasAll ? table.withColumns(shown) : table, OutputFormat::Text, format);
}

} // namespace

QList<Command> adventureCommands() {
    return {
        {"enemies", CommandText::tr("Adventure's enemies by distance; with your stats, the damage that you take."),
         QList<Flag>{{"distance", "RANGE", CommandText::tr("A..B or one distance. All by default.")}} +
             playerFlags(),
         runEnemies},
        {"reach", CommandText::tr("How far your stats take you in Adventure."), playerFlags(),
         [](const Arguments& arguments, const RulebookPtr& book) {
             return adventure::reachTable(book, readPlayer(arguments, book));
         }},
        {"unlocks",
         CommandText::tr("What can first be found at each distance."),
         {},
         [](const Arguments&, const RulebookPtr& book) { return adventure::unlocksTable(book); }},
        {"cheats",
         CommandText::tr("A cheat's price and running total by level."),
         {{"cheat", "NAME", adventure::cheatIds().join(", ")},
          {"levels", "RANGE", CommandText::tr("The levels owned before buying: A..B or one. All by default.")}},
         runCheats},
        {"route",
         CommandText::tr("The cheapest way to a distance and back, or what to buy for the next unlock."),
         playerFlags() +
             QList<Flag>{
                 Flag{"owned", "hearts=N,armor=N", CommandText::tr("The cheat levels that you own.")}.repeatable(),
                 {"golden-hearts", "N", CommandText::tr("The Golden Hearts that you have.")},
                 {"leech", {}, CommandText::tr("You have the Leech Sword.")},
                 {"lantern", {}, CommandText::tr("You have the Lantern.")},
                 {"from", "D", CommandText::tr("The distance at which you stand. 0 by default.")},
                 {"target", "D", CommandText::tr("The distance to reach, and to come back from alive.")},
                 {"tokens", "AMOUNT", CommandText::tr("Or your tokens, to aim at the next unlock.")},
                 {"safe", {}, CommandText::tr("Lose no heart on the way.")},
                 {"rooms-for-gear", "N", CommandText::tr("The rooms fought at a stop until its gear drops.")},
                 {"hearts-a-room", "N", CommandText::tr("The hearts that you find in each room.")},
                 elitesFlag()},
         runRoute,
         {},
         routeText},
    };
}

} // namespace tower
