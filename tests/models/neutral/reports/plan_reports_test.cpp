#include "models/neutral/plan/instructions.h"
#include "models/neutral/reports/plan_reports.h"
#include "tests/support/calc.h"

namespace tower::neutral {

class PlanReportsTest : public QObject {
    Q_OBJECT

    Progress m_progress;
    const QDateTime m_noon{{2030, 1, 1}, {12, 0}};
    static constexpr Levels allCaps{{60000, 50000, 40000, 30000, 20000, 10000}};

    static NeutralInputs cappedAt30() { return {{allCaps, {30, 0}, num("4e24")}, num("1e30"), num("1e27")}; }

    NeutralAdvice adviceFor(const NeutralInputs& inputs, qint64 secondsAfterNoon = 0) {
        return nowReport(Rulebook::builtIn(), inputs, NumberFormat(), m_noon.addSecs(secondsAfterNoon), m_progress);
    }

    QString wordsFor(const NeutralInputs& inputs, qint64 secondsAfterNoon = 0) {
        QStringList lines;
        for (const Answer& answer : adviceFor(inputs, secondsAfterNoon).report.answers) {
            lines += answer.sentence() + " (" + answer.detail + ')';
        }
        return lines.join('\n');
    }

    static NeutralInputs pressed(const NeutralAdvice& advice, const QString& label) {
        const auto offer =
            std::ranges::find(advice.offers, label, [](const auto& each) { return each.action.label; });
        if (offer == advice.offers.end()) {
            abortTest("no button " + label);
        }
        return offer->inputs;
    }

private slots:
    void aRunOfPrestigesIsOneStepAndNamesItsCondition() {
        NeutralInputs inputs = cappedAt30();
        inputs.goal = {Goal::Kind::Size, num("1e53")};
        VERIFY_CONTAINS(wordsFor(inputs),
                        "soonest, if a prestige needs every tier at its cap – Now: Max everything "
                        "and prestige into Production, 20 times");
        const Table steps = adviceFor(inputs).report.sections.front().table;
        QCOMPARE(steps.shown("step", 1, NumberFormat()), "Respec to 0 in Production, 50 in Max level");
        QVERIFY(steps.rowCount < 10);
    }

    void whyOpensWithTheTimeWithoutTheReset() {
        NeutralInputs inputs = cappedAt30();
        inputs.goal = {Goal::Kind::Size, num("5e24")};
        inputs.resets.prestige = false;
        // At the caps the rate is 3.495e10 * 2^30, so the missing 1e24 take 26,646 s.
        VERIFY_CONTAINS(recorded(adviceFor(inputs).report.answers.front().explain).back().remark,
                        "Without a respec it takes 7 h 24 min");
    }

    void theHeadlineNamesThePurchaseThatAddsMost() {
        VERIFY_CONTAINS(wordsFor({{{}, {0, 30}, 0}, num("1e30"), 0, {}, {false, 0}}),
                        "Now: Essencer to level 259,316");
    }

