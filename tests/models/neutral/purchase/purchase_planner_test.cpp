#include "models/neutral/purchase/purchase_planner.h"
#include "tests/support/suite.h"

#include <algorithm>

namespace tower::neutral {

class PurchasePlannerTest : public QObject {
    Q_OBJECT

    const RulebookPtr m_book = Rulebook::builtIn();
    Progress m_progress;

    /// Cost, and rate in tenths.
    using CommandResult = std::pair<qint64, qint64>;

    /// Every purchase within the budget that no other beats, in integers and straight from the wiki's tables.
    static std::vector<CommandResult> allOutcomes(const Levels& owned, qint64 budget) {
        const std::array<qint64, 6> prices{1, 10, 50, 150, 500, 2000};
        const std::array<qint64, 6> tenths{1, 5, 15, 40, 100, 500};
        std::vector<CommandResult> front{{0, 0}};
        for (size_t tier = 0; tier < 6; ++tier) {
            std::vector<CommandResult> all;
            for (qint64 n = owned.values[tier], cost = 0; cost <= budget;
                 cost += prices[tier] * (n * (n + 1) / 2 + 1), ++n) {
                qint64 rate = tenths[tier] * n;
                for (const qint64 step : {10, 15, 20, 50, 100, 150, 200, 500, 1000}) {
                    rate *= n >= step ? 2 : 1;
                }
                for (const auto& [before, rateBefore] : front) {
                    if (before + cost <= budget) {
                        all.emplace_back(before + cost, -(rateBefore + rate));
                    }
                }
            }
            std::sort(all.begin(), all.end());
            front.clear();
            for (const auto& [cost, negated] : all) {
                if (front.empty() || -negated > front.back().second) {
                    front.emplace_back(cost, -negated);
                }
            }
        }
        return front;
    }

    static void verifyPlan(const PurchasePlanner& planner, const Levels& owned, Points points, const Number& budget,
                           const Purchase& plan) {
        QVERIFY(plan.gap <= 1e-6);
        QCOMPARE(planner.prices().cost(owned, plan.levels), plan.cost);
        QVERIFY(plan.cost <= budget);
        for (int tier = 0; tier < tierCount; ++tier) {
            const qint64 cap = planner.caps(points.maxLevel)[tier];
            QVERIFY(plan.levels[tier] >= owned[tier]);
            QVERIFY(plan.levels[tier] <= cap);
            QVERIFY(plan.levels[tier] == cap ||
                    planner.prices()[tier].price(plan.levels[tier]) > budget - plan.cost);
        }
    }

private slots:
    void plansEqualExhaustiveSearch() {
        const PurchasePlanner planner(m_book, 0, m_progress);
        Dice dice(4);
        for (int round = 0; round < 60; ++round) {
            Levels owned;
            for (qint64& level : owned.values) {
                level = round % 2 == 0 ? 0 : dice.between(0, 30);
            }
            const qint64 most = qint64(dice.between(1, 99)) * std::array{10, 1000, 50000}.at(size_t(round % 3));
            const std::vector<CommandResult> front = allOutcomes(owned, most);
            // The whole budget, then one that an outcome meets exactly, then one just short of it.
            const auto pick = static_cast<size_t>(dice.between(0, int(front.size()) - 1));
            const std::vector<CommandResult> cases{
                {most, front.back().second},
                front[pick],
                pick > 0 ? CommandResult{front[pick].first - 1, front[pick - 1].second} : front[0]};
            for (const auto& [budget, tenths] : cases) {
                const Purchase plan = planner.forBudget(owned, {}, budget);
                QCOMPARE(plan.rate, Number(tenths) / 10);
                verifyPlan(planner, owned, {}, budget, plan);
            }
            QVERIFY(agrees(planner.forRate(owned, {}, Number(front[pick].second) / 10)->cost, front[pick].first,
                           "1e-6"));
        }
    }

