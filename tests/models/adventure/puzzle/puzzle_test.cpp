#include "models/adventure/game/room_text.h"
#include "models/adventure/puzzle/puzzle_records.h"
#include "tests/support/exhaustive_room.h"
#include "tests/support/suite.h"

namespace tower::adventure {

class PuzzleTest : public QObject {
    Q_OBJECT

    static QString lineOf(const Puzzle& puzzle) {
        return QString("%1 %2 %3 %4")
            .arg(puzzle.id.key(), drawRoom(puzzle.room).join('/'))
            .arg(puzzle.par.damage)
            .arg(puzzle.par.turns());
    }

private slots:
    /// These are what players have been given. A change here would give them different rooms on the same day.
    void publishedDaysStayAsTheyAre() {
        for (const QString& line :
             QString(contentsOf(TOWER_TEST_DATA "/daily-rooms.txt")).split('\n', Qt::SkipEmptyParts)) {
            QCOMPARE(lineOf(makePuzzle(PuzzleId::ofDay(QDate::fromString(line.left(10), Qt::ISODate)))), line);
        }
    }

    void parIsTheBestThereIsAndBeatsTheDoorway() {
        for (const PuzzleId id :
             {PuzzleId::ofDay({2027, 1, 4}), PuzzleId::ofDay({2027, 1, 5}), PuzzleId{PuzzleId::Kind::Easy, 1},
              PuzzleId{PuzzleId::Kind::Lesson, 2}, PuzzleId{PuzzleId::Kind::Lesson, 3}}) {
            const Puzzle puzzle = makePuzzle(id);
            Game game = puzzle.game();
            QCOMPARE(bestByExhaustion(*game.rules, game.state).value(),
                     (std::pair<qint64, qint64>(puzzle.par.damage, puzzle.par.turns())));
            game.state.hero.bombs = 0;
            QVERIFY(bestByExhaustion(*game.rules, game.state).value().first > puzzle.par.damage);
        }
    }

    void starsFollowPar() {
        Puzzle puzzle;
        puzzle.id = PuzzleId::ofDay({2027, 1, 4});
        puzzle.par = {true, 4, readMoves("dddddd")};
        const auto resultFor = [&](int turns, int lost) {
            return resultOf(puzzle, {.turns = turns, .heartsLost = lost}, true, {2027, 1, 4});
        };
        QCOMPARE(resultFor(5, 5).stars, 1);
        QCOMPARE(resultFor(6, 4).stars, 3);
        QCOMPARE(shareText(puzzle, resultFor(7, 4), 3), "Tower Companion, 2027-01-04 ★★☆ · 4 hearts lost (par 4) · "
                                                        "7 turns (par 6) · with help · 3 days in a row");
    }

    void aStreakCountsDaysClearedOnTheirDay() {
        PuzzleRecords records =
            PuzzleRecords::fromJson(Json::parse(contentsOf(TOWER_TEST_DATA "/saved/0.2.0/puzzles.json")));
        QVERIFY(records.hadHelp(PuzzleId::ofDay({2026, 12, 28})));
        QVERIFY(!records.hadHelp(PuzzleId::ofDay({2026, 12, 27})));
        QCOMPARE(records.streak({2026, 12, 31}), 2);
        QCOMPARE(records.streak({2027, 1, 1}), 2);
        QCOMPARE(records.streak({2027, 1, 2}), 0);
        records.add({"2026-12-29", 3, 3, 20, false, false});
        records.add({"2026-12-30", 3, 3, 20, false, false});
        records.add({"2026-12-31", 1, 9, 20, false, false});
        QCOMPARE(records.longestStreak(), 2);
        QCOMPARE(records.find(PuzzleId::ofDay({2026, 12, 30}))->stars, 3);
        QCOMPARE(records.find(PuzzleId::ofDay({2026, 12, 31}))->stars, 2);
        QCOMPARE(records.firstOpen(PuzzleId::Kind::Easy).number, 2);
    }
};

TOWER_SUITE(PuzzleTest)

} // namespace tower::adventure

#include "puzzle_test.moc"
