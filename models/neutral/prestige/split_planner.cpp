#include "models/neutral/prestige/split_planner.h"

#include <algorithm>

namespace tower::neutral {
namespace {

/// Finds the least budget at which some other split, from level 0, beats keeping the levels.
class BreakEven {
public:
    BreakEven(const PurchasePlanner& planner, const SplitFigures& figures, const NeutralState& state)
        : m_planner(planner), m_figures(figures), m_state(state) {}

    std::optional<Number> after(const Number& budget) const {
        std::vector<std::pair<Number, Points>> rivals;
        for (int maxLevel = 0; maxLevel <= m_state.points.total(); ++maxLevel) {
            const Points split{m_state.points.total() - maxLevel, maxLevel};
            if (const auto floor = leastBudgetFor(split)) {
                rivals.emplace_back(std::max(*floor, budget), split);
            }
        }
        // Each rival split is paired with a budget below which it cannot win. Keeping the levels only gets better
        // with more budget. So if a split needs some sum to beat what keeping buys at its budget, it cannot win
        // below that sum either, and the sum becomes its next budget to try.
        constexpr int mostRounds = 3000;
        for (int round = 0; !rivals.empty() && round < mostRounds; ++round) {
            const auto first =
                std::min_element(rivals.begin(), rivals.end(),
                                 [](const auto& left, const auto& right) { return left.first < right.first; });
            Number at = first->first;
            const auto beating = m_planner.forRate({}, first->second, keptRate(at));
            if (!beating) {
                rivals.erase(first);
            } else if (beating->cost <= at) {
                return at;
            } else {
                first->first = roundedUp(beating->cost);
            }
        }
        return std::nullopt;
    }

private:
    /// Rounds up to three significant digits, which is enough for a player and makes every round advance.
    static Number roundedUp(const Number& amount) {
        const Number unit = Number::fromDigits("1", amount.toDecimal(20).exponent - 2);
        return (amount / unit).ceil() * unit;
    }

    /// Returns the rate that a respec must reach to clearly beat keeping the levels at this budget.
    Number keptRate(const Number& budget) const {
        if (m_kept.first != budget) {
            const Number rate = m_planner.forBudget(m_state.levels, m_state.points, budget).rate;
            m_kept = {budget, rate.isZero() ? Number::fromDigits("1", -100) : clearlyAbove(clearlyAbove(rate))};
        }
        return m_kept.second;
    }

    /// A split with no more production can win only by passing one of the present caps.
    std::optional<Number> leastBudgetFor(Points split) const {
        const FullCaps& full = m_figures.fullCaps();
        if (full.productionBonus(split.production) > full.productionBonus(m_state.points.production)) {
            return 0;
        }
        const Levels& present = full.caps(m_state.points.maxLevel);
        std::optional<Number> least;
        for (int tier = 0; tier < tierCount; ++tier) {
            if (full.caps(split.maxLevel)[tier] > present[tier]) {
                const Number cost = roundedUp(m_planner.prices()[tier].total(present[tier] + 1));
                least = std::min(least.value_or(cost), cost);
            }
        }
        return least;
    }

    const PurchasePlanner& m_planner;
    const SplitFigures& m_figures;
    const NeutralState& m_state;
    /// This caches the last budget given to keptRate(), and its result.
    mutable std::pair<Number, Number> m_kept{-1, 0};
};

} // namespace

QStringList prestigeGoalNames() {
    return {"reward", "prestige"};
}

std::vector<Plan> planSplits(const PurchasePlanner& planner, int points, const Number& budget, Progress* progress) {
    std::vector<Plan> plans(static_cast<size_t>(points) + 1);
    for (int maxLevel = points; maxLevel >= 0; --maxLevel) {
        if (progress) {
            progress->reach(double(points - maxLevel) / (points + 1));
        }
        const Points split{points - maxLevel, maxLevel};
        const auto index = static_cast<size_t>(maxLevel);
        const Levels& caps = planner.caps(maxLevel);
        // The best plan under higher caps is the best under lower ones too, if it keeps them.
        if (maxLevel < points && fitsWithin(plans[index + 1].levels, caps) &&
            fitsWithin(caps, planner.caps(maxLevel + 1))) {
            plans[index] = plans[index + 1];
            plans[index].rate = planner.rules().totalRate(plans[index].levels, split.production);
        } else {
            plans[index] = planner.forBudget({}, split, budget);
        }
    }
    return plans;
}

RespecAdvice adviseRespec(const PurchasePlanner& planner, const PrestigePolicy& policy, const NeutralState& state,
                          const Number& budget, Progress& progress) {
    planner.rules().requireValid(state.levels, state.points);
    const int points = state.points.total();
    const auto option = [&](Points split, const Levels& start) {
        return RespecOption{split, start, planner.forBudget(start, split, budget),
                            planner.prices().cost(start, planner.caps(split.maxLevel))};
    };
    const Points other = policy.terms().goal == PrestigeGoal::FastestReward
                             ? policy.best(planSplits(planner, points, budget, &progress))
                             : policy.best(points);
    RespecAdvice advice{option(state.points, state.levels), option(other, {}), {}, {}};
    advice.verdict = policy.judge({advice.keep.plan.rate, advice.keep.costToPrestige},
                                  {advice.respec.plan.rate, advice.respec.costToPrestige});
    return advice;
}

void findBreakEven(RespecAdvice& advice, const PurchasePlanner& planner, const PrestigePolicy& policy,
                   const Number& budget) {
    if (policy.terms().goal == PrestigeGoal::FastestReward && advice.verdict == RespecVerdict::No &&
        !policy.isAmple(advice.keep.plan.rate)) {
        advice.paysFrom =
            BreakEven(planner, policy.figures(), {advice.keep.start, advice.keep.points, 0}).after(budget);
    }
}

} // namespace tower::neutral