    void aBeginnerHearsNothingOfPrestiges() {
        QVERIFY(!wordsFor({{{{60, 25, 10, 5, 0, 0}}, {}, 90'000}, 50'000, 500}).contains("restige"));
        VERIFY_CONTAINS(wordsFor({{}, 0, 0}), "Enter your income");
    }

    void rewardsOutlastAReset() {
        NeutralInputs inputs{{{}, {0, 100}, 0}, num("1e60"), num("1e55")};
        // The last reward is at 10000 * 2.06^199 = 2.9e66.
        inputs.state.bestSphere = num("3e66");
        VERIFY_CONTAINS(wordsFor(inputs), "You are finished");
        QVERIFY(adviceFor(inputs).offers.empty());
        inputs.goal = {Goal::Kind::Reward, 2500};
        VERIFY_CONTAINS(wordsFor(inputs), "Reached: Lifesteal");
        const NeutralInputs after = pressed(adviceFor(cappedAt30()), "I prestiged");
        QCOMPARE(after.state.sphere, 0);
        QCOMPARE(after.state.bestSphere, num("4e24"));
        QVERIFY(after.state.points == (Points{31, 0}));
    }

    void pressingDoneReachesTheGoalInTheTimePromised_data() {
        QTest::addColumn<int>("player");
        QTest::newRow("new") << 0;
        QTest::newRow("middle") << 1;
        QTest::newRow("26 points, every 8 hours") << 2;
        QTest::newRow("30 points") << 3;
    }

    void pressingDoneReachesTheGoalInTheTimePromised() {
        QFETCH(int, player);
        const std::array players{NeutralInputs{{}, 10, 5}, NeutralInputs(),
                                 NeutralInputs{{{}, {26, 0}, 0}, num("1e24"), num("1e21"), {}, {}, 8},
                                 cappedAt30()};
        NeutralInputs inputs = rowOf(players, player);
        const PlanPtr promised = planFor(Rulebook::builtIn(), inputs, m_progress);
        Number taken;
        for (int presses = 0; inputs.state.sphere < promised->start.size; ++presses) {
            QVERIFY(presses < 60);
            const PlanPtr plan = planFor(Rulebook::builtIn(), inputs, m_progress);
            QCOMPARE(plan->start.size, promised->start.size);
            const std::vector<Instruction> instructions = instructionsOf(*plan);
            taken += instructions.empty()
                         ? *plan->schedule.seconds
                         : instructions.front().seconds() + (instructions.front().action == Action::Buy ? 0 : 60);
            inputs = adviceFor(inputs).offers.front().inputs;
        }
        QVERIFY(taken <= *promised->schedule.seconds * num("1.03"));
        VERIFY_CONTAINS(wordsFor(inputs), "You have reached your last goal");
    }

    void doneLeavesTheRestOfThePlanAsItWas() {
        const auto stepsOf = [this](const NeutralInputs& inputs) {
            const Table table = adviceFor(inputs).report.sections.front().table;
            return table.rowIds;
        };
        NeutralInputs inputs;
        const QStringList promised = stepsOf(inputs);
        for (int step = 0; step < 4; ++step) {
            const qsizetype before = stepsOf(inputs).size();
            inputs = pressed(adviceFor(inputs), "Done");
            QVERIFY(stepsOf(inputs).size() < before);
            QCOMPARE(stepsOf(inputs), promised.last(stepsOf(inputs).size()));
        }
        // With a thousand times the income, the old steps are far from the best.
        inputs.income = inputs.income * 1000;
        QVERIFY(stepsOf(inputs).last() != promised.last());
    }

    void stepsCountDownOnTheClock() {
        // The last Condenser costs 2000 * (9999 * 10000 / 2 + 1), which takes 9,999 s.
        NeutralInputs inputs{{allCaps, {}, 0}, 0, 10'000'000, {.kind = Goal::Kind::Prestiges, .prestiges = 1}};
        inputs.state.levels[5] = 9999;
        QVERIFY(!adviceFor(inputs).report.secondsValid);
        inputs.asOf = m_noon.toSecsSinceEpoch();
        const QString due =
            QLocale().toString(QTime(14, 46), QLocale().timeFormat(QLocale::ShortFormat).remove(":ss"));
        VERIFY_CONTAINS(wordsFor(inputs), "In 2 h 47 min (" + due + "): Max everything and prestige");
        QCOMPARE(adviceFor(inputs).report.secondsValid, 40);
        VERIFY_CONTAINS(wordsFor(inputs, 40), "In 2 h 46 min (" + due);
        VERIFY_CONTAINS(wordsFor(inputs, 9990), "In 9 s: Max");
        QCOMPARE(adviceFor(inputs, 9990).report.secondsValid, 1);
        VERIFY_CONTAINS(wordsFor(inputs, 10'000), "Now: Max");
    }

    void comingBackOffersWhatThePlayerShouldHave() {
        // Ten Essencers grow the sphere by 2 a second.
        NeutralInputs inputs{{{{10}}, {}, 100}, 40, 5};
        inputs.asOf = m_noon.toSecsSinceEpoch();
        QVERIFY(!wordsFor(inputs, 300).contains("It has been"));
        const NeutralAdvice advice = adviceFor(inputs, 1800);
        QCOMPARE(advice.report.answers.front().headline, "It has been 30 min");
        VERIFY_CONTAINS(advice.report.answers.front().detail,
                        "9,040 resources and sphere size 3,700 by now. That is 2 more rewards.");
        const NeutralInputs accepted = pressed(advice, "Use these figures");
        QCOMPARE(accepted.resources, 9040);
        QCOMPARE(accepted.state.sphere, 3700);
        QCOMPARE(accepted.asOf, inputs.asOf + 1800);
        QCOMPARE(pressed(advice, "Type my own").resources, 40);
        // A player who presses Done late has earned all along.
        QCOMPARE(pressed(advice, "Done").state.sphere, 3700);
    }
};

TOWER_SUITE(PlanReportsTest)

} // namespace tower::neutral

#include "plan_reports_test.moc"
