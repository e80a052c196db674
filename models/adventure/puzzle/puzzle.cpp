#include "models/adventure/puzzle/puzzle.h"

#include "models/adventure/game/game_setup.h"
#include "models/adventure/game/room_text.h"
#include "models/adventure/puzzle/puzzle_rooms.h"
#include "models/common/text.h"
#include "models/report/table.h"

#include <QLocale>

namespace tower::adventure {
namespace {

// At this distance an enemy has 8 health, 2 armor and 8 attack. So this sword strikes for 3 and blasts for 5 or 3,
// and this armor lets one heart through.
constexpr int puzzleDistance = 19;
constexpr Hero puzzleHero{.hearts = 10, .sword = 5, .armor = 7};
constexpr int doorwayHearts = 2;

/// These are the rooms of Monday to Sunday.
constexpr std::array<RoomRecipe, 7> week{{
    {.width = 7, .height = 7, .enemies = 3, .bombs = 1, .chests = 1},
    {.width = 9, .height = 7, .enemies = 3, .bombs = 1, .chests = 1, .gates = 1},
    {.width = 9, .height = 7, .enemies = 4, .bombs = 2, .chests = 1, .gates = 1},
    {.width = 9, .height = 9, .enemies = 4, .bombs = 2, .chests = 1, .gates = 1, .rocks = 1},
    {.width = 9, .height = 9, .enemies = 5, .bombs = 2, .chests = 2, .gates = 1, .rocks = 1},
    {.width = 11, .height = 9, .enemies = 6, .bombs = 2, .chests = 2, .gates = 1, .rocks = 1},
    {.width = 9, .height = 9, .enemies = 7, .bombs = 3, .chests = 1, .gates = 1, .rocks = 1},
}};

const RoomRecipe& recipeFor(PuzzleId id) {
    constexpr std::array daysOfDifficulties{Qt::Tuesday, Qt::Thursday, Qt::Saturday};
    const int day =
        id.kind == PuzzleId::Kind::Day
            ? id.day().dayOfWeek()
            : rowOf(daysOfDifficulties, static_cast<int>(id.kind) - static_cast<int>(PuzzleId::Kind::Easy));
    return rowOf(week, day - 1);
}

Puzzle unsolved(PuzzleId id, const Room& room, int keys, int bombs) {
    Puzzle puzzle{id, room, puzzleDistance, puzzleHero, {}};
    puzzle.hero.keys = keys;
    puzzle.hero.bombs = bombs;
    return puzzle;
}

Puzzle lessonPuzzle(PuzzleId id) {
    struct Lesson {
        const char* room;
        int keys;
        int bombs;
        QString text;
    };
    const std::array<Lesson, lessonCount> lessons{{
        {"#######\n#..E..#\n#.....#\n@....E#\n#.....#\n#.E..C#\n#######\n", 0, 0,
         AdventureText::tr(
             "Wait in the door, where only one can reach you. An enemy that steps up has used its "
             "turn, so you strike first. Each takes three strikes and costs you two hearts. Then open the chest.")},
        {"###########\n@.......EEE\n###########\n", 0, 1,
         AdventureText::tr("A bomb goes off in the third turn after you place it. Walk towards them, place it, and "
                           "back away two steps. Time it so that it blasts all three.")},
        {"#########\n@..G..EE#\n###.###.#\n#C.....E#\n#########\n", 1, 1,
         AdventureText::tr(
             "A gate holds enemies back until you unlock it, or a blast breaks it. So you choose when "
             "the fight begins. Where should the bomb lie by then?")},
    }};
    const Lesson& lesson = lessons.at(static_cast<size_t>(id.number - 1));
    Puzzle puzzle = unsolved(id, readRoom(lesson.room), lesson.keys, lesson.bombs);
    const Game game = puzzle.game();
    puzzle.par = solve(*game.rules, game.state);
    puzzle.lesson = lesson.text;
    return puzzle;
}

/// Returns the par if the room is worth playing: its bombs save two hearts each, none can be spared, and it is
/// neither over at once nor a long walk.
std::optional<Solution> parIfGood(const Puzzle& puzzle) {
    constexpr int mostPositions = 15'000;
    constexpr int fewestTurns = 15;
    constexpr int mostTurns = 60;
    Game game = puzzle.game();
    Hero& hero = game.state.hero;
    const int worstPar = doorwayHearts * (static_cast<int>(puzzle.room.enemies.size()) - hero.bombs);
    // With only these hearts the solver drops a worse line at once, which turns a poor room down quickly.
    hero.hearts = std::min(hero.hearts, worstPar + 1);
    const Solution par = solve(*game.rules, game.state, SolverGoal::WholeRoom, mostPositions);
    if (!par.isSolved || !par.isProven || par.turns() < fewestTurns || par.turns() > mostTurns) {
        return std::nullopt;
    }
    hero.hearts = par.damage + 1;
    --hero.bombs;
    const Solution withOneBombLess = solve(*game.rules, game.state, SolverGoal::WholeRoom, mostPositions);
    return withOneBombLess.isProven && !withOneBombLess.isSolved ? std::optional(par) : std::nullopt;
}

} // namespace

QString PuzzleId::key() const {
    static const QStringList names{{}, "lesson", "easy", "medium", "hard"};
    return kind == Kind::Day ? day().toString(Qt::ISODate)
                             : QString("%1-%2").arg(names.at(static_cast<int>(kind))).arg(number);
}

QString PuzzleId::title() const {
    const QStringList titles{{},
                             AdventureText::tr("Lesson %1"),
                             AdventureText::tr("Easy room %1"),
                             AdventureText::tr("Medium room %1"),
                             AdventureText::tr("Hard room %1")};
    return kind == Kind::Day ? QLocale().toString(day(), QLocale::LongFormat)
                             : titles.at(static_cast<int>(kind)).arg(number);
}

Game Puzzle::game() const {
    const GameRulesPtr rules = compiled<GameRules>(Rulebook::builtIn());
    return {rules, gameIn(*rules, room, distance, hero, Generator::Second)};
}

Puzzle makePuzzle(PuzzleId id) {
    if (id.kind == PuzzleId::Kind::Lesson) {
        return lessonPuzzle(id);
    }
    const RoomRecipe& recipe = recipeFor(id);
    Random random = Random(static_cast<quint64>(id.number)).fork(static_cast<quint64>(id.kind));
    while (true) {
        if (const auto room = drawPuzzleRoom(recipe, random)) {
            Puzzle puzzle = unsolved(id, *room, recipe.gates, recipe.bombs);
            if (auto par = parIfGood(puzzle)) {
                puzzle.par = std::move(*par);
                return puzzle;
            }
        }
    }
}

} // namespace tower::adventure
