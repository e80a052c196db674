#include "models/neutral/plan/plan_search.h"
#include "tests/support/calc.h"
#include "tests/support/neutral.h"

#include <map>

namespace tower::neutral {

using namespace reference;

/// Tries every series of resets and every order of single levels, in a game of two tiers with caps of 8 + 4 for
/// each point in Max level, at most 3 points, and resets of 5 seconds.
class TinyGame {
public:
    static RulebookPtr rules() {
        return overriding("'neutral.cap': 'if(tier <= 2, 8 + 4 * max_level, 0)', 'neutral.reset.seconds': 5, "
                          "'neutral.prestige.usual_limit': 3");
    }

    explicit TinyGame(const ScheduleProblem& problem)
        : m_resources(problem.resources.toDouble()), m_income(problem.income.toDouble()),
          m_size(problem.size.toDouble()) {
        tryFrom(problem.state.points, 0, 0, false);
    }

    double quickest = HUGE_VAL;

private:
    using Owned = std::pair<int, int>;

    static double costOf(Owned owned, Points points) {
        const auto sum = [](double level) { return (level * level * level + 5 * level) / 6; };
        return (sum(owned.first) + 10 * sum(owned.second)) * std::pow(2, points.total());
    }

    static double rateOf(Owned owned, Points points) {
        const auto times = [](int level) {
            return level * std::pow(2, int(level >= 10) + int(level >= 15) + int(level >= 20));
        };
        return (0.1 * times(owned.first) + 0.5 * times(owned.second)) * std::pow(2, points.production);
    }

    void tryFrom(Points points, double start, double spent, bool hasRespecced) {
        const int cap = 8 + 4 * points.maxLevel;
        const auto timeOf = [&](Owned owned) {
            return std::max(start, (spent + costOf(owned, points) - m_resources) / m_income);
        };
        std::map<Owned, double> spheres{{{}, 0}};
        for (const auto& [owned, sphere] : spheres) {
            const double rate = rateOf(owned, points);
            quickest = std::min(quickest, timeOf(owned) + (m_size - sphere) / rate);
            for (const Owned& next : {Owned(owned.first + 1, owned.second), Owned(owned.first, owned.second + 1)}) {
                if (std::max(next.first, next.second) <= cap && timeOf(next) < quickest) {
                    spheres[next] = std::max(spheres[next], sphere + rate * (timeOf(next) - timeOf(owned)));
                }
            }
        }
        for (int maxLevel = 0; maxLevel <= points.total() && !hasRespecced; ++maxLevel) {
            tryFrom({points.total() - maxLevel, maxLevel}, start + 5, spent, true);
        }
        if (points.total() < 3) {
            const double after = spent + costOf({cap, cap}, points);
            tryFrom({points.production + 1, points.maxLevel}, timeOf({cap, cap}) + 5, after, false);
            tryFrom({points.production, points.maxLevel + 1}, timeOf({cap, cap}) + 5, after, false);
        }
    }

    double m_resources;
    double m_income;
    double m_size;
};

class PlanSearchTest : public QObject {
    Q_OBJECT

    Progress m_progress;
    static constexpr Levels allCaps{{60000, 50000, 40000, 30000, 20000, 10000}};

    PlanSearch searchFor(const ScheduleProblem& problem, const AllowedResets& resets = {}) {
        return {Rulebook::builtIn(), problem, resets, m_progress};
    }

    static ScheduleProblem randomPlayer(Dice& dice) {
        const int points = dice.between(0, 60);
        const int maxLevel = dice.between(0, 1) * dice.between(0, points);
        ScheduleProblem problem{{{}, {points - maxLevel, maxLevel}, 0}, 0, 0, 0};
        for (int tier = 0; tier < tierCount; ++tier) {
            problem.state.levels[tier] = allCaps[tier] * dice.between(0, 4) / 4;
        }
        problem.income = Number(2).pow(points) * Number(10).pow(dice.between(11, 14));
        problem.resources = problem.income * dice.between(0, 5000);
        problem.visitSeconds = dice.between(0, 2) == 0 ? 3600 * dice.between(1, 12) : 0;
        problem.size = Number(2).pow(points) * Number(10).pow(dice.between(15, 18));
        return problem;
    }

private slots:
    /// The times are those of an independent prototype, to the digits that it gave.
    void matchesOrBeatsKnownPlans() {
        const ScheduleProblem capped{{allCaps, {30, 0}, num("4e24")}, num("1e30"), num("1e27"), 0};
        const ScheduleProblem middle{
            {{{41000, 33000, 25000, 18000, 11000, 6000}}, {3, 0}, num("3e14")}, num("2e15"), num("5e11"), 0};
        const ScheduleProblem missplit{{{}, {5, 20}, 0}, num("1e24"), num("1e20"), 0};
        for (auto [problem, size, seconds, prestiges, respecs] : {std::tuple(capped, "5e24", 137.5, 1, 1),
                                                                  {capped, "1e53", 20.95 * 3600, 20, 1},
                                                                  {middle, "1e16", 10.65 * 3600, 0, 0},
                                                                  {middle, "2e17", 87.95 * 3600, 2, 0},
                                                                  {missplit, "1e26", 19.15 * 3600, 4, 2}}) {
            problem.size = num(size);
            const Schedule plan = searchFor(problem).toSize(problem.size);
            QCOMPARE(faultIn(plan, problem), "");
            QVERIFY2(plan.seconds->toDouble() <= seconds, size);
            QCOMPARE(plan.count(Action::Prestige), prestiges);
            QCOMPARE(plan.count(Action::Respec), respecs);
        }
        // Levels that are already at their caps are used for the prestige before a respec throws them away.
        QCOMPARE(searchFor(capped).toSize(num("5e24")).steps.front().action, Action::Prestige);
    }

