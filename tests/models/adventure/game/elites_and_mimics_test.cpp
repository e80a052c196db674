#include "models/adventure/doorway.h"
#include "models/adventure/game/bot.h"
#include "models/adventure/game/game_setup.h"
#include "models/adventure/game/narration.h"
#include "models/adventure/game/room_text.h"
#include "models/adventure/game/saved_run.h"
#include "models/adventure/game/turn.h"
#include "models/adventure/game/walking.h"
#include "tests/support/suite.h"

namespace tower::adventure {

/// The second generator: chests and blocks by distance, elites and mimics.
class ElitesAndMimicsTest : public QObject {
    Q_OBJECT

    const GameRulesPtr m_rules = compiled<GameRules>(Rulebook::builtIn());

    static QPoint placeAt(int distance) { return {127 + distance / 2, 127 + (distance + 1) / 2}; }

    static World second(qint64 seed) { return {seed, Generator::Second}; }

    /// In the doorway of the first world, from this seed on, whose room has that letter.
    GameState enteredWith(QChar letter, int distance, const Hero& hero, qint64 seed = 0) const {
        while (!roomText(generateRoom(*m_rules, second(seed), placeAt(distance))).contains(letter)) {
            ++seed;
        }
        return gameFrom(*m_rules, second(seed), placeAt(distance), Direction::Up, hero);
    }

    void play(GameState& state, const QString& moves) const {
        for (const Move move : readMoves(moves)) {
            advance(*m_rules, state, move);
        }
    }

    void fight(GameState& state) const {
        while (const auto move = doorwayMove(state)) {
            advance(*m_rules, state, *move);
        }
    }

    GameState reopened(const GameState& state) const {
        return runFromJson(Json::parse(runToJson({m_rules, state}).serialise()), Rulebook::builtIn()).state;
    }

private slots:
    void roomsFollowTheirDistance_data() {
        // Least and most chests (-1 for every dead end), then in percent: blocked, rocks among those, mimics, rooms
        // with elites.
        QTest::addColumn<QList<int>>("expected");
        QTest::newRow("1") << QList{1, 1, 32, 0, 0, 0};
        QTest::newRow("4") << QList{2, 2, 32, 0, 0, 0};
        QTest::newRow("5") << QList{2, 3, 32, 0, 0, 0};
        QTest::newRow("15") << QList{2, 4, 32, 0, 0, 0};
        QTest::newRow("16") << QList{3, 6, 65, 20, 0, 0};
        QTest::newRow("79") << QList{4, -1, 65, 20, 0, 0};
        QTest::newRow("100") << QList{4, -1, 100, 50, 0, 5};
        QTest::newRow("128") << QList{4, -1, 100, 100, 13, 5};
        QTest::newRow("200") << QList{-1, -1, 100, 100, 35, 5};
    }

    void roomsFollowTheirDistance() {
        QFETCH(QList<int>, expected);
        const int distance = QByteArray(QTest::currentDataTag()).toInt();
        constexpr int rooms = 2000;
        QString all;
        QSet<QString> boundsMet;
        for (int seed = 0; seed < rooms; ++seed) {
            const Room room = generateRoom(*m_rules, second(seed), placeAt(distance));
            const QString text = roomText(room);
            const qsizetype deadEnds = std::ranges::count_if(
                m_rules->primaryTiles, [&](Spot spot) { return room.wallsAround(spot) == 3; });
            const qsizetype chests = text.count('C') + text.count('M');
            const auto bound = [&](int index) {
                return expected[index] < 0 ? deadEnds : std::min<qsizetype>(deadEnds, expected[index]);
            };
            QVERIFY(chests >= bound(0));
            QVERIFY(chests <= bound(1));
            boundsMet << (chests == bound(0) ? "least" : "") << (chests == bound(1) ? "most" : "");
            QVERIFY(text.count('L') == 0 || text.count('L') == distance / 100 + 1);
            all += text;
        }
        QVERIFY(boundsMet.contains("least"));
        QVERIFY(boundsMet.contains("most"));
        const auto isNear = [](qsizetype part, qsizetype whole, int percent) {
            return percent % 100 == 0 ? 100 * part == percent * whole
                                      : std::abs(100 * part - percent * whole) < (percent == 5 ? 2 : 4) * whole;
        };
        const qsizetype chests = all.count('C') + all.count('M');
        QVERIFY(isNear(all.count('G') + all.count('R'), chests, expected[2]));
        QVERIFY(isNear(all.count('R'), all.count('G') + all.count('R'), expected[3]));
        QVERIFY(isNear(all.count('M'), chests, expected[4]));
        QVERIFY(isNear(all.count('L') / (distance / 100 + 1), rooms, expected[5]));
    }

    void playedEliteRoomsCostWhatTheCalculatorSays() {
        Dice dice(18);
        int survived = 0;
        for (int round = 0; round < 200; ++round) {
            const int distance = dice.between(80, round % 2 == 0 ? 130 : 256);
            const Player player{dice.between(40, 99),
                                std::min(99, m_rules->enemies.elites.at(distance).attack - dice.between(0, 20)),
                                dice.between(1, 99), false};
            GameState state = enteredWith('L', distance, heroFrom(*m_rules, player), 1000LL * round);
            const qint64 expected = roomDamageWithElites(m_rules->enemies, player, distance).value();
            QCOMPARE(fightCost(*m_rules, state), expected);
            fight(state);
            QCOMPARE(state.stats.heartsLost, std::min<qint64>(expected, player.hearts));
            if (state.isAlive()) {
                QCOMPARE(state.hero.bombs, distance / 100 + 1);
                survived += expected > 0 ? 1 : 0;
            }
        }
        QVERIFY(survived > 50);
    }

