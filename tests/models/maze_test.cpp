#include "models/adventure/game/maze.h"
#include "models/adventure/game/room_text.h"
#include "tests/support/suite.h"

#include <QRect>

#include <cmath>

class MazeTest : public QObject {
    Q_OBJECT

    const adventure::GameRulesPtr m_rules = compiled<adventure::GameRules>(Rulebook::builtIn());

    /// Checks a room by its text alone.
    static void verifyRoom(const QStringList& rows, int enemyCount) {
        const QList<QPoint> sides{{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
        const QList<QPoint> doors{{9, 0}, {9, 18}, {0, 9}, {18, 9}};
        const auto at = [&](QPoint p) {
            return QRect(0, 0, 19, 19).contains(p) ? rows[p.y()][p.x()].toLatin1() : '#';
        };
        const auto around = [&](QPoint p, char tile) {
            return std::count_if(sides.begin(), sides.end(), [&](QPoint s) { return at(p + s) == tile; });
        };
        int open = 0;
        int links = 0;
        int freeChests = 0;
        for (int index = 0; index < 19 * 19; ++index) {
            const QPoint p(index % 19, index / 19);
            const bool primary = p.x() % 2 == 1 && p.y() % 2 == 1;
            const bool edge = p.x() % 18 == 0 || p.y() % 18 == 0;
            QVERIFY(!edge || (at(p) == '.') == doors.contains(p));
            QVERIFY(primary ? at(p) != '#' : at(p) != 'C' && at(p) != 'E');
            QVERIFY(p.x() % 2 == 1 || p.y() % 2 == 1 || at(p) == '#');
            QVERIFY(at(p) != 'C' || around(p, '#') == 3);
            QVERIFY((at(p) != 'G' && at(p) != 'R') || around(p, 'C') == 1);
            for (const QPoint door : doors) {
                QVERIFY(at(p) != 'E' || (p - door).manhattanLength() >= 5);
            }
            open += at(p) != '#' ? 1 : 0;
            links += at(p) != '#' ? 4 - int(around(p, '#')) : 0;
            freeChests += at(p) == 'C' && around(p, '.') == 1 ? 1 : 0;
        }
        // Connected, with one link fewer than tiles: a perfect maze.
        QList<QPoint> reached{doors[0]};
        std::array<bool, size_t(19) * 19> seen{};
        seen[9] = true;
        for (qsizetype next = 0; next < reached.size(); ++next) {
            for (const QPoint side : sides) {
                if (const QPoint p = reached[next] + side;
                    at(p) != '#' && !std::exchange(seen[size_t(p.y()) * 19 + size_t(p.x())], true)) {
                    reached += p;
                }
            }
        }
        QCOMPARE(reached.size(), open);
        QCOMPARE(links / 2, open - 1);
        QCOMPARE(rows.join("").count('E'), enemyCount);
        QVERIFY(enemyCount == 0 || freeChests > 0);
    }

private slots:
    void theGeneratorIsSplitMix64() {
        // The reference implementation's first outputs for this seed.
        Random random(1234567);
        QCOMPARE(random.next(), 6457827717110365317ULL);
        QCOMPARE(random.next(), 3203168211198807973ULL);
        QCOMPARE(random.below(1000), int(9817491932198370423ULL / 18446744073709551ULL));
    }

    void thousandsOfRoomsKeepEveryRule() {
        Dice dice(7);
        for (int round = 0; round < 3000 && !QTest::currentTestFailed(); ++round) {
            const QPoint place = round == 0 ? QPoint(127, 127) : QPoint(dice.between(0, 255), dice.between(0, 255));
            const int distance = std::abs(place.x() - 127) + std::abs(place.y() - 127);
            verifyRoom(adventure::drawRoom(adventure::generateRoom(
                           *m_rules, {dice.between(0, 1'000'000), adventure::Generator::First}, place)),
                       distance == 0 ? 0 : int(std::nearbyint((distance + 30) / 10.0)));
        }
    }

    // The files come from a separate implementation of the method in docs/files.md.
    void roomsArePinned() {
        QCOMPARE(
            adventure::drawRoom(adventure::generateRoom(*m_rules, {1, adventure::Generator::First}, {130, 127}))
                    .join('\n') +
                '\n',
            QString(contentsOf(TOWER_TEST_DATA "/room-1-130-127.txt")));
        QCOMPARE(adventure::drawRoom(
                     adventure::generateRoom(*m_rules, {20231208, adventure::Generator::First}, {27, 127}))
                         .join('\n') +
                     '\n',
                 QString(contentsOf(TOWER_TEST_DATA "/room-20231208-27-127.txt")));
        QCOMPARE(
            adventure::roomText(adventure::generateRoom(*m_rules, {8, adventure::Generator::Second}, {240, 127})),
            QString(contentsOf(TOWER_TEST_DATA "/room-8-240-127-generator-2.txt")));
    }

    void theStepsBuildTheSameRoom() {
        std::vector<adventure::BuildStep> steps;
        const adventure::Room room =
            adventure::generateRoom(*m_rules, {5, adventure::Generator::Second}, {3, 200}, 0, &steps);
        QVERIFY(adventure::partlyBuilt(*m_rules, steps, steps.size()) == room);
        QCOMPARE(adventure::drawRoom(adventure::partlyBuilt(*m_rules, steps, 0)).join("").count('.'), 81 + 4);
        size_t longest = 0;
        for (size_t count = 1; steps[count - 1].kind <= adventure::BuildStep::Kind::Backtrack; ++count) {
            const std::vector<adventure::Spot> trail = adventure::trailAfter(steps, count);
            const adventure::Paths paths(adventure::partlyBuilt(*m_rules, steps, count), trail.front());
            QVERIFY(trail.back() == steps[count - 1].at);
            QCOMPARE(paths.route(trail.back()).size(), 2 * (trail.size() - 1));
            longest = std::max(longest, trail.size());
        }
        QVERIFY(longest > 10 && adventure::trailAfter(steps, steps.size()).empty());
    }

    void readsRoomsAsPeopleSaveThem() {
        const QStringList clean{"#####", "#@EC#", "#GRL#", "#M..#"};
        QCOMPARE(adventure::drawRoom(adventure::readRoom("\n```\n  #####  \n  #@ec#\t\n  #GRl#\n#m..#\n```\n\n")),
                 clean);
        VERIFY_CONTAINS(refusal([] { adventure::readRoom("###\n#@\n###"); }), "line 2: This row has 2 tiles");
        VERIFY_CONTAINS(refusal([] { adventure::readRoom("###\n#X#"); }), "line 2: column 2: \"X\" is not a tile");
        VERIFY_CONTAINS(refusal([] { adventure::readRoom("@.\n.@"); }),
                        "line 2: column 2: This is a second player");
        VERIFY_CONTAINS(refusal([] { adventure::readRoom(QString("..\n").repeated(32)); }),
                        "line 32: A room can be at most");
        VERIFY_CONTAINS(refusal([] { adventure::readRoom(" \n"); }), "empty");
    }
};

TOWER_SUITE(MazeTest)
#include "maze_test.moc"
