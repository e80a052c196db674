#include "models/adventure/doorway.h"
#include "models/adventure/game/bot.h"
#include "models/adventure/game/game_setup.h"
#include "models/adventure/game/narration.h"
#include "models/adventure/game/room_text.h"
#include "models/adventure/game/saved_run.h"
#include "models/adventure/game/turn.h"
#include "models/adventure/game/walking.h"
#include "tests/support/suite.h"

/// The second generator: chests and blocks by distance, elites and mimics.
class DeepRoomsTest : public QObject {
    Q_OBJECT

    const adventure::GameRulesPtr m_rules = compiled<adventure::GameRules>(Rulebook::builtIn());

    static QPoint placeAt(int distance) { return {127 + distance / 2, 127 + (distance + 1) / 2}; }
    static adventure::World second(qint64 seed) { return {seed, adventure::Generator::Second}; }

    /// In the doorway of the first world, from this seed on, whose room has that letter.
    adventure::GameState enteredWith(QChar letter, int distance, const adventure::Hero& hero,
                                     qint64 seed = 0) const {
        while (!adventure::roomText(adventure::generateRoom(*m_rules, second(seed), placeAt(distance)))
                    .contains(letter)) {
            ++seed;
        }
        return adventure::gameFrom(*m_rules, second(seed), placeAt(distance), adventure::Direction::Up, hero);
    }

    void play(adventure::GameState& state, const QString& moves) const {
        for (const adventure::Move move : adventure::readMoves(moves)) {
            adventure::advance(*m_rules, state, move);
        }
    }

    void fight(adventure::GameState& state) const {
        while (const auto move = adventure::holdGround(state)) {
            adventure::advance(*m_rules, state, *move);
        }
    }

