#include "models/neutral/schedule/timeline.h"

#include <numeric>

namespace tower::neutral {

Timeline::Timeline(const NeutralRules& rules, ScheduleProblem start) : m_rules(&rules), m_now(std::move(start)) {
    for (int tier = 0; tier < tierCount; ++tier) {
        m_tierRates[tier] = rules.tierRate(tier, m_now.state.levels[tier], m_now.state.points.production);
        m_rate += m_tierRates[tier];
    }
}

std::optional<Number> Timeline::timeOfSize(const Number& size) const {
    if (size <= m_now.state.sphere) {
        return m_now.elapsed;
    }
    return m_rate.isZero() ? std::nullopt : std::optional(m_now.elapsed + (size - m_now.state.sphere) / m_rate);
}

/// Lets the time pass and pays. Returns a step with what all actions have in common.
Step Timeline::stepAfter(const Number& wait, const Number& cost) {
    Step step{.readyAt = m_now.elapsed, .held = m_now.resources, .cost = cost};
    m_now.resources += m_now.income * wait - cost;
    step.seconds = m_now.elapsed += wait;
    step.sphere = m_now.state.sphere += m_rate * wait;
    return step;
}

bool Timeline::buy(const TierPrices& prices, const LevelBatch& batch, const std::optional<Number>& unlessReached) {
    NeutralState& state = m_now.state;
    const qint64 from = state.levels[batch.tier];
    if (batch.level <= from) {
        return true;
    }
    const Number cost = prices[batch.tier].cost(from, batch.level);
    const std::optional<Number> wait = m_now.waitToPay(cost);
    if (!wait || (unlessReached && state.sphere + m_rate * *wait >= *unlessReached)) {
        return false;
    }
    Step& step = m_steps.emplace_back(stepAfter(*wait, cost));
    state.levels[batch.tier] = batch.level;
    m_tierRates[batch.tier] = m_rules->tierRate(batch.tier, batch.level, state.points.production);
    m_rate = std::accumulate(m_tierRates.values.begin(), m_tierRates.values.end(), Number());
    step.batch = batch;
    step.from = from;
    step.levels = state.levels;
    step.points = state.points;
    step.rate = m_rate;
    return true;
}

bool Timeline::prestige(Points after, const Number& size) {
    const Number fee = m_rules->prestigeFee({m_now.state.points.total()});
    const std::optional<Number> waitForFee = m_now.waitToPay(fee);
    const std::optional<Number> largeEnough = timeOfSize(size);
    if (!waitForFee || !largeEnough) {
        return false;
    }
    Step step = stepAfter(std::max(*waitForFee, m_now.untilVisit(*largeEnough - m_now.elapsed)), fee);
    step.action = Action::Prestige;
    reset(std::move(step), after);
    return true;
}

void Timeline::respec(Points after) {
    Step step = stepAfter(0, 0);
    step.action = Action::Respec;
    reset(std::move(step), after);
}

void Timeline::reset(Step step, Points after) {
    step.points = after;
    m_steps.push_back(std::move(step));
    m_now.state.reset();
    m_now.state.points = after;
    m_tierRates = {};
    m_rate = 0;
    m_now.elapsed += m_rules->resetSeconds;
    m_now.resources += m_now.income * m_rules->resetSeconds;
}

} // namespace tower::neutral
