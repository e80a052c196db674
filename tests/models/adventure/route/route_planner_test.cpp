#include "models/adventure/route/route_report.h"
#include "tests/support/calc.h"

#include <cmath>

namespace tower::adventure {

class RoutePlannerTest : public QObject {
    Q_OBJECT

    struct Case {
        Player player;
        int heartsOwned = 0;
        int armorOwned = 0;
        RouteTerms terms;
        int target = 0;
        bool safe = false;
    };

    /// The game's formulas in plain integers, apart from the rulebook. -1 where the sword does nothing.
    static int roomCost(const Case& test, int sword, int armor, int d) {
        const auto rounded = [](int hundredths) { return int(std::nearbyint(hundredths / 100.0)); };
        const auto up = [](int value, int divisor) { return (value + divisor - 1) / divisor; };
        const int health = rounded(d * 38 + 100);
        const int attack = std::min(99, up(d * 39, 100));
        const int blow = (test.player.impaler ? up(11 * sword, 10) : sword) - rounded(d * 8);
        if (blow <= 0) {
            return -1;
        }
        const auto fight = [&](int count, int life, int hit) {
            return count * (up(life, blow) - 1) * std::max(0, hit - armor);
        };
        return fight(rounded(d * 10 + 300), health, attack) +
               (test.terms.fightsElites && d >= 80
                    ? fight(d / 100 + 1, std::min(99, up(18 * health, 10)), std::min(99, up(3 * attack, 2)))
                    : 0);
    }

    /// The hearts at the target, or 0. Each bit of `stops` is a row of the gear table.
    static int heartsAfter(const Case& test, int moreHearts, int moreArmor, int stops) {
        static constexpr std::array<std::array<int, 3>, 7> gear{
            {{1, 2, 0}, {2, 7, 0}, {5, 7, 1}, {10, 7, 15}, {14, 17, 15}, {40, 39, 30}, {100, 50, 40}}};
        int sword = test.player.sword;
        int armor = std::min(99, test.player.armor + moreArmor);
        int hearts = std::min(99, test.player.hearts + moreHearts);
        size_t row = 0;
        for (int d = 1; d <= test.target; ++d) {
            std::pair found(sword, armor);
            if (row < gear.size() && gear[row][0] == d) {
                if ((stops >> row & 1) != 0 && d < test.target) {
                    found = {std::max(sword, gear[row][1]),
                             std::max(armor, std::min(99, gear[row][2] + test.armorOwned + moreArmor))};
                }
                ++row;
            }
            const int cost = roomCost(test, sword, armor, d);
            for (int room = 0; room < (found == std::pair(sword, armor) ? 1 : test.terms.roomsForGear); ++room) {
                if (cost < 0 || cost >= hearts || (test.safe && cost > 0)) {
                    return 0;
                }
                hearts = std::min(99, hearts - cost + test.terms.heartsPerRoom);
            }
            std::tie(sword, armor) = found;
        }
        return hearts;
    }

    static int mostHeartsAfter(const Case& test, int moreHearts, int moreArmor) {
        int most = 0;
        for (int stops = 0; stops < 128; ++stops) {
            most = std::max(most, heartsAfter(test, moreHearts, moreArmor, stops));
        }
        return most;
    }

    static std::optional<double> leastCost(const Case& test) {
        const auto total = [](double base, double growth, int owned, int more) {
            return base * std::pow(growth, owned) * (std::pow(growth, more) - 1) / (growth - 1);
        };
        std::optional<double> least;
        for (int armor = 0; armor + test.armorOwned <= 50; ++armor) {
            const bool canArrive = (!least || total(100, 3.5, test.armorOwned, armor) < *least) &&
                                   mostHeartsAfter(test, 99 - test.heartsOwned, armor) > 0;
            for (int hearts = 0; canArrive; ++hearts) {
                if (mostHeartsAfter(test, hearts, armor) > 0) {
                    const double cost =
                        total(5, 1.2, test.heartsOwned, hearts) + total(100, 3.5, test.armorOwned, armor);
                    least = std::min(least.value_or(cost), cost);
                    break;
                }
            }
        }
        return least;
    }

