#include "app/commands/shared_flags.h"
#include "models/adventure/cheats_report.h"
#include "models/adventure/enemies_report.h"
#include "models/adventure/enemy_tables.h"
#include "models/adventure/player_edits.h"
#include "models/adventure/route/route_tables.h"
#include "models/adventure/route/route_words.h"
#include "models/common/text.h"
#include "models/profile/starting_points.h"
#include "models/storage/fields.h"

namespace tower {
namespace {

Table withEnemiesAdvice(Table table, const RulebookPtr& book, adventure::AdventureInputs inputs,
                        const adventure::Player& player) {
    inputs.player = player;
    return withAdvice(std::move(table),
                      adventure::enemiesReport(book, inputs, NumberFormat()).report.answers.front());
}

Table runEnemies(const Arguments& arguments, const RulebookPtr& book) {
    const Range range = arguments.range("distance", 0, compiled<adventure::EnemyRules>(book)->maxDistance);
    if (const auto profile = readProfile(arguments)) {
        const adventure::Player player = readPlayer(arguments, book, totalsOf(book, profile->adventure));
        return withEnemiesAdvice(adventure::enemiesTable(book, range.first, range.last, player), book,
                                 profile->adventure, player);
    }
    const QList<Flag> flags = playerFlags();
    const bool hasPlayer =
        std::any_of(flags.begin(), flags.end(), [&](const Flag& flag) { return arguments.has(flag.name); });
    return adventure::enemiesTable(book, range.first, range.last,
                                   hasPlayer ? std::optional(readPlayer(arguments, book)) : std::nullopt);
}

Table runReach(const Arguments& arguments, const RulebookPtr& book) {
    if (const auto profile = readProfile(arguments)) {
        const adventure::Player player = readPlayer(arguments, book, totalsOf(book, profile->adventure));
        return withEnemiesAdvice(adventure::reachTable(book, player), book, profile->adventure, player);
    }
    return adventure::reachTable(book, readPlayer(arguments, book));
}

Table runCheats(const Arguments& arguments, const RulebookPtr& book) {
    std::optional<Profile> profile = readProfile(arguments);
    const auto cheat = arguments.choice<adventure::Cheat>(
        "cheat", adventure::cheatIds(), profile ? std::optional(profile->adventure.cheats.shown) : std::nullopt);
    const Range range = arguments.range("levels", 0, (*compiled<adventure::CheatRules>(book))[cheat].limit() - 1);
    Table table = adventure::cheatTable(book, cheat, range.first, range.last);
    if (!profile) {
        return table;
    }
    profile->adventure.cheats.shown = cheat;
    return withAdvice(std::move(table),
                      adventure::cheatsReport(book, profile->adventure, NumberFormat()).answers.front());
}

/// The stats follow the levels, as in the window.
void readOwned(const QStringList& items, const RulebookPtr& book, adventure::AdventureInputs& inputs) {
    for (const auto& item : namedItems(items)) {
        const auto cheat = static_cast<adventure::Cheat>(readChoice(item.first, adventure::cheatIds()));
        const int limit = (*compiled<adventure::CheatRules>(book))[cheat].limit();
        setCheatLevel(book, inputs, cheat,
                      within(item.first, [&] { return static_cast<int>(readCount(item.second, 0, limit)); }));
    }
}

adventure::AdventureInputs readRouteInputs(const Arguments& arguments, const RulebookPtr& book) {
    constexpr int mostPerRoom = adventure::RouteInputs::mostPerRoom;
    const int maxDistance = compiled<adventure::EnemyRules>(book)->maxDistance;
    const std::optional<Profile> profile = readProfile(arguments);
    adventure::AdventureInputs inputs = profile.value_or(withExample({}, Example::None)).adventure;
    arguments.readList("owned", [&](const QStringList& items) { readOwned(items, book, inputs); });
    adventure::Player& player = inputs.player;
    player = readPlayer(arguments, book, profile ? std::optional(totalsOf(book, inputs)) : std::nullopt);
    player.goldenHearts = arguments.countOr("golden-hearts", player.goldenHearts, 0,
                                            compiled<adventure::RouteRules>(book)->mostGoldenHearts);
    player.leechSword |= arguments.has("leech");
    inputs.hasLantern |= arguments.has("lantern");
    if (arguments.has("from")) {
        inputs.standsAt = arguments.count("from", 0, maxDistance);
        inputs.beenAt = 0;
    }
    adventure::RouteInputs& route = inputs.route;
    const adventure::RouteTerms usual = adventure::routeTerms(*book, inputs);
    route.roomsForGear = arguments.countOr("rooms-for-gear", usual.roomsForGear, 1, mostPerRoom);
    route.heartsPerRoom = arguments.countOr("hearts-a-room", usual.heartsPerRoom, 0, mostPerRoom);
    if (arguments.has("elites")) {
        route.fightsElites = readFightsElites(arguments);
    }
    if (!profile && arguments.oneOf({"target", "tokens"}) == u"target") {
        // The advice is then for a player who can pay any price.
        inputs.cheats.tokens = Number::fromDigits("1", Number::maxExponent - 1);
    }
    if (arguments.has("tokens")) {
        inputs.cheats.tokens = arguments.amount("tokens");
    }
    if (arguments.has("target")) {
        route.hasTarget = true;
        route.targetIsUnlock = false;
        route.target = arguments.count("target", inputs.standsAt, maxDistance);
    }
    return inputs;
}

Table runRoute(const Arguments& arguments, const RulebookPtr& book) {
    const adventure::AdventureInputs inputs = readRouteInputs(arguments, book);
    const adventure::RouteAdvice advice = adventure::adviseRoute(book, inputs, arguments.has("safe"));
    const adventure::RoutePlannerPtr& planner = advice.planner;
    Table table;
    if (arguments.has("target")) {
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
    Answer headline = adventure::adviceAnswer(advice, inputs, NumberFormat());
    if (advice.aimRoute) {
        const Answer saving = adventure::savingAnswer(advice, inputs, NumberFormat());
        headline.detail += u' ' + saving.sentence() + ". " + saving.detail;
    }
    return withAdvice(std::move(table), headline);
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
             (playerFlags() << profileFlag()),
         runEnemies},
        {"reach", CommandText::tr("How far your stats take you in Adventure."), playerFlags() << profileFlag(),
         runReach},
        {"unlocks",
         CommandText::tr("What can first be found at each distance."),
         {},
         [](const Arguments&, const RulebookPtr& book) { return adventure::unlocksTable(book); }},
        {"cheats",
         CommandText::tr("A cheat's price and running total by level."),
         {{"cheat", "NAME", adventure::cheatIds().join(", ")},
          {"levels", "RANGE", CommandText::tr("The levels owned before buying: A..B or one. All by default.")},
          profileFlag()},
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
                 elitesFlag(),
                 profileFlag()},
         runRoute,
         {},
         routeText},
    };
}

} // namespace tower
