#include "app/commands/shared_flags.h"
#include "models/adventure/game/bot.h"
#include "models/adventure/game/game_setup.h"
#include "models/adventure/game/room_text.h"
#include "models/adventure/game/saved_run.h"
#include "models/adventure/game/turn.h"
#include "models/adventure/puzzle/puzzle.h"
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

QList<Flag> roomFlags() {
    return QList<Flag>{{"room-file", "FILE", adventure::roomLegend()}, distanceFlag()} + playerFlags() +
           QList<Flag>{{"keys", "N", CommandText::tr("Your keys.")},
                       {"bombs", "N", CommandText::tr("Your bombs.")},
                       {"eod", {}, CommandText::tr("You have the EOD Armor.")},
                       generatorFlag()};
}

adventure::Game readRoomGame(const Arguments& arguments, const RulebookPtr& book) {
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
    return {rules, adventure::gameIn(*rules, room, distance, hero, readGenerator(arguments))};
}

Table runPlay(const Arguments& arguments, const RulebookPtr& book) {
    const adventure::Game game = readRoomGame(arguments, book);
    return afterMoves(game, arguments.read("moves", adventure::readMoves));
}

Table runSolve(const Arguments& arguments, const RulebookPtr& book) {
    constexpr int largestLimit = 20'000'000;
    const adventure::Game game = readRoomGame(arguments, book);
    const adventure::Solution solution =
        adventure::solve(*game.rules, game.state, adventure::SolverGoal::WholeRoom,
                         arguments.countOr("positions", adventure::usualPositionLimit, 1, largestLimit));
    const auto ifSolved = [&](const Cell& cell) { return solution.isSolved ? cell : Cell(Missing{}); };
    Table table{"solve", CommandText::tr("The best way")};
    table.summary = {{"solved", CommandText::tr("Solved"), solution.isSolved},
                     {"damage", CommandText::tr("Hearts lost"), ifSolved(qint64(solution.damage))},
                     {"turns", CommandText::tr("Turns"), ifSolved(qint64(solution.turns()))},
                     {"moves", CommandText::tr("Moves"), ifSolved(Label{adventure::movesText(solution.moves)})},
                     {"proven", CommandText::tr("Proven"), solution.isProven}};
    table.notes += adventure::solutionText(solution);
    return table;
}

QDate readDay(const QString& text) {
    const QDate day = QDate::fromString(text.trimmed(), "yyyy-M-d");
    if (!day.isValid()) {
        throw InputError(Cause::Syntax, CommandText::tr("%1 is not a date such as 2026-12-31.").arg(quoted(text)));
    }
    return day;
}

Table runPuzzle(const Arguments& arguments, const RulebookPtr& /*book*/) {
    if (arguments.has("rules")) {
        arguments.warn()(
            CommandText::tr("The daily room is the same for everyone, so it uses the built-in rules."));
    }
    const QDate day = arguments.has("date") ? arguments.read("date", readDay) : QDate::currentDate();
    const adventure::Puzzle puzzle = adventure::makePuzzle(adventure::PuzzleId::ofDay(day));
    const adventure::Hero& hero = puzzle.hero;
    Table table{"puzzle", CommandText::tr("Daily room"), puzzle.room.height};
    table.addPlain("tiles", CommandText::tr("Tiles"), adventure::drawRoom(puzzle.room),
                   [](const QString& line) { return Label{line}; });
    table.summary = {{"date", CommandText::tr("Day"), Label{puzzle.id.key()}},
                     {"distance", CommandText::tr("Distance"), qint64(puzzle.distance)},
                     {"sword", CommandText::tr("Sword"), qint64(hero.sword)},
                     {"armor", CommandText::tr("Armor"), qint64(hero.armor)},
                     {"hearts", CommandText::tr("Hearts"), qint64(hero.hearts)},
                     {"keys", CommandText::tr("Keys"), qint64(hero.keys)},
                     {"bombs", CommandText::tr("Bombs"), qint64(hero.bombs)},
                     {"eod", CommandText::tr("EOD Armor"), hero[adventure::Item::EodArmor] > 0},
                     {"par_damage", CommandText::tr("Par in hearts lost"), qint64(puzzle.par.damage)},
                     {"par_turns", CommandText::tr("Par in turns"), qint64(puzzle.par.turns())},
                     {"moves", CommandText::tr("Moves"), Label{adventure::movesText(puzzle.par.moves)}}};
    return table;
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
        {"play", CommandText::tr("Play moves in a room drawn in text."), roomFlags() << movesFlag(), runPlay},
        {"solve", CommandText::tr("Find the way through a room that loses the fewest hearts."),
         roomFlags() << Flag{"positions", "N",
                             CommandText::tr("Try at most this many positions; %1 by default.")
                                 .arg(adventure::usualPositionLimit)},
         runSolve},
        {"puzzle",
         CommandText::tr("The daily room, with its par and its solution."),
         {{"date", "YYYY-MM-DD", CommandText::tr("The day; today by default.")}},
         runPuzzle},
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