    static QString advice(const AdventureInputs& inputs, const RulebookPtr& book = Rulebook::builtIn()) {
        QStringList lines;
        for (const Answer& answer : routeReport(book, inputs, NumberFormat()).report.answers) {
            lines += answer.question + ": " + answer.headline + " (" + answer.detail + ')';
        }
        return lines.join('\n');
    }

private slots:
    void knownRoutes_data() {
        QTest::addColumn<QString>("flags");
        QTest::addColumn<int>("hearts");
        QTest::addColumn<int>("armor");
        QTest::addColumn<QString>("cost");
        QTest::newRow("38") << "--sword 1 --armor 0 --hearts 3 --target 38" << 0 << 0 << "0";
        QTest::newRow("40") << "--sword 7 --armor 1 --hearts 5 --target 40" << 0 << 1 << "100";
        QTest::newRow("100") << "--sword 1 --armor 0 --hearts 3 --target 100" << 37 << 8 << "921949.2125";
        QTest::newRow("safe") << "--sword 1 --armor 0 --hearts 3 --target 125 --safe" << 0 << 9 << "3152585.546875";
        QTest::newRow("elites") << "--sword 39 --armor 30 --hearts 20 --impaler --target 90 --elites fight" << 76
                                << 12 << "161213176.4017";
    }

    void knownRoutes() {
        QFETCH(QString, flags);
        QFETCH(int, hearts);
        QFETCH(int, armor);
        QFETCH(QString, cost);
        const Printed route = calcJson("route " + flags);
        QCOMPARE(route.summary["hearts_bought"], hearts);
        QCOMPARE(route.summary["armor_bought"], armor);
        QVERIFY(agrees(amountIn(route.summary["cost"]), num(cost), "1e-10"));
        QCOMPARE(route.rows.last()["to"], route.summary["distance"]);
        QCOMPARE(route.rows.last()["hearts"], route.summary["hearts_left"]);
    }

    void noPurchaseOrChoiceOfStopsDoesBetter() {
        Dice dice(14);
        int reached = 0;
        for (int round = 0; round < 60; ++round) {
            const int strongest = round % 2 == 0 ? 8 : 55;
            const Case test{{dice.between(1, strongest), dice.between(0, strongest), dice.between(1, 40),
                             dice.between(0, 3) == 0},
                            dice.between(0, 3) * 9,
                            dice.between(0, 4),
                            {dice.between(1, 6), std::max(0, dice.between(-3, 4)), dice.between(0, 2) == 0},
                            dice.between(0, round % 3 == 0 ? 256 : 110),
                            dice.between(0, 3) == 0};
            const RoutePlanner planner(Rulebook::builtIn(), test.player, {{test.heartsOwned, test.armorOwned}},
                                       test.terms);
            const auto route = planner.route({test.target, false, test.safe});
            const auto expected = leastCost(test);
            QCOMPARE(route.has_value(), expected.has_value());
            if (!route) {
                continue;
            }
            ++reached;
            QVERIFY(agrees(route->purchase.cost, Number::fromDouble(*expected), "1e-9"));
            QCOMPARE(route->arriving().hearts,
                     mostHeartsAfter(test, route->purchase.hearts, route->purchase.armor));
            QVERIFY(planner.furthest(route->purchase.cost, test.safe) >= test.target);
            int at = 0;
            for (const Leg& leg : route->legs) {
                QCOMPARE(std::exchange(at, leg.to), leg.from);
                int damage = leg.isStop ? (test.terms.roomsForGear - 1) *
                                              roomCost(test, leg.before.sword, leg.before.armor, leg.to)
                                        : 0;
                for (int d = leg.from + 1; d <= leg.to; ++d) {
                    damage += roomCost(test, leg.before.sword, leg.before.armor, d);
                }
                QCOMPARE(leg.damage, damage);
            }
        }
        QVERIFY(reached > 30);
        QVERIFY(reached < 60);
    }

    void freeGearIsPickedUpOnTheWay() {
        VERIFY_CONTAINS(
            advice({{7, 1, 5}, 0, {}, {true, false, 40}}),
            "100 tokens (Buy 1 armor cheat. Stop for gear at distance 10 and 14. You arrive with 5 hearts.)");
    }

