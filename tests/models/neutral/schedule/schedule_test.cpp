#include "models/neutral/neutral_edits.h"
#include "models/neutral/schedule/schedule.h"
#include "tests/support/calc.h"
#include "tests/support/neutral.h"

#include <cmath>
#include <map>

namespace tower::neutral {

using namespace reference;

class ScheduleTest : public QObject {
    Q_OBJECT

    Progress m_progress;

    static ScheduleProblem randomProblem(Dice& dice) {
        const int scale = dice.between(0, 4);
        ScheduleProblem problem;
        problem.state.points = {dice.between(0, 12), scale == 4 ? dice.between(0, 30) : 0};
        for (int tier = 0; tier < tierCount; ++tier) {
            problem.state.levels[tier] =
                dice.between(0, rowOf(std::array{0, 60, 900, 5000, 20000}, scale) / (tier + 1));
        }
        const Number next = costTo(0, problem.state.levels[0] + 20, problem.state.points.total());
        problem.income = next * dice.between(1, 999) / Number(10).pow(dice.between(2, 6));
        problem.resources = dice.between(0, 2) == 0 ? 0 : next * dice.between(1, 999) / 100;
        problem.size = (rateAt(problem.state.levels, problem.state.points.production) + 1) * dice.between(1, 999) *
                       Number(10).pow(dice.between(0, 4));
        return problem;
    }

    /// Always saves for the run to a multiplier step or the cap with the most rate for its price.
    static double baselineSeconds(const ScheduleProblem& problem) {
        const Points points = problem.state.points;
        Levels levels = problem.state.levels;
        double time = 0;
        double held = problem.resources.toDouble();
        double left = problem.size.toDouble();
        const double income = problem.income.toDouble();
        for (;;) {
            const double rate = rateAt(levels, points.production).toDouble();
            std::tuple<double, double, Levels> best{0, 0, levels};
            for (int tier = 0; tier < tierCount; ++tier) {
                const auto cap = qint64(10000 * (6 - tier) * std::pow(1.05, points.maxLevel));
                std::vector<qint64> ends{10, 15, 20, 50, 100, 150, 200, 500};
                for (qint64 end = 1000; ends.back() < cap; end += 1000) {
                    ends.push_back(std::min(end, cap));
                }
                for (const qint64 end : ends) {
                    const double cost =
                        (costTo(tier, end, points.total()) - costTo(tier, levels[tier], points.total())).toDouble();
                    if (cost >= held + income * left / rate) {
                        break;
                    }
                    Levels after = levels;
                    after[tier] = end;
                    if (const double yield =
                            end > levels[tier] ? (rateAt(after, points.production).toDouble() - rate) / cost : 0;
                        yield > std::get<0>(best)) {
                        best = {yield, cost, after};
                    }
                }
            }
            if (std::get<2>(best) == levels) {
                return time + left / rate;
            }
            const double wait = std::max(0.0, (std::get<1>(best) - held) / income);
            time += wait;
            left -= rate * wait;
            held += income * wait - std::get<1>(best);
            levels = std::get<2>(best);
        }
    }

    /// Over every order of single levels. What is owned settles the time, so only the largest sphere for it
    /// matters.
    static double quickestSeconds(const ScheduleProblem& problem, qint64 cap, int tiers) {
        const auto timeOf = [&](const Levels& levels) {
            Number cost;
            for (int tier = 0; tier < tiers; ++tier) {
                cost += costTo(tier, levels[tier], 0);
            }
            return std::max(0.0, ((cost - problem.resources) / problem.income).toDouble());
        };
        std::map<std::array<qint64, 6>, double> spheres{{{}, 0}};
        double quickest = HUGE_VAL;
        for (const auto& [owned, sphere] : spheres) {
            const Levels levels{owned};
            const double time = timeOf(levels);
            const double rate = rateAt(levels, 0).toDouble();
            const double arrival = time + (problem.size.toDouble() - sphere) / rate;
            quickest = std::min(quickest, arrival);
            for (int tier = 0; tier < tiers; ++tier) {
                Levels after = levels;
                if (++after[tier] <= cap && timeOf(after) < arrival) {
                    double& most = spheres[after.values];
                    most = std::max(most, sphere + rate * (timeOf(after) - time));
                }
            }
        }
        return quickest;
    }

