#include "models/adventure/route/route_planner.h"
#include "tests/support/calc.h"
#include "tests/support/route_follower.h"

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

    struct Hiker {
        int sword = 0;
        int armor = 0;
        int hearts = 0;
        int golden = 0;
    };

    static bool isFree(const Case& test, const Hiker& hiker, int d) {
        return d == 0 || roomCost(test, hiker.sword, hiker.armor, d) == 0;
    }

    static bool fights(const Case& test, Hiker& hiker, int d, int rooms) {
        const int cost = roomCost(test, hiker.sword, hiker.armor, d);
        const int chests = d > 100 ? 0 : 1 + int(d >= 3) + int(d >= 16) + int(d >= 31);
        for (int room = 0; room < rooms; ++room) {
            if (cost < 0 || cost >= hiker.hearts || (test.safe && cost > 0)) {
                return false;
            }
            hiker.hearts = std::min(99, hiker.hearts - cost + test.terms.heartsPerRoom + hiker.golden * chests);
        }
        return true;
    }

    /// Tries both choices at every place, from a hiker who has just arrived at d.
    static bool getsBack(const Case& test, Hiker hiker, int cheatArmor, int d) {
        static constexpr std::array<std::array<int, 3>, 7> gear{
            {{1, 2, 0}, {2, 7, 0}, {5, 7, 1}, {10, 7, 15}, {14, 17, 15}, {40, 39, 30}, {100, 50, 40}}};
        const auto goesOn = [&](Hiker next) {
            if ((next.golden > 0 || test.player.leechSword) && isFree(test, next, d)) {
                next.hearts = 99;
            }
            return fights(test, next, d + 1, 1) && getsBack(test, next, cheatArmor, d + 1);
        };
        Hiker stopped = hiker;
        const bool isStart = d == test.terms.from;
        bool lasts = d == 0 || fights(test, stopped, d, test.terms.roomsForGear - (isStart ? 0 : 1));
        bool isPlace = isStart || d == 60 || d == 80;
        for (const auto& [place, sword, armor] : gear) {
            isPlace |= place == d;
            if (place <= d) {
                stopped.sword = std::max(stopped.sword, sword);
                stopped.armor = std::max(stopped.armor, std::min(99, armor + cheatArmor));
            }
        }
        stopped.golden = std::max(stopped.golden, d == 40 || d == 60 || d == 80 ? d / 20 - 1 : 0);
        if (d == test.target) {
            for (int back = d; lasts && !isFree(test, stopped, back); --back) {
                lasts = isFree(test, stopped, back - 1) || fights(test, stopped, back - 1, 1);
            }
            return lasts;
        }
        const bool helps =
            stopped.sword + stopped.armor + stopped.golden > hiker.sword + hiker.armor + hiker.golden;
        return (isPlace && helps && lasts && goesOn(stopped)) || goesOn(hiker);
    }

    static bool getsBack(const Case& test, int moreHearts, int moreArmor) {
        const Player& player = test.player;
        return getsBack(test,
                        {player.sword, std::min(99, player.armor + moreArmor),
                         std::min(99, player.hearts + moreHearts), player.goldenHearts},
                        test.armorOwned + moreArmor, test.terms.from);
    }

    static std::optional<double> leastCost(const Case& test) {
        const auto total = [](double base, double growth, int owned, int more) {
            return base * std::pow(growth, owned) * (std::pow(growth, more) - 1) / (growth - 1);
        };
        std::optional<double> least;
        for (int armor = 0; armor + test.armorOwned <= 50; ++armor) {
            const bool canArrive = (!least || total(100, 3.5, test.armorOwned, armor) < *least) &&
                                   getsBack(test, 99 - test.heartsOwned, armor);
            for (int hearts = 0; canArrive; ++hearts) {
                if (getsBack(test, hearts, armor)) {
                    const double cost =
                        total(5, 1.2, test.heartsOwned, hearts) + total(100, 3.5, test.armorOwned, armor);
                    least = std::min(least.value_or(cost), cost);
                    break;
                }
            }
        }
        return least;
    }

