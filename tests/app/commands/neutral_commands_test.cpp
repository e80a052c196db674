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

    void aScheduleListsEveryStepWithItsSplit() {
        const QString player = "neutral-schedule --levels 60000,50000,40000,30000,20000,10000 --production 30 "
                               "--budget 1e30 --income 1e27 --sphere 4e24 ";
        const Printed plan = calcJson(player + "--size 5e24");
        QCOMPARE(plan.rows.at(0)["action"], "prestige");
        QVERIFY(plan.rows.at(0)["tier"].isNull() && plan.rows.at(0)["level"].isNull());
        QCOMPARE(plan.rows.at(1)["action"], "respec");
        QCOMPARE(plan.rows.at(1)["seconds"], "60");
        QCOMPARE(plan.rows.last()["max_level"], 31);
        QCOMPARE(plan.summary["prestiges"], 1);
        QCOMPARE(plan.summary["respecs"], 1);
        VERIFY_CONTAINS(plan.summary["advice"].toString(), "Now: Prestige into Production");
        QVERIFY(agrees(amountIn(calcJson(player + "--size 5e24 --no-resets").summary["seconds"]), 26646, "1e-4"));
        QCOMPARE(calcJson(player + "--to-prestige 32").summary["seconds"], "120");
        QVERIFY(amountIn(calcJson(player + "--within 2").summary["seconds"]) <= 7200);
        VERIFY_CONTAINS(calcJson(player + "--best-sphere 1e67").summary["advice"].toString(), "You are finished");
        VERIFY_CONTAINS(calc(player + "--size 5 --within 2").error, "--within");
    }

    void respecAndRoadmapGiveTheSchedulesAnswer() {
        QSet<QString> choices;
        for (const QString player : {"--production 30 --budget 1e30", "--production 40 --budget 2e27", "--budget 0",
                                     "--max-level 20 --budget 1e21", "--production 3 --budget 1e9",
                                     "--max-level 100 --budget 1e60 --best-sphere 1e67"}) {
            const Printed schedule = calcJson("neutral-schedule --income 0 " + player);
            const auto reset =
                std::ranges::find_if(schedule.rows, [](const QJsonObject& row) { return row["action"] != "buy"; });
            const bool respecs = reset != schedule.rows.end() && (*reset)["action"] == "respec";
            const Printed respec = calcJson("respec " + player);
            QCOMPARE(respec.summary["choice"], respecs ? "respec" : "keep");
            QVERIFY(!respecs || respec.rows.at(1)["max_level"] == (*reset)["max_level"]);
            choices += respec.summary["choice"].toString();
            const Printed timed = calcJson("neutral-schedule --income 1e20 " + player);
            const Printed roadmap = calcJson("roadmap --income 1e20 " + player);
            QCOMPARE(roadmap.rows.size(), timed.summary["prestiges"].toInt() + 1);
            QCOMPARE(roadmap.rows.last()["total_seconds"], timed.summary["seconds"]);
            QCOMPARE(roadmap.summary["advice"], timed.summary["advice"]);
        }
        QCOMPARE(choices.size(), 2);
        QCOMPARE(calcJson("respec --budget 0").summary["gain"], "1");
    }

    void withoutAnIncomePrestigesAreAsCheapAsTheyCanBe() {
        QCOMPARE(calcJson("respec --budget 0 --production 40 --goal prestige").summary["choice"], "keep");
        QCOMPARE(calcJson("respec --budget 0 --max-level 40 --goal prestige").summary["choice"], "respec");
        const Printed cheap = calcJson("roadmap --points 20");
        QCOMPARE(cheap.rows.size(), 81);
        QCOMPARE(cheap.rows.last()["max_level"], 0);
        QVERIFY(cheap.rows.last()["seconds"].isNull());
        QCOMPARE(amountIn(cheap.rows.at(1)["cost"]), 2 * amountIn(cheap.rows.at(0)["cost"]));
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
