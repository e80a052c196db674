#include "models/neutral/prestige/split_planner.h"
#include "tests/support/suite.h"

#include <algorithm>

namespace tower::neutral {

class SplitPlannerTest : public QObject {
    Q_OBJECT

    const RulebookPtr m_book = Rulebook::builtIn();
    Progress m_progress;

private slots:
    void aRespecPaysFromTheBudgetNamedAndNotBefore() {
        const auto advise = [&](const NeutralState& state, const Number& budget) {
            const PurchasePlanner planner(m_book, state.points.total(), m_progress);
            const PrestigePolicy policy(m_book, {.stopsAtAmple = false, .weighsRespecs = false});
            RespecAdvice advice = adviseRespec(planner, policy, state, budget, m_progress);
            findBreakEven(advice, planner, policy, budget);
            return advice;
        };
        for (const NeutralState& state : {NeutralState{{{500, 200, 100, 50, 20, 10}}, {24, 0}, 0},
                                          NeutralState{{{9000, 3000, 2000, 1000, 1000, 500}}, {1, 3}, 0}}) {
            const RespecAdvice now = advise(state, 1000);
            QCOMPARE(now.verdict, RespecVerdict::No);
            QCOMPARE(advise(state, now.paysFrom.value()).verdict, RespecVerdict::Yes);
            for (const char* share : {"0.01", "0.5", "0.98"}) {
                QCOMPARE(advise(state, *now.paysFrom * num(share)).verdict, RespecVerdict::No);
            }
        }
        // Below the swap point, all x2 is best at full caps and at every budget.
        QVERIFY(!advise({{}, {10, 0}, 0}, 1000).paysFrom);
        const RespecAdvice cheap = adviseRespec(PurchasePlanner(m_book, 30, m_progress),
                                                PrestigePolicy(m_book, {.goal = PrestigeGoal::CheapestPrestige}),
                                                {{}, {0, 30}, 0}, 0, m_progress);
        QCOMPARE(cheap.verdict, RespecVerdict::Yes);
        QVERIFY(cheap.respec.points == (Points{30, 0}));
    }
};

TOWER_SUITE(SplitPlannerTest)

} // namespace tower::neutral

#include "split_planner_test.moc"
