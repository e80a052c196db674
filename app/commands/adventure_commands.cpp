#include "app/commands/shared_flags.h"
#include "models/adventure/cheats_report.h"
#include "models/adventure/enemy_tables.h"
#include "models/adventure/route/route_report.h"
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

Table runRoute(const Arguments& arguments, const RulebookPtr& book) {
    const adventure::Player player = readPlayer(arguments, book);
    const adventure::RouteTerms usual = adventure::routeTerms(*book, {});
    const adventure::RouteTerms terms{
        arguments.countOr("rooms-for-gear", usual.roomsForGear, 1, adventure::RouteInputs::mostPerRoom),
        arguments.countOr("hearts-a-room", usual.heartsPerRoom, 0, adventure::RouteInputs::mostPerRoom),
        readFightsElites(arguments)};
    const adventure::PerCheat<int> owned = arguments.readList("owned", [&](const QStringList& items) {
        return readOwned(items, *compiled<adventure::CheatRules>(book));
    });
    const auto planner = std::make_shared<const adventure::RoutePlanner>(book, player, owned, terms);
    const bool safe = arguments.has("safe");
    if (arguments.oneOf({"target", "tokens"}) == u"target") {
        const int target = arguments.count("target", 0, compiled<adventure::EnemyRules>(book)->maxDistance);
        return adventure::routeTable(planner, {target, false, safe});
    }
    const Number tokens = arguments.amount("tokens");
    Table table = adventure::routeTable(planner, {planner->furthest(tokens, safe), false, safe});
    if (!safe) {
        table.notes += adventure::savingWords(*planner, tokens, NumberFormat());
    }
    return table;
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
         CommandText::tr(
             "The cheapest way to a distance, with stops for gear, or the furthest that tokens take you."),
         playerFlags() +
             QList<Flag>{
                 Flag{"owned", "hearts=N,armor=N", CommandText::tr("The cheat levels that you own.")}.repeatable(),
                 {"target", "D", CommandText::tr("The distance to reach alive.")},
                 {"tokens", "AMOUNT", CommandText::tr("Or the tokens to spend.")},
                 {"safe", {}, CommandText::tr("Lose no heart on the way.")},
                 {"rooms-for-gear", "N", CommandText::tr("The rooms fought at a stop until its gear drops.")},
                 {"hearts-a-room", "N", CommandText::tr("The hearts that you find in each room.")},
                 elitesFlag()},
         runRoute},
    };
}

} // namespace tower