    adventure::GameState reopened(const adventure::GameState& state) const {
        return adventure::runFromJson(Json::parse(adventure::runToJson({m_rules, state}).serialise()),
                                      Rulebook::builtIn())
            .state;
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
            const adventure::Room room = adventure::generateRoom(*m_rules, second(seed), placeAt(distance));
            const QString text = adventure::roomText(room);
            const qsizetype deadEnds = std::ranges::count_if(
                m_rules->primaryTiles, [&](adventure::Spot spot) { return room.wallsAround(spot) == 3; });
            const qsizetype chests = text.count('C') + text.count('M');
            const auto bound = [&](int index) {
                return expected[index] < 0 ? deadEnds : std::min<qsizetype>(deadEnds, expected[index]);
            };
            QVERIFY(chests >= bound(0) && chests <= bound(1));
            boundsMet << (chests == bound(0) ? "least" : "") << (chests == bound(1) ? "most" : "");
            QVERIFY(text.count('L') == 0 || text.count('L') == distance / 100 + 1);
            all += text;
        }
        QVERIFY(boundsMet.contains("least") && boundsMet.contains("most"));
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
            const adventure::Player player{
                dice.between(40, 99),
                std::min(99, m_rules->enemies.elites.at(distance).attack - dice.between(0, 20)),
                dice.between(1, 99), false};
            adventure::GameState state =
                enteredWith('L', distance, adventure::heroFrom(*m_rules, player), 1000LL * round);
            const qint64 expected = adventure::roomDamageWithElites(m_rules->enemies, player, distance).value();
            QCOMPARE(adventure::fightCost(*m_rules, state), expected);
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
        adventure::GameState state = enteredWith('L', 90, {99, 99, 99});
        const adventure::Grid<adventure::Tile> tiles = state.room.tiles;
        int met = 0;
        for (int entry = 0; entry < 1000; ++entry) {
            play(state, "ws");
            met += state.has(adventure::EnemyKind::Elite) ? 1 : 0;
        }
        QVERIFY(met > 25 && met < 80 && state.room.tiles == tiles);
    }

    void oneOrdinaryEnemyInFourDropsAKey() {
        qint64 kills = 0;
        qint64 keys = 0;
        for (int seed = 0; seed < 300; ++seed) {
            adventure::GameState state =
                adventure::gameFrom(*m_rules, second(seed), placeAt(70), adventure::Direction::Up, {99, 99, 99});
            fight(state);
            kills += state.stats.kills;
            keys += state.hero.keys;
        }
        QVERIFY(kills == 3000 && std::abs(keys - 750) < 95);
    }

    void aMimicShowsItselfWhenTouchedAndStrikesFirst() {
        // At distance 120 it has health 40, armor 21 and attack 57.
        adventure::GameState state =
            adventure::gameIn(*m_rules, adventure::readRoom("@M"), 120, {50, 41, 50}, adventure::Generator::Second);
        QVERIFY(state.enemies.empty() && adventure::movesToChest(state) == adventure::readMoves("d"));
        QCOMPARE(adventure::mimicCost(*m_rules, state), 14);
        play(state, "d");
        QVERIFY(state.enemies.at(0).health == 40 && state.hero.hearts == 43 && reopened(state) == state);
        play(state, "dd");
        QVERIFY(state.enemies.empty() && state.hero.hearts == 36 && state.stats.roomsCleared == 1);
    }

    void aMimicThatWasLeftAliveIsAChestAgain() {
        adventure::GameState state = enteredWith('M', 110, {99, 20, 99, 99, 99});
        state.hero[adventure::Item::EodArmor] = 1;
        adventure::Bot bot;
        for (int turns = 0; !state.has(adventure::EnemyKind::Mimic);) {
            adventure::advance(*m_rules, state, bot.next(*m_rules, state).value());
            QVERIFY(++turns < 100'000);
        }
        QVERIFY(reopened(state) == state);
        const adventure::Spot lair = state.enemies.back().lair;
        adventure::GameState left = state;
        adventure::enterRoom(*m_rules, left, left.place, adventure::Direction::Up);
        QCOMPARE(left.room.tiles[lair], adventure::Tile::Mimic);
        const int chests = state.stats.chests;
        fight(state);
        QCOMPARE(state.stats.chests, chests + 1);
        adventure::enterRoom(*m_rules, state, state.place, adventure::Direction::Up);
        QVERIFY(state.room.tiles[lair] == adventure::Tile::Floor && reopened(state) == state);
    }

    void theBotStepsBackFromElitesThatItCannotBeat() {
        for (qint64 seed = 0; seed < 2000; seed += 100) {
            // At distance 82 an elite hits for 48, and takes two blows.
            adventure::GameState state = enteredWith('L', 82, {10, 39, 33}, seed);
            QVERIFY(reopened(state) == state);
            adventure::Bot bot;
            while (!state.enemies.empty()) {
                adventure::advance(*m_rules, state, bot.next(*m_rules, state).value());
            }
            QVERIFY(state.hero.hearts == 10 && state.distance == 82);
        }
    }

    void aDoorWarnsOfElites() {
        const adventure::GameState state =
            adventure::gameFrom(*m_rules, second(1), placeAt(79), adventure::Direction::Down, {30, 39, 32});
        VERIFY_CONTAINS(
            adventure::doorText(state, adventure::outlookOf(*m_rules, state, adventure::Direction::Down)),
            "With elites, which we assume in 5% of rooms, it costs 16 hearts");
        QVERIFY(!adventure::doorText(state, adventure::outlookOf(*m_rules, state, adventure::Direction::Up))
                     .contains("elites"));
    }

    void aDeathNamesItsCauseAndItsRoomCanBeTriedAgain() {
        const adventure::GameState entered = enteredWith('L', 80, {10, 39, 32});
        adventure::GameState state = entered;

        fight(state);
        VERIFY_CONTAINS(adventure::deathText({m_rules, reopened(state)}),
                        "An elite hit you for 16 damage, when you had 10 hearts left.");
        const adventure::GameState again = adventure::withRoomRetried(*m_rules, reopened(state));
        QVERIFY(again.enemies == entered.enemies && again.at == entered.at && again.hero.hearts == 10);
        adventure::GameState careless = adventure::gameIn(*m_rules, adventure::readRoom("@"), 1, {3, 7, 0, 0, 1});
        play(careless, "q...");
        VERIFY_CONTAINS(adventure::deathText({m_rules, careless}), "Your own bomb hit you for 7");
    }
};

TOWER_SUITE(DeepRoomsTest)
#include "deep_rooms_test.moc"
