#include "models/neutral/schedule/batch_model.h"

#include <numeric>

namespace tower::neutral {

BatchModel::BatchModel(const PurchasePlanner& planner, const ScheduleProblem& problem, const Number& horizon)
    : m_caps(planner.caps(problem.state.points.maxLevel)) {
    const NeutralRules& rules = planner.rules();
    const NeutralState& state = problem.state;
    const Number costUnit = problem.resources + problem.income * horizon;
    const Number rateUnit = problem.growthNeeded() / horizon;
    m_resources = (problem.resources / costUnit).toDouble();
    m_income = (problem.income * horizon / costUnit).toDouble();
    m_rate = (rules.totalRate(state.levels, state.points.production) / rateUnit).toDouble();
    // Visits closer together than this share of the time make no difference that doubles could hold.
    constexpr double shortestPeriod = 1e-9;
    if (const double period = (problem.visitSeconds / horizon).toDouble(); period > shortestPeriod) {
        m_visitPeriod = period;
        const Number lastVisit = (problem.elapsed / problem.visitSeconds).floor() * problem.visitSeconds;
        m_visitPhase = ((problem.elapsed - lastVisit) / horizon).toDouble();
    }
    for (int tier = 0; tier < tierCount; ++tier) {
        TierCurve& added = m_curves.emplace_back(planner.segments(), state.levels[tier], rules.baseRate(tier));
        added.setPrices(planner.prices()[tier], costUnit);
        added.setRateUnit(log2Of(rateUnit / rules.productionBonus({state.points.production})));
    }
}

qint64 BatchModel::stepFrom(qint64 level, int steps) const {
    const Segments& segments = curve(0).segments();
    const qint64 start = segments.startOf(std::max<qint64>(0, segments.indexOf(level) + steps));
    // Where the steps end, there is only the cap.
    return steps > 0 && start <= level ? *std::ranges::max_element(m_caps.values) : start;
}

double BatchModel::visitFrom(double time) const {
    return hasVisits() ? std::ceil((time + m_visitPhase) / m_visitPeriod) * m_visitPeriod - m_visitPhase : time;
}

double BatchModel::timeToPay(double spent) const {
    return spent > m_resources ? visitFrom((spent - m_resources) / m_income) : 0;
}

/// Returns all the resources received by the last moment, up to this time, at which the player is there.
double BatchModel::budgetBy(double time) const {
    if (hasVisits()) {
        // The margin keeps the time of a visit from being rounded to just before it.
        constexpr double margin = 1e-6;
        time = std::floor((time + m_visitPhase) / m_visitPeriod + margin) * m_visitPeriod - m_visitPhase;
    }
    return m_resources + m_income * std::max(0.0, time);
}

qint64 BatchModel::affordableNow(std::span<const Batch> batches, int tier) const {
    PerTier<double> costs;
    for (const Batch& each : batches) {
        costs[each.tier] = std::max(costs[each.tier], each.to.cost);
    }
    const auto total = [&] { return std::accumulate(costs.values.begin(), costs.values.end(), 0.0); };
    const double budget = budgetBy(hasVisits() ? timeToPay(total()) : 0);
    costs[tier] = 0;
    const double room = budget * (1 - costError) - total();
    return lastPassing(owned(tier), m_caps[tier], [&](qint64 level) { return curve(tier).cost(level) <= room; });
}

BatchModel::Position BatchModel::start() const {
    Position position{.tiers = {}, .rate = m_rate};
    for (int tier = 0; tier < tierCount; ++tier) {
        position.tiers[tier].level = owned(tier);
    }
    return position;
}

bool BatchModel::buy(Position& position, const Batch& batch) const {
    Choice& held = position.tiers[batch.tier];
    const double spent = position.spent + batch.to.cost - held.cost;
    const double time = timeToPay(spent);
    const double left = position.left - position.rate * (time - position.time);
    // The test is negated so that it also catches NaN.
    if (!(left > 0)) {
        return false;
    }
    position.rate += batch.to.gain - held.gain;
    position.time = time;
    position.left = left;
    position.spent = spent;
    held = batch.to;
    return true;
}

BatchModel::Arrival BatchModel::play(const Batches& batches, Batches* bought) const {
    Position position = start();
    Arrival arrival;
    for (const Batch& next : batches) {
        if (next.to.level <= position.tiers[next.tier].level) {
            continue;
        }
        const double before = position.time;
        if (!buy(position, next)) {
            break;
        }
        if (position.time > before) {
            ++arrival.later;
        } else {
            ++arrival.now;
        }
        if (bought) {
            bought->push_back(next);
        }
    }
    arrival.time = position.arrival();
    return arrival;
}

std::optional<BatchModel::Batch> BatchModel::bestBatch(const Position& position, const Levels& limits,
                                                       const GreedyOptions& options) const {
    // The yield is the gain for each unit of cost. Along evenly spaced multiplier steps it first falls and then
    // rises, so the best step is among the nearest, or is the last affordable one.
    constexpr int nearestSteps = 24;
    const double room = budgetBy(std::min(options.deadline, position.arrival())) - position.spent;
    std::optional<Batch> best;
    double bestYield = 0;
    for (int tier = 0; tier < tierCount; ++tier) {
        const Choice& held = position.tiers[tier];
        const qint64 limit = std::max(held.level, limits[tier]);
        const qint64 most = lastPassing(held.level, limit, [&](qint64 level) {
            return level == held.level || curve(tier).cost(level) - held.cost < room;
        });
        const auto consider = [&](qint64 level) {
            if (level > held.level && level <= most) {
                const Batch candidate = batch(tier, level);
                if (const double yield = (candidate.to.gain - held.gain) / (candidate.to.cost - held.cost);
                    yield > bestYield) {
                    bestYield = yield;
                    best = candidate;
                }
            }
        };
        consider(options.singleLevels ? held.level + 1 : limit);
        consider(limit);
        consider(stepFrom(most, 0));
        for (int steps = 1; steps <= nearestSteps && stepFrom(held.level, steps) < most; ++steps) {
            consider(stepFrom(held.level, steps));
        }
    }
    return best;
}

BatchModel::Batches BatchModel::greedy(const GreedyOptions& options) const {
    constexpr size_t mostBatches = 5000;
    // Each visit that is used comes at least this much later than the one before, which limits their number.
    constexpr double visitSpacing = 1.3;
    Position position = start();
    Batches batches;
    GreedyOptions current = options;
    if (options.spendsAtVisits) {
        current.deadline = 0;
    }
    for (const Levels& limits : {options.limits.value_or(m_caps), m_caps}) {
        while (batches.size() < mostBatches) {
            const std::optional<Batch> next = bestBatch(position, limits, current);
            if (next && buy(position, *next)) {
                batches.push_back(*next);
            } else if (current.deadline < std::min(options.deadline, position.arrival())) {
                current.deadline = visitFrom(current.deadline * visitSpacing + (m_visitPeriod - m_visitPhase) / 2);
            } else {
                break;
            }
        }
    }
    return batches;
}

} // namespace tower::neutral