    void plansReplayExactly() {
        Dice dice(28);
        int withResets = 0;
        for (int round = 0; round < 20; ++round) {
            const ScheduleProblem problem = randomPlayer(dice);
            const Schedule plan = searchFor(problem).toSize(problem.size);
            QCOMPARE(faultIn(plan, problem), "");
            QVERIFY(*plan.seconds <= *plan.leastSeconds * num("1.15"));
            QVERIFY(*plan.seconds <= *searchFor(problem, {false, 0}).toSize(problem.size).seconds);
            withResets += plan.count(Action::Prestige) > 0 ? 1 : 0;
        }
        QVERIFY(withResets > 5);
    }

    void theBestOfAllPlansLiesBetweenTheBoundAndOurs() {
        const RulebookPtr book = TinyGame::rules();
        Dice dice(29);
        QSet<std::pair<int, int>> kinds;
        for (int round = 0; round < 40; ++round) {
            const int maxLevel = dice.between(0, 1);
            const ScheduleProblem problem{{{}, {dice.between(0, 1), maxLevel}, 0},
                                          dice.between(0, 1) * dice.between(1, 30000),
                                          dice.between(1, 30) * dice.between(1, 100),
                                          dice.between(1, 100) * dice.between(1, 100) * dice.between(1, 20)};
            const Schedule plan = PlanSearch(book, problem, {}, m_progress).toSize(problem.size);
            const double quickest = TinyGame(problem).quickest;
            QVERIFY(plan.leastSeconds->toDouble() <= quickest * (1 + 1e-12));
            QVERIFY(quickest <= plan.seconds->toDouble() * (1 + 1e-12));
            QVERIFY2(plan.seconds->toDouble() <= quickest * 1.05, qPrintable(QString::number(round)));
            kinds += {plan.count(Action::Prestige), plan.count(Action::Respec)};
        }
        QVERIFY(kinds.size() >= 5);
    }

    void theFurthestSizeIsTheLastWithinTheTime() {
        Dice dice(30);
        std::vector<Number> sizes;
        sizes.reserve(200);
        for (int level = 0; level < 200; ++level) {
            sizes.push_back(10000 * num("2.06").pow(level));
        }
        for (int round = 0; round < 6; ++round) {
            ScheduleProblem problem = randomPlayer(dice);
            const PlanSearch search = searchFor(problem);
            const PlanSearch::Furthest furthest = search.furthestWithin(sizes, 86400).value();
            problem.size = furthest.size;
            QCOMPARE(faultIn(furthest.schedule, problem), "");
            QVERIFY(*furthest.schedule.seconds <= 86400);
            QVERIFY(furthest.size == sizes.back() || *search.toSize(furthest.size * num("2.06")).seconds > 86400);
        }
    }

    void aNumberOfPrestigesCostsTheirCaps() {
        // The caps cost (n^3 + 5n) / 6 times each base price, and twice that after a prestige.
        Number cost;
        for (int tier = 0; tier < tierCount; ++tier) {
            cost += costTo(tier, allCaps[tier], 0);
        }
        const ScheduleProblem problem{{}, 0, num("1e12"), 0};
        const Schedule plan = searchFor(problem).toPrestiges(2);
        QCOMPARE(faultIn(plan, problem), "");
        QCOMPARE(*plan.seconds, 3 * cost / num("1e12") + 60);
        QVERIFY(!searchFor({{}, cost * 3 - 1, 0, 0}).toPrestiges(2).seconds);
        QCOMPARE(*searchFor({{}, cost * 3, 0, 0}).toPrestiges(2).seconds, 120);
        QVERIFY(!searchFor(problem).toPrestiges(101).seconds);
        const RulebookPtr withFee = overriding("'neutral.prestige.fee': '1e15'");
        QCOMPARE(*PlanSearch(withFee, problem, {}, m_progress).toPrestiges(2).seconds, *plan.seconds + 2000);
    }

    void aPrestigeAtASizeComesOnlyOnce() {
        ScheduleProblem problem{
            {{{3000, 2000, 1000, 500, 500, 200}}, {30, 0}, 0}, num("1e30"), num("1e27"), num("1e30")};
        const AllowedResets bySize{.prestigeSize = num("1e24")};
        const Schedule plan = searchFor(problem, bySize).toSize(problem.size);
        QCOMPARE(faultIn(plan, problem, bySize.prestigeSize), "");
        QCOMPARE(plan.count(Action::Prestige), 1);
        QVERIFY(*plan.seconds < *searchFor(problem, {.prestige = false}).toSize(problem.size).seconds);
        QVERIFY(!searchFor(problem, bySize).toPrestiges(32).seconds);
        problem.size = 0;
        QCOMPARE(faultIn(searchFor(problem, bySize).toPrestiges(31), problem, bySize.prestigeSize), "");
    }

    void figuresFarApartStillGiveAPlan() {
        for (const ScheduleProblem& problem : {ScheduleProblem{{}, num("1e400"), 1, num("1e450")},
                                               {{}, 0, num("1e-30"), num("1e400")},
                                               {{}, 0, num("1e900"), 1},
                                               {{{}, {100, 100}, 0}, num("1e70"), num("1e65"), num("1e900")},
                                               {{}, num("1e20"), 0, num("1e30")}}) {
            const Schedule plan = searchFor(problem).toSize(problem.size);
            QCOMPARE(faultIn(plan, problem), "");
            QVERIFY(*plan.seconds <= *plan.leastSeconds * num("1.15"));
        }
    }
};

TOWER_SUITE(PlanSearchTest)

} // namespace tower::neutral

#include "plan_search_test.moc"