    Schedule planned(const ScheduleProblem& problem, const RulebookPtr& book = Rulebook::builtIn()) {
        return planSchedule(PurchasePlanner(book, problem.state.points.total(), m_progress), problem, m_progress);
    }

private slots:
    void stepsReplayExactlyAndBeatTheBaseline() {
        Dice dice(15);
        for (int round = 0; round < 30; ++round) {
            const ScheduleProblem problem = randomProblem(dice);
            const Schedule schedule = planned(problem);
            QCOMPARE(faultIn(schedule, problem), "");
            QVERIFY(*schedule.seconds <= *schedule.leastSeconds * num("1.15"));
            QVERIFY(schedule.seconds->toDouble() <= baselineSeconds(problem) * (1 + 1e-9));
            QVERIFY(schedule.steps.size() <= 40);
        }
    }

    void tinyCasesLieBetweenTheBoundAndTheSchedule() {
        const RulebookPtr book = overriding("'neutral.cap': 'if(tier <= 3, 21, 0)'");
        Dice dice(16);
        for (int round = 0; round < 8; ++round) {
            const ScheduleProblem problem{{},
                                          dice.between(0, 1) * dice.between(1, 3000),
                                          dice.between(1, 40),
                                          dice.between(1, 400) * dice.between(10, 200)};
            const Schedule schedule = planned(problem, book);
            const double quickest = quickestSeconds(problem, 21, 3);
            QVERIFY(schedule.leastSeconds->toDouble() <= quickest);
            QVERIFY(quickest <= schedule.seconds->toDouble() * (1 + 1e-12));
            QVERIFY2(schedule.seconds->toDouble() <= quickest * 1.05,
                     qPrintable(QString::number(schedule.seconds->toDouble() / quickest)));
        }
    }

    void withNoIncomeItIsThePurchasePlan() {
        const Printed schedule = calcJson("neutral-schedule --budget 25000 --income 0 --size 2370");
        QCOMPARE(amountIn(schedule.rows.last()["rate"]), Number(237));
        QCOMPARE(amountIn(schedule.summary["seconds"]), Number(10));
        QVERIFY(calcJson("neutral-schedule --budget 0 --income 0 --size 5").summary["seconds"].isNull());
        QCOMPARE(calcJson("neutral-schedule --budget 9 --income 1 --size 5 --sphere 5").summary["seconds"], "0");
    }

    void figuresFarApartStillGiveASchedule() {
        for (const ScheduleProblem& problem : {ScheduleProblem{{{}, {0, 100}, 0}, 0, num("1e40"), num("1e400")},
                                               {{}, num("1e12"), num("1e-9"), num("1e12")},
                                               {{}, 0, num("1e30"), 1},
                                               {{}, 0, 1, num("1e60")},
                                               {{{}, {100, 100}, 0}, num("1e70"), num("1e65"), num("1e900")}}) {
            const Schedule schedule = planned(problem);
            QVERIFY(*schedule.leastSeconds <= *schedule.seconds);
            QVERIFY(*schedule.seconds <= *schedule.leastSeconds * num("1.15"));
        }
    }

    void everyWaitEndsAtAVisit() {
        Dice dice(17);
        for (int round = 0; round < 15; ++round) {
            ScheduleProblem problem = randomProblem(dice);
            const Schedule free = planned(problem);
            problem.visitSeconds = *free.seconds / dice.between(1, 12);
            const Schedule schedule = planned(problem);
            QCOMPARE(faultIn(schedule, problem), "");
            QVERIFY(*schedule.seconds >= *free.leastSeconds);
            QVERIFY(*schedule.seconds <= *schedule.leastSeconds * num("1.2"));
        }
    }

    void sixLevelsAreReadAsPeopleCopyThem() {
        const Levels expected{{1200, 640, 500, 210, 150, 0}};
        for (const char* text :
             {"1200,640,500,210,150,0", "1,200, 640, 500, 210, 150, 0", "1 200\t640\t500\t210\t150\t0\r\n",
              "1,200 640 500 210 150 0", "1.2k / 640 / 500 / 210 / 150 / 0",
              "Essencer: 1200\r\nCombiner: 640\r\nDragger: 500\r\nForcer: 210\r\nPurer: 150\r\nCondenser: 0",
              "essencer 1200; combiner 640; dragger 500; forcer 210; purer 150; condenser 0;"}) {
            QVERIFY2(readSixLevels(text, DecimalMark::Point) == expected, text);
        }
        QVERIFY(!readSixLevels("1,200", DecimalMark::Point));
        QVERIFY(!readSixLevels("1,000,640,500,210,150", DecimalMark::Point));
    }
};

TOWER_SUITE(ScheduleTest)

} // namespace tower::neutral

#include "schedule_test.moc"
