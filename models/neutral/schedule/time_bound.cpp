#include "models/neutral/schedule/time_bound.h"

#include <cmath>
#include <map>

namespace tower::neutral {
namespace {

/// The rate that the best plan has at some times. Between them it lies between theirs.
class Staircase {
public:
    Staircase(const PurchasePlanner& planner, const ScheduleProblem& problem)
        : m_planner(planner), m_problem(problem) {
        const NeutralState& state = problem.state;
        const Levels& caps = planner.caps(state.points.maxLevel);
        const Number allCaps =
            std::max(Number(0), (planner.prices().cost(state.levels, caps) - problem.resources) / problem.income);
        m_plans[allCaps] = {caps, 0, planner.rules().totalRate(caps, state.points.production)};
        sample(0);
    }

    const std::map<Number, Plan>& plans() const { return m_plans; }

    const Plan& sample(const Number& seconds) {
        const auto [place, isNew] = m_plans.try_emplace(seconds);
        if (isNew) {
            place->second = m_planner.ceilingFor(m_problem.state.levels, m_problem.state.points,
                                                 m_problem.resources + m_problem.income * seconds);
        }
        return place->second;
    }

    /// When the size is reached, if each stretch has the rate of its end, or else of its start.
    Number arrival(bool atLaterRate) const {
        Number left = m_problem.growthNeeded();
        for (auto start = m_plans.begin();; ++start) {
            const auto end = std::next(start);
            const bool isLast = end == m_plans.end();
            const Number& rate = (atLaterRate && !isLast ? end : start)->second.rate;
            if (isLast || rate * (end->first - start->first) >= left) {
                return start->first + left / rate;
            }
            left -= rate * (end->first - start->first);
        }
    }

private:
    const PurchasePlanner& m_planner;
    const ScheduleProblem& m_problem;
    std::map<Number, Plan> m_plans;
};

/// The same staircase in doubles: time in a unit near the answer, and growth as a share of what is needed.
using Rates = std::map<double, double>;

struct Estimate {
    double arrival = 0;
    /// How much later the true integral may arrive.
    double doubt = 0;
    /// The middle of the stretch that adds most to that.
    double sampleNext = 0;
};

Estimate estimate(const Rates& rates) {
    Estimate result;
    double left = 1;
    double unsure = 0;
    double mostUnsure = 0;
    for (auto start = rates.begin();; ++start) {
        const auto end = std::next(start);
        const double rate = (end == rates.end() ? start : end)->second;
        const double width = end == rates.end() ? HUGE_VAL : end->first - start->first;
        const bool arrives = rate * width >= left;
        const double used = arrives ? left / rate : width;
        const double area = (rate - start->second) * used;
        unsure += area;
        if (area > mostUnsure) {
            mostUnsure = area;
            result.sampleNext = start->first + std::min(width / 2, std::max(used, start->first / 2));
        }
        if (arrives) {
            result.arrival = start->first + used;
            result.doubt = unsure / start->second;
            return result;
        }
        left -= rate * width;
    }
}

} // namespace

TimeBound boundTime(const PurchasePlanner& planner, const ScheduleProblem& problem) {
    constexpr size_t mostSamples = 110;
    Staircase stairs(planner, problem);
    // Times can lie hundreds of powers of ten apart, so first the right few are found in exact numbers.
    constexpr int nearEnough = 6;
    Number unit = stairs.arrival(true);
    for (Number late = stairs.arrival(false); late > unit * nearEnough && stairs.plans().size() < mostSamples;
         late = stairs.arrival(false)) {
        stairs.sample((unit * late).sqrt());

        unit = stairs.arrival(true);
    }
    const auto scaled = [&](const Plan& plan) {
        return std::min(1e200, (plan.rate * unit / problem.growthNeeded()).toDouble());
    };
    const auto scaledRates = [&] {
        Rates rates;
        for (const auto& [seconds, plan] : stairs.plans()) {
            rates[std::min(1e100, (seconds / unit).toDouble())] = scaled(plan);
        }
        return rates;
    };
    Rates rates = scaledRates();

    constexpr double tolerance = 0.01;
    Estimate found = estimate(rates);
    for (size_t round = 0; round < mostSamples && found.doubt > tolerance * found.arrival; ++round) {
        rates[found.sampleNext] = scaled(stairs.sample(unit * Number::fromDouble(found.sampleNext)));
        found = estimate(rates);
    }

    TimeBound bound{stairs.arrival(true), {}, {}};
    unit = bound.seconds;
    bound.ceilings = scaledRates();
    for (auto plan = std::make_reverse_iterator(stairs.plans().upper_bound(bound.seconds));
         plan != stairs.plans().rend(); ++plan) {
        if (bound.outlooks.empty() || bound.outlooks.back() != plan->second.levels) {
            bound.outlooks.push_back(plan->second.levels);
        }
    }
    return bound;
}

} // namespace tower::neutral