private slots:
    void knownRoutes_data() {
        QTest::addColumn<QString>("flags");
        QTest::addColumn<int>("hearts");
        QTest::addColumn<int>("armor");
        QTest::addColumn<QString>("cost");
        QTest::newRow("38") << "--sword 1 --armor 0 --hearts 3 --target 38" << 0 << 0 << "0";
        QTest::newRow("40") << "--sword 7 --armor 1 --hearts 5 --target 40" << 0 << 1 << "100";
        QTest::newRow("Impaler") << "--sword 7 --armor 1 --hearts 5 --impaler --target 40" << 0 << 0 << "0";
        QTest::newRow("90") << "--sword 1 --armor 0 --hearts 3 --target 90" << 0 << 4 << "5962.5";
        QTest::newRow("100") << "--sword 1 --armor 0 --hearts 3 --target 100" << 0 << 7 << "257317.1875";
        QTest::newRow("safe") << "--sword 1 --armor 0 --hearts 3 --target 125 --safe" << 0 << 9 << "3152585.546875";
        QTest::newRow("elites")
            << "--sword 39 --armor 30 --hearts 20 --impaler --golden-hearts 3 --target 90 --elites fight" << 0 << 6
            << "73490.625";
        QTest::newRow("from")
            << "--sword 39 --armor 37 --hearts 61 --owned armor=7 --golden-hearts 3 --from 97 --target 100" << 22
            << 0 << "1355.1536";
    }

    void knownRoutes() {
        QFETCH(QString, flags);
        QFETCH(int, hearts);
        QFETCH(int, armor);
        QFETCH(QString, cost);
        const Printed route = calcJson("route " + flags);
        QCOMPARE(route.summary["hearts_bought"], hearts);
        QCOMPARE(route.summary["armor_bought"], armor);
        QVERIFY(agrees(amountIn(route.summary["cost"]), num(cost), "1e-7"));
        QCOMPARE(route.rows.first()["action"] == "buy", hearts + armor > 0);
        QCOMPARE(route.rows.last()["hearts"], route.summary["hearts_left"]);
    }

    void noPurchaseOrChoiceOfStopsDoesBetter() {
        Dice dice(14);
        int reached = 0;
        for (int round = 0; round < 120; ++round) {
            const int strongest = round % 2 == 0 ? 8 : 55;
            const int from = round % 4 == 1 ? dice.between(0, 100) : 0;
            const Case test{{dice.between(1, strongest), dice.between(0, strongest), dice.between(1, 40),
                             dice.between(0, 3) == 0, std::max(0, dice.between(-4, 3)), dice.between(0, 4) == 0},
                            dice.between(0, 3) * 9,
                            dice.between(0, 4),
                            {dice.between(1, 6), std::max(0, dice.between(-3, 4)), dice.between(0, 2) == 0, from},
                            dice.between(from, round % 3 == 0 ? 256 : 110),
                            dice.between(0, 3) == 0};
            const RoutePlanner planner(Rulebook::builtIn(), test.player, {{test.heartsOwned, test.armorOwned}},
                                       test.terms);
            const auto route = planner.route({test.target, test.safe});
            const auto expected = leastCost(test);
            QCOMPARE(route.has_value(), expected.has_value());
            if (!route) {
                continue;
            }
            ++reached;
            QVERIFY2(agrees(route->purchase.cost, Number::fromDouble(*expected), "1e-9"),
                     qPrintable(QString::number(round)));
            QVERIFY(planner.furthest(route->purchase.cost, test.safe) >= test.target);
            int at = from;
            for (const Leg& leg : route->legs) {
                QCOMPARE(std::exchange(at, leg.to), leg.from);
                Hiker hiker{leg.before.sword, leg.before.armor, leg.before.hearts, leg.before.goldenHearts};
                for (int room = 1; leg.kind != Leg::Kind::Farm && room <= *leg.rooms; ++room) {
                    QVERIFY(fights(test, hiker, leg.from + room * (int(leg.to > leg.from) - int(leg.to < leg.from)),
                                   1));
                }
                QCOMPARE(leg.after.hearts, leg.kind == Leg::Kind::Farm ? 99 : hiker.hearts);
            }
            const Player& last = route->atTheEnd();
            QVERIFY(isFree(test, {last.sword, last.armor}, at));
        }
        QVERIFY(reached > 50);
        QVERIFY(reached < 120);
    }

    void farmingSaysHowManyRoomsItTakes() {
        // Three Golden Hearts and four chests give 12 hearts a room, so the missing 79 take 7 rooms.
        const QString player = "route --sword 39 --armor 30 --hearts 20 --from 82 --target 84 ";
        const Printed route = calcJson(player + "--golden-hearts 3");
        const auto farm =
            std::ranges::find(route.rows, "farm", [](const QJsonObject& row) { return row["action"].toString(); });
        QCOMPARE((*farm)["rooms"], 7);
        QCOMPARE(route.rows.last()["action"], "return");
        VERIFY_CONTAINS(calc(player + "--leech").output, "Farm hearts at distance");
        VERIFY_CONTAINS(calc("route --sword 39 --armor 30 --hearts 20 --from 82 --target 5").error, "--target");
    }

    void theBotComesBackFromPlannedRoutes() {
        const RulebookPtr book = Rulebook::builtIn();
        for (const auto& [player, from, target] :
             {std::tuple(Player{1, 0, 3}, 0, 15), {{39, 30, 20, false, 3}, 80, 86}}) {
            const Route route = RoutePlanner(book, player, {}, {3, 0, false, from}).route({target}).value();
            int back = 0;
            for (int seed = 0; seed < 10; ++seed) {
                back += RouteFollower(book, route, {seed, 10, 9}).follow() ? 1 : 0;
            }
            QVERIFY2(back >= 9, qPrintable(QString::number(back)));
        }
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