    void moreBudgetNeverGivesLessAndTheInverseAgrees() {
        Dice dice(5);
        for (int round = 0; round < 12; ++round) {
            const Points points{dice.between(0, 30), dice.between(0, round < 10 ? 70 : 170)};
            const PurchasePlanner planner(m_book, points.total(), m_progress);
            Levels owned;
            for (int tier = 0; tier < tierCount; ++tier) {
                owned[tier] = round % 2 == 0 ? 0 : dice.between(0, 10000);
            }
            Number previous;
            const Number everything = planner.prices().cost(owned, planner.caps(points.maxLevel));
            for (Number budget = Number(2).pow(points.total()); budget < everything * 100;
                 budget = budget * dice.between(2, 60)) {
                const Purchase plan = planner.forBudget(owned, points, budget);
                verifyPlan(planner, owned, points, budget, plan);
                QVERIFY(plan.rate * num("1.000001") >= previous);
                previous = plan.rate;
                const Purchase inverse = planner.forRate(owned, points, plan.rate).value();
                QVERIFY(inverse.rate >= plan.rate);
                QVERIFY(inverse.gap <= 1e-6);
                QVERIFY(inverse.cost <= plan.cost * num("1.000001"));
            }
        }
    }

    void theEndsOfTheBudget() {
        const PurchasePlanner planner(m_book, 0, m_progress);
        const Levels owned{{59999, 1, 2, 3, 4, 5}};
        QVERIFY(planner.forBudget(owned, {}, 0).levels == owned);
        QVERIFY(planner.forBudget(owned, {}, num("1e-500")).levels == owned);
        for (const char* budget : {"1e308", "1e99999"}) {
            QVERIFY(planner.forBudget(owned, {}, num(budget)).levels ==
                    (Levels{{60000, 50000, 40000, 30000, 20000, 10000}}));
        }
        const Number everything = planner.prices().cost(owned, planner.caps(0));
        QVERIFY(planner.forBudget(owned, {}, everything).levels == planner.caps(0));
        verifyPlan(planner, owned, {}, everything - 1, planner.forBudget(owned, {}, everything - 1));
        QVERIFY(!planner.forRate(owned, {}, num("3.5e10")));
    }

    void otherRulesAreFollowedOrRefused() {
        for (const QByteArray triangle : {"1.3^lvl", "lvl^3 + 1", "2"}) {
            const RulebookPtr book = overriding(
                "'neutral.cap': '7 - tier', 'neutral.multiplier': 'if(count < 3, 1, 5)', 'neutral.triangle': '" +
                triangle + "'");
            const PurchasePlanner planner(book, 0, m_progress);
            const Number budget = 2600;
            Number best;
            for (int code = 0; code < 7 * 6 * 5 * 4 * 3 * 2; ++code) {
                Levels levels;
                for (int tier = 0, rest = code; tier < tierCount; rest /= 7 - tier, ++tier) {
                    levels[tier] = rest % (7 - tier);
                }
                if (const Number rate = planner.rules().totalRate(levels, 0);
                    rate > best && planner.prices().cost({}, levels) <= budget) {
                    best = rate;
                }
            }
            QCOMPARE(planner.forBudget({}, {}, budget).rate, best);
        }
        const std::vector<std::pair<QByteArray, QString>> refused{
            {"'neutral.triangle': 'sqrt(lvl) + 1'", "neutral.essencer.cost: it needs a price that is a polynomial"},
            {"'neutral.triangle': '(lvl - 5)^2 + 1'", "never to fall"},
            {"'neutral.purer.cost': '0'", "neutral.purer.cost: it needs prices above 0"},
            {"'neutral.multiplier': 'steps(count, 0: 2, 50: 1)'",
             "neutral.multiplier: it needs a multiplier that never falls"},
            {"'neutral.multiplier': 'count + 1'", "neutral.multiplier: it needs at most 400 steps"},
            {"'neutral.tier_rate': 'base * level^2'", "neutral.tier_rate"},
        };
        for (const auto& [rules, cause] : refused) {
            VERIFY_CONTAINS(refusal([&, &rules = rules] { PurchasePlanner(overriding(rules), 0, m_progress); }),
                            cause);
        }
    }

    void aCancelledSearchStops() {
        Progress progress;
        progress.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, PurchasePlanner(m_book, 0, progress).forBudget({}, {}, 1000));
    }
};

TOWER_SUITE(PurchasePlannerTest)

} // namespace tower::neutral

#include "purchase_planner_test.moc"