    void elitesAreRolledOnEachEntryAndTheRestStays() {
        GameState state = enteredWith('L', 90, {99, 99, 99});
        const Grid<Tile> tiles = state.room.tiles;
        int met = 0;
        for (int entry = 0; entry < 1000; ++entry) {
            play(state, "ws");
            met += state.has(EnemyKind::Elite) ? 1 : 0;
        }
        QVERIFY(met > 25);
        QVERIFY(met < 80);
        QVERIFY(state.room.tiles == tiles);
    }

    void oneOrdinaryEnemyInFourDropsAKey() {
        qint64 kills = 0;
        qint64 keys = 0;
        for (int seed = 0; seed < 300; ++seed) {
            GameState state = gameFrom(*m_rules, second(seed), placeAt(70), Direction::Up, {99, 99, 99});
            fight(state);
            kills += state.stats.kills;
            keys += state.hero.keys;
        }
        QCOMPARE(kills, 3000);
        QVERIFY(std::abs(keys - 750) < 95);
    }

    void aMimicShowsItselfWhenTouchedAndStrikesFirst() {
        // At distance 120 it has health 40, armor 21 and attack 57.
        GameState state = gameIn(*m_rules, readRoom("@M"), 120, {50, 41, 50}, Generator::Second);
        QVERIFY(state.enemies.empty());
        QVERIFY(movesToChest(state) == readMoves("d"));
        QCOMPARE(mimicCost(*m_rules, state), 14);
        play(state, "d");
        QCOMPARE(state.enemies.at(0).health, 40);
        QCOMPARE(state.hero.hearts, 43);
        QVERIFY(reopened(state) == state);
        play(state, "dd");
        QVERIFY(state.enemies.empty());
        QCOMPARE(state.hero.hearts, 36);
        QCOMPARE(state.stats.roomsCleared, 1);
    }

    void aMimicThatWasLeftAliveIsAChestAgain() {
        GameState state = enteredWith('M', 110, {99, 20, 99, 99, 99});
        state.hero[Item::EodArmor] = 1;
        Bot bot;
        for (int turns = 0; !state.has(EnemyKind::Mimic);) {
            advance(*m_rules, state, bot.next(*m_rules, state).value());
            QVERIFY(++turns < 100'000);
        }
        QVERIFY(reopened(state) == state);
        const Spot chestTile = state.enemies.back().chestTile;
        GameState left = state;
        enterRoom(*m_rules, left, left.place, Direction::Up);
        QCOMPARE(left.room.tiles[chestTile], Tile::Mimic);
        const int chests = state.stats.chests;
        fight(state);
        QCOMPARE(state.stats.chests, chests + 1);
        enterRoom(*m_rules, state, state.place, Direction::Up);
        QCOMPARE(state.room.tiles[chestTile], Tile::Floor);
        QVERIFY(reopened(state) == state);
    }

    void theBotStepsBackFromElitesThatItCannotBeat() {
        for (qint64 seed = 0; seed < 2000; seed += 100) {
            // At distance 82 an elite hits for 48, and takes two blows.
            GameState state = enteredWith('L', 82, {10, 39, 33}, seed);
            QVERIFY(reopened(state) == state);
            Bot bot;
            while (!state.enemies.empty()) {
                advance(*m_rules, state, bot.next(*m_rules, state).value());
            }
            QCOMPARE(state.hero.hearts, 10);
            QCOMPARE(state.distance, 82);
        }
    }

    void aDoorWarnsOfElites() {
        const GameState state = gameFrom(*m_rules, second(1), placeAt(79), Direction::Down, {30, 39, 32});
        VERIFY_CONTAINS(doorText(state, outlookOf(*m_rules, state, Direction::Down)),
                        "With elites it costs 16 hearts");
        QVERIFY(!doorText(state, outlookOf(*m_rules, state, Direction::Up)).contains("elites"));
    }

    void aDeathNamesItsCauseAndItsRoomCanBeTriedAgain() {
        const GameState entered = enteredWith('L', 80, {10, 39, 32});
        GameState state = entered;

        fight(state);
        VERIFY_CONTAINS(deathText({m_rules, reopened(state)}),
                        "An elite hit you for 16 damage, when you had 10 hearts left.");
        const GameState again = withRoomRetried(*m_rules, reopened(state));
        QVERIFY(again.enemies == entered.enemies);
        QVERIFY(again.at == entered.at);
        QCOMPARE(again.hero.hearts, 10);
        GameState careless = gameIn(*m_rules, readRoom("@"), 1, {3, 7, 0, 0, 1});
        play(careless, "q...");
        VERIFY_CONTAINS(deathText({m_rules, careless}), "Your own bomb hit you for 7");
    }
};

TOWER_SUITE(ElitesAndMimicsTest)

} // namespace tower::adventure

#include "elites_and_mimics_test.moc"
