#include "models/neutral/schedule/time_bound.h"

#include <cmath>
#include <map>

namespace tower::neutral {
namespace {

/// The best purchase for all that can have been spent by some time. With visits, many times share one budget.
class Ceilings {
public:
    Ceilings(const PurchasePlanner& planner, const ScheduleProblem& problem)
        : m_planner(planner), m_problem(problem) {}

    const Purchase& before(const Number& wait) {
        const auto [place, isNew] = m_byBudget.try_emplace(m_problem.budgetBefore(wait));
        if (isNew) {
            place->second = m_planner.ceilingFor(m_problem.state.levels, m_problem.state.points, place->first);
        }
        return place->second;
    }

private:
    const PurchasePlanner& m_planner;
    const ScheduleProblem& m_problem;
    std::map<Number, Purchase> m_byBudget;
};

/// The best purchase at some sampled times. Between two samples, the best rate lies between theirs.
class RateSamples {
public:
    RateSamples(const PurchasePlanner& planner, const ScheduleProblem& problem)
        : m_ceilings(planner, problem), m_problem(problem) {
        const NeutralState& state = problem.state;
        const Levels& caps = planner.caps(state.points.maxLevel);
        const Number allCaps = problem.waitToPay(planner.prices().cost(state.levels, caps)).value();
        m_purchases[allCaps] = {caps, 0, planner.rules().totalRate(caps, state.points.production)};
        sample(0);
    }

    const std::map<Number, Purchase>& purchases() const { return m_purchases; }

    const Purchase& sample(const Number& seconds) {
        const auto [place, isNew] = m_purchases.try_emplace(seconds);
        if (isNew) {
            place->second = m_ceilings.before(seconds);
        }
        return place->second;
    }

    /// Returns when the size is reached if each interval has the rate of its end (`atLaterRate`) or of its start.
    Number arrival(bool atLaterRate) const {
        Number left = m_problem.growthNeeded();
        for (auto start = m_purchases.begin();; ++start) {
            const auto end = std::next(start);
            const bool isLast = end == m_purchases.end();
            const Number& rate = (atLaterRate && !isLast ? end : start)->second.rate;
            if (isLast || rate * (end->first - start->first) >= left) {
                return start->first + left / rate;
            }
            left -= rate * (end->first - start->first);
        }
    }

private:
    Ceilings m_ceilings;
    const ScheduleProblem& m_problem;
    std::map<Number, Purchase> m_purchases;
};

/// The samples in doubles, with time in a unit near the answer and growth as a share of what is needed.
using Rates = std::map<double, double>;

struct Estimate {
    double arrival = 0;
    /// The exact integral may arrive this much later.
    double uncertainty = 0;
    /// This time lies in the interval that adds most to the uncertainty.
    double sampleNext = 0;
};

Estimate estimate(const Rates& rates) {
    Estimate result;
    double left = 1;
    double uncertainGrowth = 0;
    double largestArea = 0;
    for (auto start = rates.begin();; ++start) {
        const auto end = std::next(start);
        const double rate = (end == rates.end() ? start : end)->second;
        const double width = end == rates.end() ? HUGE_VAL : end->first - start->first;
        const bool arrives = rate * width >= left;
        const double used = arrives ? left / rate : width;
        const double area = (rate - start->second) * used;
        uncertainGrowth += area;
        if (area > largestArea) {
            largestArea = area;
            result.sampleNext = start->first + std::min(width / 2, std::max(used, start->first / 2));
        }
        if (arrives) {
            result.arrival = start->first + used;
            result.uncertainty = uncertainGrowth / start->second;
            return result;
        }
        left -= rate * width;
    }
}

} // namespace

Number mostSize(const PurchasePlanner& planner, const ScheduleProblem& problem, const Number& wait,
                const Number& wanted) {
    Ceilings ceilings(planner, problem);
    Number size;
    for (const int intervals : {1, 3, 12, 24}) {
        size = problem.state.sphere;
        for (int interval = 1; interval <= intervals; ++interval) {
            size += ceilings.before(wait * interval / intervals).rate * wait / intervals;
        }
        if (size < wanted) {
            break;
        }
    }
    return size;
}

TimeBound boundTime(const PurchasePlanner& planner, const ScheduleProblem& problem) {
    constexpr size_t mostSamples = 110;
    RateSamples samples(planner, problem);
    // The early and the late estimate can lie hundreds of powers of ten apart. So they are first brought within a
    // small factor of each other in exact numbers, by sampling at their geometric mean.
    constexpr int widestRatio = 6;
    Number unit = samples.arrival(true);
    for (Number late = samples.arrival(false);
         late > unit * widestRatio && samples.purchases().size() < mostSamples; late = samples.arrival(false)) {
        samples.sample((unit * late).sqrt());

        unit = samples.arrival(true);
    }
    // These limits keep the product of a rate and a time within the range of a double.
    static constexpr double highestRate = 1e200;
    static constexpr double latestTime = 1e100;
    const auto scaled = [&](const Purchase& purchase) {
        return std::min(highestRate, (purchase.rate * unit / problem.growthNeeded()).toDouble());
    };
    const auto scaledRates = [&] {
        Rates rates;
        for (const auto& [seconds, purchase] : samples.purchases()) {
            rates[std::min(latestTime, (seconds / unit).toDouble())] = scaled(purchase);
        }
        return rates;
    };
    Rates rates = scaledRates();

    constexpr double tolerance = 0.01;
    Estimate found = estimate(rates);
    for (size_t round = 0; round < mostSamples && found.uncertainty > tolerance * found.arrival; ++round) {
        rates[found.sampleNext] = scaled(samples.sample(unit * Number::fromDouble(found.sampleNext)));
        found = estimate(rates);
    }

    TimeBound bound{samples.arrival(true), {}, {}};
    unit = bound.seconds;
    bound.ceilings = scaledRates();
    for (auto purchase = std::make_reverse_iterator(samples.purchases().upper_bound(bound.seconds));
         purchase != samples.purchases().rend(); ++purchase) {
        if (bound.bestLevels.empty() || bound.bestLevels.back() != purchase->second.levels) {
            bound.bestLevels.push_back(purchase->second.levels);
        }
    }
    return bound;
}

} // namespace tower::neutral
