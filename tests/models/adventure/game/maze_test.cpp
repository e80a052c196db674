#include "models/adventure/game/maze.h"
#include "models/adventure/game/room_text.h"
#include "tests/support/adventure.h"

#include <QRect>

#include <cmath>

namespace tower::adventure {

class MazeTest : public QObject {
    Q_OBJECT

    const GameRulesPtr m_rules = compiled<GameRules>(Rulebook::builtIn());

    /// Checks a room by its text alone. A mimic (M) stands where a chest (C) may, and an elite (L) where an enemy
    /// (E) may.
    static void verifyRoom(QStringList rows, Generator generator, int enemyCount) {
        QCOMPARE(rows.join("").count('E'), enemyCount);
        if (generator != Generator::First) {
            rows.replaceInStrings("M", "C").replaceInStrings("L", "E");
        }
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
        if (enemyCount > 0) {
            QVERIFY(rows.join("").contains('C'));
            // Later generators may block every chest.
            QVERIFY(generator != Generator::First || freeChests > 0);
        }
    }

private slots:
    void thousandsOfRoomsKeepEveryRule_data() { addGeneratorRows(); }

    void thousandsOfRoomsKeepEveryRule() {
        QFETCH(Generator, generator);
        Dice dice(7);
        for (int round = 0; round < 3000 && !QTest::currentTestFailed(); ++round) {
            const QPoint place = round == 0 ? QPoint(127, 127) : QPoint(dice.between(0, 255), dice.between(0, 255));
            const int distance = std::abs(place.x() - 127) + std::abs(place.y() - 127);
            verifyRoom(drawRoom(generateRoom(*m_rules, {dice.between(0, 1'000'000), generator}, place)), generator,
                       distance == 0 ? 0 : int(std::nearbyint((distance + 30) / 10.0)));
        }
    }

    // The files come from a separate implementation of the method in docs/files.md.
    void roomsArePinned() {
        QCOMPARE(drawRoom(generateRoom(*m_rules, {1, Generator::First}, {130, 127})).join('\n') + '\n',
                 QString(contentsOf(TOWER_TEST_DATA "/room-1-130-127.txt")));
        QCOMPARE(drawRoom(generateRoom(*m_rules, {20231208, Generator::First}, {27, 127})).join('\n') + '\n',
                 QString(contentsOf(TOWER_TEST_DATA "/room-20231208-27-127.txt")));
        QCOMPARE(roomText(generateRoom(*m_rules, {8, Generator::Second}, {240, 127})),
                 QString(contentsOf(TOWER_TEST_DATA "/room-8-240-127-generator-2.txt")));
    }

    void theStepsBuildTheSameRoom_data() { addGeneratorRows(); }

    void theStepsBuildTheSameRoom() {
        QFETCH(Generator, generator);
        std::vector<BuildStep> steps;
        const Room room = generateRoom(*m_rules, {5, generator}, {3, 200}, 0, &steps);
        QVERIFY(partlyBuilt(*m_rules, steps, steps.size()) == room);
        QCOMPARE(drawRoom(partlyBuilt(*m_rules, steps, 0)).join("").count('.'), 81 + 4);
        size_t longest = 0;
        for (size_t count = 1; steps[count - 1].kind <= BuildStep::Kind::Backtrack; ++count) {
            const std::vector<Spot> trail = trailAfter(steps, count);
            const Paths paths(partlyBuilt(*m_rules, steps, count), trail.front());
            QVERIFY(trail.back() == steps[count - 1].at);
            QCOMPARE(paths.route(trail.back()).size(), 2 * (trail.size() - 1));
            longest = std::max(longest, trail.size());
        }
        QVERIFY(longest > 10);
        QVERIFY(trailAfter(steps, steps.size()).empty());
    }
};

TOWER_SUITE(MazeTest)

} // namespace tower::adventure

#include "maze_test.moc"