    void aRouteToGearLastsUntilItDrops() {
        // At 40 each of 7 enemies lands one hit of 1, and at 39 too: 14 hearts to arrive, and 14 more for the stop.
        AdventureInputs inputs{{17, 15, 15}, 0, {}, {true, false, 40}};
        VERIFY_CONTAINS(advice(inputs), "distance 40: Free");
        inputs.route = {true, true, 0, "sword 39"};
        VERIFY_CONTAINS(advice(inputs), "Sword up to 39, at distance 40: 100 tokens");
    }

    void tokensAreNotSpentForNothing() {
        const QString words = advice({{39, 30, 20}, 0, {Cheat::Hearts, {}, {}, 300}});
        VERIFY_CONTAINS(words, "With your 300 tokens: Save your tokens (You reach distance 82 without buying");
        VERIFY_CONTAINS(words, "at distance 100");
        VERIFY_CONTAINS(calc("route --sword 39 --armor 30 --hearts 20 --tokens 300").output,
                        "Nothing new unlocks past distance 82");
    }

    void aRouteThatEndsSaysWhereAndWhy() {
        const Printed route = calcJson("route --sword 0 --armor 0 --hearts 3 --target 5");
        QVERIFY(route.summary["reachable"] == false);
        QVERIFY(route.summary["cost"].isNull());
        QVERIFY(route.rows.isEmpty());
        VERIFY_CONTAINS(advice({{0, 0, 3}, 0, {}, {true, false, 5}}), "ends at distance 0. Your sword cannot hurt");
    }

    void overridesReachTheRoute() {
        const AdventureInputs inputs{{7, 1, 5}, 0, {}, {true, false, 40}};
        VERIFY_CONTAINS(advice(inputs, overriding("'adventure.gear_caps': [{'distance': 14, 'armor': 16}]")),
                        "distance 40: Free");
        VERIFY_CONTAINS(advice(inputs, overriding("'adventure.cheat.armor.cost': '7 * 2^lvl'")),
                        "distance 40: 7 tokens");
        VERIFY_CONTAINS(advice(inputs, overriding("'adventure.route.hearts_a_room': '1'")), "distance 40: Free");
    }

    void elitesAndMimicsHaveTheirFigures() {
        const auto at = [](int distance) {
            return calcJson(QString("enemies --distance %1 --sword 39 --armor 30 --hearts 20").arg(distance))
                .rows.at(0);
        };
        QVERIFY(at(79)["elite_health"].isNull());
        QCOMPARE(at(79)["elite_room_damage"], 0);
        QVERIFY(at(100)["mimic_chance"].isNull());
        QCOMPARE(at(80)["elite_health"], 56);
        QCOMPARE(at(80)["elite_armor"], 6);
        QCOMPARE(at(80)["elite_attack"], 48);
        QCOMPARE(at(100)["elite_health"], 71);
        QCOMPARE(at(100)["elite_armor"], 8);
        QCOMPARE(at(100)["elite_count"], 2);
        // Two elites, three hits of 31 each, and blows of 59 - 30.
        QCOMPARE(at(100)["elite_room_damage"], 2 * 2 * 29);
        QCOMPARE(at(101)["mimic_health"], 33);
        QCOMPARE(at(101)["mimic_attack"], 48);
        QCOMPARE(at(101)["mimic_chance"], "0.053");
        QCOMPARE(at(256)["elite_health"], 99);
    }

    void aShownPriceIsEnoughToPayIt() {
        Dice dice(15);
        for (int round = 0; round < 400; ++round) {
            const Number price = Number(dice.between(1, 999'999'999)) / 7 * Number(10).pow(dice.between(-8, 25));
            const NumberFormat format(static_cast<Notation>(round % 4),
                                      round % 3 == 0 ? QLocale::German : QLocale::English);
            const Number typed = readNumber(format.price(price), format.decimalMark());
            QVERIFY2(typed >= price, qPrintable(format.price(price)));
            QVERIFY2(typed < price * num("1.0011"), qPrintable(format.price(price)));
        }
        QCOMPARE(NumberFormat().price(num("1156.2")), "1,157");
        QCOMPARE(NumberFormat().price(100), "100");
    }
};

TOWER_SUITE(RoutePlannerTest)

} // namespace tower::adventure

#include "route_planner_test.moc"
