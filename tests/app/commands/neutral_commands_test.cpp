#include "tests/support/calc.h"

class NeutralCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void neutral() {
        for (const QJsonObject& figure : figures("neutral")) {
            const Printed printed = calcJson("neutral" + flagsFrom(figure, {"levels", "production", "max_level"}));
            QVERIFY(agrees(amountIn(printed.summary["rate"]), amountIn(figure["rate"])));
            for (int tier = 0; tier < 6; ++tier) {
                QCOMPARE(printed.rows.at(tier)["next_cost"], figure["next_cost"][tier]);
            }
        }
        QCOMPARE(calcJson("neutral --max-level 3").rows.at(5)["cap"], 11576);
    }

    void prestige() {
        for (const QJsonObject& figure : figures("prestige")) {
            if (figure.contains("budget")) {
                continue;
            }
            const Printed printed = calcJson("prestige" + flagsFrom(figure, {"points"}));
            QCOMPARE(printed.rows.size(), figure["points"].toInt() + 1);
            QCOMPARE(printed.summary["production"], figure["production"]);
            QCOMPARE(printed.summary["max_level"], figure["max_level"]);
            QCOMPARE(printed.summary["swap_at"], 21);
            QVERIFY(agrees(amountIn(printed.summary["rate"]), amountIn(figure["rate"])));
        }
        const QJsonObject swap = calcJson("prestige --points 21").summary;
        QVERIFY(agrees(amountIn(swap["rate_factor"]), num("1.26"), "0.005"));
        QVERIFY(agrees(amountIn(swap["cost_factor"]), 22, "0.02"));
        QVERIFY(agrees(amountIn(calcJson("prestige --points 200").summary["rate"]), num("4e62477"), "0.1"));
    }

    void neutralPlan() {
        for (const QJsonObject& figure : figures("neutral_plan")) {
            const Printed printed =
                calcJson("neutral-plan" + flagsFrom(figure, {"budget", "production", "max_level"}));
            QVERIFY(agrees(amountIn(printed.summary["rate"]), amountIn(figure["best_rate"]), "1e-6"));
            QVERIFY(amountIn(printed.summary["gap"]) <= num("1e-6"));
            Number cost;
            for (const QJsonObject& row : printed.rows) {
                cost += amountIn(row["cost"]);
            }
            QCOMPARE(amountIn(printed.summary["cost"]), cost);
            QVERIFY(cost <= amountIn(figure["budget"]));
        }
    }

    void theInversePlan() {
        // One Essencer gives 0.1 a second for 1; 360 in an hour is that rate.
        QCOMPARE(calcJson("neutral-plan --rate 0.1").summary["cost"], "1");
        QCOMPARE(calcJson("neutral-plan --size 400 --sphere 40 --hours 1").summary["cost"], "1");
        QCOMPARE(calcJson("neutral-plan --size 401 --sphere 40 --hours 1").summary["cost"], "3");
        QCOMPARE(calcJson("neutral-plan --rate 1e11").summary["reachable"], false);
    }

    void prestigeWithABudget() {
        for (const QJsonObject& figure : figures("prestige")) {
            if (figure.contains("budget")) {
                const QJsonObject summary = calcJson("prestige" + flagsFrom(figure, {"points", "budget"})).summary;
                QCOMPARE(summary["production"], figure["production"]);
                QCOMPARE(summary["max_level"], figure["max_level"]);
                QCOMPARE(summary["swap_at"], 21);
                QVERIFY(agrees(amountIn(summary["rate"]), amountIn(figure["rate"]), "1e-6"));
            }
        }
    }

    void respec() {
        const Printed printed = calcJson("respec --budget 1e28 --production 40 --levels 1,1,1,1,1,1");
        QCOMPARE(printed.summary["choice"], "respec");
        QCOMPARE(printed.rows.at(1)["max_level"], 38);
        // Keeping reaches all caps: the rate without points, doubled 40 times.
        const Number kept = num("3.49517276013716e10") * Number(2).pow(40);
        QVERIFY(agrees(amountIn(printed.summary["gain"]), num("4.44816068425376e30") / kept, "1e-6"));
        QCOMPARE(calcJson("respec --budget 1e28 --production 40 --goal prestige").summary["choice"], "keep");
        QCOMPARE(calcJson("respec --budget 0").summary["gain"], "1");
        VERIFY_CONTAINS(calc("respec --budget 1e60 --max-level 70").output, "You need no faster growth");
    }

    void roadmap() {
        const Printed fast = calcJson("roadmap --points 20 --income 1e20");
        QCOMPARE(fast.rows.size(), 81);
        QCOMPARE(fast.rows.at(0)["max_level"], 0);
        QCOMPARE(fast.rows.at(1)["max_level"], 21);
        QVERIFY(agrees(amountIn(fast.rows.at(1)["seconds"]) * num("1e20"), amountIn(fast.rows.at(1)["cost"])));
        // Once the last reward is in reach, higher caps would only cost more.
        QVERIFY(fast.rows.last()["max_level"].toInt() < 60);
        QVERIFY(amountIn(fast.rows.last()["rate"]) * 60 >= 10000 * num("2.06").pow(199));
        const Printed cheap = calcJson("roadmap --points 99 --goal prestige");
        QCOMPARE(cheap.rows.last()["max_level"], 0);
        QVERIFY(cheap.rows.last()["seconds"].isNull());
    }

    void badPlansAreRefused() {
        const QString player = "route --sword 9 --armor 0 --hearts 3";
        const std::vector<std::pair<QString, QString>> cases{
            {"neutral-plan --budget -1", "--budget: \"-1\" is negative"},
            {"neutral-plan", "Exactly one of --budget, --rate, --size"},
            {"neutral-plan --size 5 --hours 0", "above 0"},
            {"prestige --points 3 --budget -1e9", "negative"},
            {"respec --budget lots", "not a number"},
            {player + " --target 5 --tokens 5", "Exactly one of"},
            {player + " --tokens -5", "negative"},
            {player + " --target 5 --owned armor=51", "--owned: armor: \"51\" is above the maximum of 50"},
            {player + " --target 5 --owned sword=1", "not one of"},
        };
        for (const auto& [line, cause] : cases) {
            const CommandResult outcome = calc(line);
            VERIFY_CONTAINS(outcome.error, cause);
            QCOMPARE(outcome.exitCode, 2);
        }
    }
};

TOWER_SUITE(NeutralCommandsTest)
#include "neutral_commands_test.moc"
