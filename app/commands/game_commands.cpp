#include "app/commands/shared_flags.h"
#include "models/adventure/game/bot.h"
#include "models/adventure/game/game_setup.h"
#include "models/adventure/game/room_text.h"
#include "models/adventure/game/saved_run.h"
#include "models/adventure/game/turn.h"
#include "models/adventure/route/route_tables.h"
#include "models/common/error_wording.h"
#include "models/common/text.h"

#include <QDir>

namespace tower {
namespace {

Flag distanceFlag() {
    return {"distance", "D", CommandText::tr("The distance, which sets the enemies' stats.")};
}

Flag movesFlag() {
    return {"moves", "TEXT", CommandText::tr("w a s d, . to wait and q for a bomb.")};
}

Flag generatorFlag() {
    return {"generator", "1|2",
            CommandText::tr(
                "2 by default, as in the window. 1 has no elites or mimics, and is that of older saved runs.")};
}

adventure::Generator readGenerator(const Arguments& arguments) {
    return arguments.choice<adventure::Generator>("generator", adventure::generatorIds(),
                                                  adventure::newestGenerator);
}

adventure::World readWorld(const Arguments& arguments) {
    return {readSeed(arguments), readGenerator(arguments)};
}

QPoint readPlace(const QString& text, const adventure::GameRules& rules) {
    const QStringList items = listItems(text);
    if (items.size() != 2) {
        throw InputError(Cause::Syntax, CommandText::tr("%1 is not a room such as 127,130.").arg(quoted(text)));
    }
    return {static_cast<int>(readCount(items[0], 0, rules.worldSize - 1)),
            static_cast<int>(readCount(items[1], 0, rules.worldSize - 1))};
}

Table runMaze(const Arguments& arguments, const RulebookPtr& book) {
    const adventure::GameRulesPtr rules = compiled<adventure::GameRules>(book);
    const QPoint place = arguments.read("room", [&](const QString& text) { return readPlace(text, *rules); });
    const QStringList lines = adventure::drawRoom(adventure::generateRoom(*rules, readWorld(arguments), place));
    Table table{"maze", CommandText::tr("Maze"), static_cast<int>(lines.size())};
    table.add("tiles", CommandText::tr("Tiles"), [lines](int row, Why) -> Cell { return Label{lines[row]}; });
    table.summary.push_back({"distance", CommandText::tr("Distance"), qint64(rules->distanceOf(place))});
    return table;
}

QString firstColumnAsText(const Table& table, const NumberFormat& /*format*/) {
    QString text;
    for (const Cell& cell : table.columns.front().cells) {
        text += dataText(cell) + u'\n';
    }
    return text;
}

Table stateTable(const adventure::GameState& state) {
    Table table{"play", CommandText::tr("Living enemies"), static_cast<int>(state.enemies.size())};
    const auto enemyAt = [enemies = state.enemies](int row) { return rowOf(enemies, row); };
    table.add("x", "x", [=](int row, Why) -> Cell { return qint64(enemyAt(row).at.x()); });
    table.add("y", "y", [=](int row, Why) -> Cell { return qint64(enemyAt(row).at.y()); });
    table.add("health", CommandText::tr("Enemy's health"),
              [=](int row, Why) -> Cell { return qint64(enemyAt(row).health); });
    table.summary = {{"hearts", CommandText::tr("Hearts"), qint64(state.hero.hearts)},
                     {"keys", CommandText::tr("Keys"), qint64(state.hero.keys)},
                     {"bombs", CommandText::tr("Bombs"), qint64(state.hero.bombs)},
                     {"x", "x", qint64(state.at.x())},
                     {"y", "y", qint64(state.at.y())},
                     {"turns", CommandText::tr("Turns"), state.stats.turns},
                     {"sword", CommandText::tr("Sword"), qint64(state.hero.sword)},
                     {"armor", CommandText::tr("Armor"), qint64(state.hero.armor)},
                     {"distance", CommandText::tr("Distance"), qint64(state.distance)}};
    table.verdictKeys = {"hearts"};
    return table;
}

Table afterMoves(adventure::Game game, const std::vector<adventure::Move>& moves) {
    for (const adventure::Move move : moves) {
        adventure::advance(*game.rules, game.state, move);
    }
    return stateTable(game.state);
}

Table runPlay(const Arguments& arguments, const RulebookPtr& book) {
    const adventure::GameRulesPtr rules = compiled<adventure::GameRules>(book);
    adventure::Hero hero = adventure::heroFrom(*rules, readPlayer(arguments, book));
    hero.keys = arguments.countOr("keys", 0, 0, rules->enemies.statCap);
    hero.bombs = arguments.countOr("bombs", 0, 0, rules->enemies.statCap);
    hero[adventure::Item::EodArmor] = arguments.has("eod") ? 1 : 0;
    const int distance = arguments.count("distance", 0, rules->enemies.maxDistance);
    const adventure::Room room = adventure::readRoomFile(arguments.text("room-file"), arguments.warn());
    if (!room.player) {
        throw InputError(Cause::Syntax, QDir::toNativeSeparators(arguments.text("room-file")) + ": " +
                                            CommandText::tr("No line has a player. Put an @ where you start."));
    }
    return afterMoves({rules, adventure::gameIn(*rules, room, distance, hero, readGenerator(arguments))},
                      arguments.read("moves", adventure::readMoves));
}

Table runReplay(const Arguments& arguments, const RulebookPtr& book) {
    const adventure::GameRulesPtr rules = compiled<adventure::GameRules>(book);
    if (arguments.has("run")) {
        arguments.refuse({"generator"}, CommandText::tr("A saved run names its own generator."));
    }
    return afterMoves(arguments.oneOf({"seed", "run"}) == u"run"
                          ? adventure::readRunFile(arguments.text("run"), book, arguments.warn())
                          : adventure::Game{rules, adventure::newGame(*rules, readWorld(arguments), {})},
                      arguments.has("moves") ? arguments.read("moves", adventure::readMoves)
                                             : std::vector<adventure::Move>());
}

Table runSurvive(const Arguments& arguments, const RulebookPtr& book) {
    constexpr int mostRooms = 1'000'000;
    const adventure::GameRulesPtr rules = compiled<adventure::GameRules>(book);
    const adventure::Hero hero = adventure::heroFrom(*rules, readPlayer(arguments, book));
    const int distance = arguments.count("distance", 0, rules->enemies.maxDistance);
    const int rooms = arguments.count("rooms", 1, mostRooms);
    const bool fightsElites = readFightsElites(arguments);
    const adventure::SurvivalResult result =
        adventure::survive(*rules, hero, distance, rooms, readSeed(arguments), fightsElites);
    Table table{"survive", CommandText::tr("Survival")};
    table.summary = {
        {"cleared", CommandText::tr("Rooms cleared"), qint64(result.cleared)},
        {"died", CommandText::tr("Deaths"), qint64(result.died)},
        {"mean_damage", CommandText::tr("Mean damage in a cleared room"),
         result.cleared > 0 ? Cell(Number(result.damage) / result.cleared) : Cell(Missing{})},
        {"elites", CommandText::tr("Elites"),
         fightsElites ? Label{CommandText::tr("Fight"), "fight"} : Label{CommandText::tr("Avoid"), "avoid"}}};
    if (const int from = rules->enemies.elitesFrom; distance >= from) {
        table.notes += adventure::elitesNote(from, fightsElites);
    }
    return table;
}

Table runAutoplay(const Arguments& arguments, const RulebookPtr& book) {
    const adventure::GameRulesPtr rules = compiled<adventure::GameRules>(book);
    // The turn limit ends a game in which the bot neither dies nor stops.
    constexpr int defaultTurns = 1'000'000;
    constexpr int largestTurns = 100'000'000;
    const int mostTurns = arguments.countOr("turns", defaultTurns, 1, largestTurns);
    adventure::GameState state = adventure::newGame(*rules, readWorld(arguments), {});
    adventure::Bot bot;
    for (int turn = 0; turn < mostTurns; ++turn) {
        const auto move = bot.next(*rules, state);
        if (!move) {
            break;
        }
        adventure::advance(*rules, state, *move);
    }
    Table table{"autoplay", CommandText::tr("Autoplay"), 0, {}, stateTable(state).summary};
    table.summary.push_back({"furthest", CommandText::tr("Furthest distance"), qint64(state.stats.furthest)});
    table.summary.push_back({"rooms", CommandText::tr("Rooms visited"), qint64(state.visited.size())});
    table.summary.push_back({"tokens", CommandText::tr("Tokens won"), state.stats.tokens});
    table.notes += CommandText::tr("The loot is our own guess, so this says nothing about the real game's pace.");
    return table;
}

} // namespace

QList<Command> gameCommands() {
    return {
        {"maze",
         CommandText::tr("One room of an Adventure world, as generated."),
         {seedFlag(), {"room", "X,Y", CommandText::tr("The room's place in the world.")}, generatorFlag()},
         runMaze,
         {},
         firstColumnAsText},
        {"play", CommandText::tr("Play moves in a room drawn in text."),
         QList<Flag>{{"room-file", "FILE", adventure::roomLegend()}, distanceFlag()} + playerFlags() +
             QList<Flag>{{"keys", "N", CommandText::tr("Your keys.")},
                         {"bombs", "N", CommandText::tr("Your bombs.")},
                         {"eod", {}, CommandText::tr("You have the EOD Armor.")},
                         movesFlag(),
                         generatorFlag()},
         runPlay},
        {"replay",
         CommandText::tr("Play moves from a new game or a saved run."),
         {seedFlag(), {"run", "FILE", CommandText::tr("Or a saved run or replay.")}, movesFlag(), generatorFlag()},
         runReplay},
        {"survive", CommandText::tr("Fight generated rooms from the doorway."),
         playerFlags() << distanceFlag() << Flag{"rooms", "N", CommandText::tr("How many rooms to play.")}
                       << seedFlag() << elitesFlag(),
         runSurvive},
        {"autoplay",
         CommandText::tr("Let the bot play a new game without cheats."),
         {seedFlag(), {"turns", "N", CommandText::tr("Stop after this many turns.")}, generatorFlag()},
         runAutoplay},
    };
}

} // namespace tower
