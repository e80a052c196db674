#include "models/adventure/cheats_report.h"
#include "models/adventure/doorway.h"
#include "models/adventure/enemies_report.h"
#include "models/adventure/route/route_report.h"
#include "models/neutral/reports/neutral_report.h"
#include "models/neutral/reports/now_report.h"
#include "models/neutral/reports/prestige_report.h"
#include "models/neutral/rules/sphere_rewards.h"
#include "models/profile/profile.h"
#include "tests/support/suite.h"

class SubjectsTest : public QObject {
    Q_OBJECT

    const RulebookPtr m_book = Rulebook::builtIn();

private slots:
    void theDoorwayFormulaEqualsAFightBlowByBlow() {
        const adventure::EnemyRulesPtr rules = compiled<adventure::EnemyRules>(m_book);
        Dice dice(3);
        for (int round = 0; round < 300; ++round) {
            const adventure::Player player{dice.between(21, 99), dice.between(0, 99), 1};
            const int distance = dice.between(1, 256);
            const adventure::EnemyStats& enemy = rules->at(distance);
            qint64 lost = 0;
            for (int met = 0; met < enemy.count; ++met) {
                for (int health = enemy.health; (health -= player.sword - enemy.armor) > 0;) {
                    lost += std::max(0, enemy.attack - player.armor);
                }
            }
            QCOMPARE(adventure::roomDamage(*rules, player, distance), lost);
        }
    }

    void aTripAddsItsRoomsAndEndsAtOneThatCannotBeCleared() {
        // Sword 1 meets armor 1 at distance 7, since 0.56 rounds up. Room 2 is 3 enemies * 1 extra hit * 1 attack.
        const adventure::Trip trip(compiled<adventure::EnemyRules>(m_book), {1, 0, 10});
        QCOMPARE(trip.damageUpTo(2), 3);
        QCOMPARE(trip.damageUpTo(3), 3 + 6);
        QCOMPARE(trip.endurance(), 3);
        QVERIFY(trip.damageUpTo(6));
        QVERIFY(!trip.damageIn(7) && !trip.damageUpTo(7) && !trip.damageUpTo(200));
    }

    void tokensBuyExactlyWhatTheyCover() {
        const adventure::CheatPrices& hearts = (*compiled<adventure::CheatRules>(m_book))[adventure::Cheat::Hearts];
        QCOMPARE(hearts.affordableLevel(0, num("26.84")), 4);
        QCOMPARE(hearts.affordableLevel(0, num("26.8399999999999999999")), 3);
        QCOMPARE(hearts.affordableLevel(3, 0), 3);
        QCOMPARE(hearts.affordableLevel(3, num("1e308")), 99);
    }

    void findsTheMultipliersSteps() {
        const neutral::MultiplierSteps& steps = compiled<neutral::NeutralRules>(m_book)->steps;
        qint64 level = 0;
        for (const qint64 expected : {10, 15, 20, 50, 100, 150, 200, 500, 1000, 2000, 3000, 4000}) {
            level = steps.nextAfter(level).value();
            QCOMPARE(level, expected);
        }
        QCOMPARE(steps.nextAfter(123'456'789), 123'457'000);
        QVERIFY(agrees(steps.tail()->ratio, num("1.148698354997035")));

        const auto uneven =
            compiled<neutral::NeutralRules>(overriding("'neutral.multiplier': 'floor(sqrt(count)) + 1'"));
        QVERIFY(!uneven->steps.isComplete());
        QCOMPARE(uneven->steps.nextAfter(1'000'000), 1001 * 1001);
        const auto flat =
            compiled<neutral::NeutralRules>(overriding("'neutral.multiplier': 'if(count < 7, 1, 3)'"));
        QCOMPARE(flat->steps.nextAfter(0), 7);
        QVERIFY(!flat->steps.nextAfter(7));
    }

    void rewardsComeInOrderOfSize() {
        const auto rewards = compiled<neutral::SphereRewards>(m_book);
        const auto next = [&](const Number& sphere) {
            return rewards->nameOf(rowOf(rewards->bySize(), *rewards->nextAfter(sphere)));
        };
        QCOMPARE(next(0), "Simple Evasion");
        QCOMPARE(next(10000), "+1% resistance");
        QCOMPARE(next(20000), "+2% damage");
        QCOMPARE(rewards->bySize().size(), size_t(6 + 200 + 99));
        QCOMPARE(rewards->nameOf(rewards->bySize().back()), "+200% damage");
        QCOMPARE(rewards->timeTo(500, 100, 8), Number(50));
        QVERIFY(!rewards->timeTo(500, 100, 0) && !rewards->nextAfter(num("1e70")));
    }

    void everyFigureExplainsItselfWithItsOwnValue() {
        const Profile example;
        const NumberFormat format;
        const neutral::NeutralState advanced{{{66150, 2000, 0, 3000, 999, 10}}, {3, 2}, 0};
        Progress progress;
        int checked = 0;
        for (const Report& report :
             {adventure::enemiesReport(m_book, {{5, 1, 9, true}, 0}, format),
              adventure::routeReport(m_book, {{1, 0, 3}, 0, {}, {true, false, 110}}, format).report,
              adventure::cheatsReport(m_book, example.adventure.cheats, format),
              neutral::neutralReport(m_book, advanced, format), neutral::neutralReport(m_book, {}, format),
              neutral::prestigeReport(m_book, {.whatIf = {true, 22}}, format),
              neutral::nowReport(m_book, {}, format, progress).report}) {
            for (const Section& section : report.sections) {
                const Table& table = section.table;
                for (int column = 0; column < std::ssize(table.columns); ++column) {
                    for (int row = 0; row < table.rowCount; row += 1 + row / 4) {
                        const auto why = table.explain(row, column);
                        const auto value = numberIn(table.at(row, column));
                        const bool isAmount = std::holds_alternative<Number>(table.at(row, column));
                        QVERIFY2(why || !isAmount, qPrintable(table.name + '/' + rowOf(table.columns, column).key));
                        if (why && value && !why->steps.isEmpty() &&
                            rowOf(table.columns, column).key != "next_step") {
                            QCOMPARE(why->steps.last(), stepText(*value));
                            QVERIFY(why->confidence());
                            ++checked;
                        }
                    }
                }
            }
            for (const Answer& answer : report.answers) {
                QVERIFY2(!answer.explain || !recorded(answer.explain).empty(), qPrintable(answer.question));
            }
        }
        QVERIFY(checked > 500);
    }
};

TOWER_SUITE(SubjectsTest)
#include "subjects_test.moc"
