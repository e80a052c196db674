#include "models/adventure/doorway.h"
#include "models/adventure/game/bot.h"
#include "models/adventure/game/game_setup.h"
#include "tests/support/suite.h"

#include <numeric>

namespace tower::adventure {

class DoorwayTest : public QObject {
    Q_OBJECT

    const RulebookPtr m_book = Rulebook::builtIn();
    const GameRulesPtr m_rules = compiled<GameRules>(m_book);

private slots:
    void playedRoomsCostWhatTheDoorwayFormulaSays() {
        Dice dice(8);
        for (int round = 0; round < 400; ++round) {
            const int distance = dice.between(1, 256);
            const int attack = m_rules->enemies.at(distance).attack;
            const Player player{dice.between(1, 99),
                                round % 4 == 0 ? dice.between(0, 99) : std::max(0, attack - dice.between(0, 3)),
                                dice.between(1, 99), round % 5 == 0};
            const auto expected = roomDamage(m_rules->enemies, player, distance);
            const SurvivalResult result = survive(*m_rules, heroFrom(*m_rules, player), distance, 3, round);
            const bool survives = expected && *expected < player.hearts;
            QCOMPARE(result.cleared, survives ? 3 : 0);
            QCOMPARE(result.damage, survives ? 3 * *expected : 0);
            QCOMPARE(result.died, survives || attack <= player.armor ? 0 : 3);
        }
    }

    void roomsWithElitesCostWhatTheDoorwayFormulaSays() {
        Dice dice(25);
        int survived = 0;
        for (int round = 0; round < 200; ++round) {
            const int distance = dice.between(70, 130);
            const Player player{dice.between(5, 99), dice.between(30, 99), dice.between(1, 99)};
            const auto expected = roomDamageWithElites(m_rules->enemies, player, distance);
            const SurvivalResult result = survive(*m_rules, heroFrom(*m_rules, player), distance, 3, round, true);
            const bool survives = expected && *expected < player.hearts;
            QCOMPARE(result.cleared, survives ? 3 : 0);
            QCOMPARE(result.damage, survives ? 3 * *expected : 0);
            survived += survives ? 1 : 0;
        }
        QVERIFY(survived > 20);
        QVERIFY(survived < 180);
    }

    void theDoorwayFormulaEqualsAFightBlowByBlow() {
        const EnemyRulesPtr rules = compiled<EnemyRules>(m_book);
        Dice dice(3);
        for (int round = 0; round < 300; ++round) {
            const Player player{dice.between(21, 99), dice.between(0, 99), 1};
            const int distance = dice.between(1, 256);
            const EnemyStats& enemy = rules->at(distance);
            qint64 lost = 0;
            for (int met = 0; met < enemy.count; ++met) {
                for (int health = enemy.health; (health -= player.sword - enemy.armor) > 0;) {
                    lost += std::max(0, enemy.attack - player.armor);
                }
            }
            QCOMPARE(roomDamage(*rules, player, distance), lost);
        }
    }

    void aTripAddsItsRoomsAndEndsAtOneThatCannotBeCleared() {
        // Sword 1 meets armor 1 at distance 7, since 0.56 rounds up. Room 2 is 3 enemies * 1 extra hit * 1 attack.
        const Trip trip(compiled<EnemyRules>(m_book), {1, 0, 10});
        QCOMPARE(trip.damageUpTo(2), 3);
        QCOMPARE(trip.damageUpTo(3), 3 + 6);
        QCOMPARE(trip.endurance(), 3);
        QVERIFY(trip.damageUpTo(6));
        QVERIFY(!trip.damageIn(7));
        QVERIFY(!trip.damageUpTo(7));
        QVERIFY(!trip.damageUpTo(200));
    }
};

TOWER_SUITE(DoorwayTest)

} // namespace tower::adventure

#include "doorway_test.moc"
