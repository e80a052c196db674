#include "models/neutral/plan/estimates.h"

#include <cmath>

namespace tower::neutral {
namespace {

/// Costs are multiplied by this, which more than makes up for the rounding of doubles.
constexpr double favour = 1 - 1e-12;

Number unitFor(const ScheduleProblem& problem) {
    const Number sum = problem.resources + problem.income;
    return sum.isZero() ? 1 : sum;
}

} // namespace

Estimates::Estimates(const RulebookPtr& book, const ScheduleProblem& problem, const Progress& progress)
    : m_book(book), m_rules(compiled<NeutralRules>(book)), m_fullCaps(compiled<FullCaps>(book)), m_problem(problem),
      m_progress(progress), m_unit(unitFor(problem)), m_resources((problem.resources / m_unit).toDouble()),
      m_income((problem.income / m_unit).toDouble()), m_visitSeconds(problem.visitSeconds.toDouble()),
      m_resetSeconds(m_rules->resetSeconds.toDouble()) {}

const Estimates::AtPrestige& Estimates::at(int prestiges) const {
    if (const auto known = m_byPrestige.find(prestiges); known != m_byPrestige.end()) {
        return known->second;
    }
    AtPrestige& added =
        m_byPrestige.emplace(prestiges, AtPrestige{PurchasePlanner(m_book, prestiges, m_progress)}).first->second;
    for (int tier = 0; tier < tierCount; ++tier) {
        added.tiers.emplace_back(added.planner.segments(), 0, m_rules->baseRate(tier))
            .setPrices(added.planner.prices()[tier], m_unit);
    }
    added.fee = (m_rules->prestigeFee({prestiges}) / m_unit).toDouble();
    return added;
}

double Estimates::received(double seconds) const {
    // The time may be infinite, and must then not be multiplied by 0.
    return m_income > 0 ? m_resources + m_income * seconds : m_resources;
}

FreshStart Estimates::startOf(const ScheduleProblem& problem) const {
    const Number spent = m_problem.resources + m_problem.income * problem.elapsed - problem.resources;
    return {problem.state.points, problem.elapsed.toDouble(), (spent / m_unit).toDouble() * favour};
}

ScheduleProblem Estimates::problemAt(const FreshStart& start) const {
    ScheduleProblem problem = m_problem;
    problem.state = {{}, start.points, 0};
    problem.elapsed = Number::fromDouble(start.seconds);
    problem.resources = std::max(Number(0), m_problem.resources + m_problem.income * problem.elapsed -
                                                Number::fromDouble(start.spent) * m_unit);
    return problem;
}

FreshStart Estimates::afterPrestige(FreshStart start, const Levels& owned) const {
    const AtPrestige& prices = at(start.points.total());
    const Levels& caps = m_fullCaps->caps(start.points.maxLevel);
    double cost = 0;
    if (owned == Levels()) {
        for (int tier = 0; tier < tierCount; ++tier) {
            cost += prices.tiers[static_cast<size_t>(tier)].cost(caps[tier]);
        }
    } else {
        // A difference of two totals in doubles would lose the price of the last few levels.
        cost = (prices.planner.prices().cost(owned, caps) / m_unit).toDouble();
    }
    start.spent += (cost + prices.fee) * favour;
    if (start.spent > received(start.seconds)) {
        start.seconds = m_income > 0 ? (start.spent - m_resources) / m_income : HUGE_VAL;
        if (m_visitSeconds > 0) {
            start.seconds = std::ceil(start.seconds / m_visitSeconds) * m_visitSeconds;
        }
    }
    start.seconds += m_resetSeconds;
    return start;
}

double Estimates::log2MostSize(const FreshStart& start, double log2Seconds) const {
    const double seconds = std::exp2(log2Seconds);
    if (seconds <= start.seconds) {
        return -HUGE_VAL;
    }
    const double lastVisit = m_visitSeconds > 0 ? std::floor(seconds / m_visitSeconds) * m_visitSeconds : seconds;
    const double budget = received(std::max(start.seconds, lastVisit)) / favour - start.spent;
    const Levels& caps = m_fullCaps->caps(start.points.maxLevel);
    const std::vector<TierCurve>& tiers = at(start.points.total()).tiers;
    PerTier<double> log2Rates;
    for (int tier = 0; tier < tierCount; ++tier) {
        const TierCurve& curve = tiers[static_cast<size_t>(tier)];
        log2Rates[tier] = curve.log2Rate(
            lastPassing(0, caps[tier], [&](qint64 level) { return level == 0 || curve.cost(level) <= budget; }));
    }
    const double highest = *std::ranges::max_element(log2Rates.values);
    if (std::isinf(highest)) {
        return highest;
    }
    double shares = 0;
    for (const double log2Rate : log2Rates.values) {
        shares += std::exp2(log2Rate - highest);
    }
    const double log2Wait = log2Seconds + std::log2(1 - start.seconds / seconds);
    return highest + std::log2(shares) + m_fullCaps->log2Bonus(start.points.production) + log2Wait + gainError;
}

} // namespace tower::neutral
