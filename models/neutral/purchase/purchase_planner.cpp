#include "models/neutral/purchase/purchase_planner.h"

#include "models/common/text.h"
#include "models/rulebook/rule_checks.h"

#include <algorithm>
#include <cmath>

namespace tower::neutral {
namespace {

[[noreturn]] void refuseToPlan(const Rule& rule, const QString& need) {
    throw InputError(Cause::Unsupported,
                     NeutralText::tr("The planner cannot answer under rule %1: %2").arg(rule.id, need));
}

void requireRisingSteps(const NeutralRules& rules) {
    const MultiplierSteps& steps = rules.steps;
    if (!steps.isComplete()) {
        refuseToPlan(
            rules.multiplier,
            NeutralText::tr("it needs at most 400 steps, followed by evenly spaced ones with a fixed ratio."));
    }
    const auto falls = [](const auto& step, const auto& next) { return next.value < step.value; };
    if (std::adjacent_find(steps.listed().begin(), steps.listed().end(), falls) != steps.listed().end() ||
        (steps.tail() && steps.tail()->ratio < 1)) {
        refuseToPlan(rules.multiplier, NeutralText::tr("it needs a multiplier that never falls."));
    }
}

void requireRisingPrices(const PriceCurve& prices) {
    if (prices.shape().kind == Shape::Kind::Other) {
        refuseToPlan(prices.rule(),
                     NeutralText::tr("it needs a price that is a polynomial in the level, or geometric. "
                                     "Check the rules that this one calls too."));
    }
    const std::vector<Number> terms = prices.shape().kind == Shape::Kind::Geometric
                                          ? std::vector<Number>{prices.price(0), prices.price(1) - prices.price(0)}
                                          : prices.differencesAt(0);
    if (terms[0].isZero() || std::any_of(terms.begin(), terms.end(), [](const Number& term) { return term < 0; })) {
        refuseToPlan(prices.rule(), NeutralText::tr("it needs prices above 0 that it can show never to fall."));
    }
}

void requireProportionalRate(const NeutralRules& rules) {
    const Rule& rule = rules.rateBeforePrestige;
    if (!rule.provenance.overridden) {
        return;
    }
    for (const std::vector<Number>& input : sampleInputs(rule)) {
        if (rule.evaluate(input) != input[0] * input[1] * rules.multiplier({input[1]})) {
            refuseToPlan(rule, NeutralText::tr("it needs a rate of base * level * multiplier(level)."));
        }
    }
}

} // namespace

Number shownGap(double gap) {
    if (gap <= 0) {
        return 0;
    }
    const Number unit = Number::fromDigits("1", static_cast<qint64>(std::floor(std::log10(gap))) - 1);
    return (Number::fromDouble(gap) / unit).ceil() * unit;
}

PurchasePlanner::PurchasePlanner(const RulebookPtr& book, int prestige, const Progress& progress)
    : m_rules(compiled<NeutralRules>(book)), m_prices(*book, prestige), m_segments(m_rules->steps),
      m_progress(progress) {
    requireRisingSteps(*m_rules);
    requireProportionalRate(*m_rules);
    for (int tier = 0; tier < tierCount; ++tier) {
        requireRisingPrices(m_prices[tier]);
    }
}

const Levels& PurchasePlanner::caps(int maxLevel) const {
    const auto known = m_caps.find(maxLevel);
    if (known != m_caps.end()) {
        return known->second;
    }
    return m_caps.emplace(maxLevel, m_rules->caps(maxLevel)).first->second;
}

SearchProblem PurchasePlanner::problemFrom(const Levels& owned, SearchProblem::Goal goal) const {
    SearchProblem problem;
    problem.goal = goal;
    for (int tier = 0; tier < tierCount; ++tier) {
        problem.tiers.emplace_back(m_segments, owned[tier], m_rules->baseRate(tier));
    }
    return problem;
}

SearchProblem PurchasePlanner::budgetProblem(const Levels& owned, const Levels& caps, const Number& budget) const {
    SearchProblem problem = problemFrom(owned, SearchProblem::Goal::MostGain);
    double log2Unit = -HUGE_VAL;
    for (int tier = 0; tier < tierCount; ++tier) {
        TierCurve& curve = problem.tiers[static_cast<size_t>(tier)];
        curve.setPrices(m_prices[tier], budget);
        problem.highest[tier] =
            lastPassing(owned[tier], caps[tier], [&](qint64 n) { return curve.cost(n) <= 1 + costError; });
        if (problem.highest[tier] > owned[tier]) {
            log2Unit = std::max(log2Unit, curve.log2Rate(problem.highest[tier]));
        }
    }
    for (TierCurve& curve : problem.tiers) {
        curve.setRateUnit(std::isfinite(log2Unit) ? log2Unit : 0);
    }
    problem.exactlyMeets = [=, this](const Levels& levels) { return m_prices.cost(owned, levels) <= budget; };
    return problem;
}

/// The search stops within a millionth of the best rate, which can leave small tiers unbought. This plans what is
/// left of the budget on its own scale, by a few short searches and then tier by tier.
void PurchasePlanner::spendLeftover(Purchase& plan, const Levels& caps, Number left) const {
    const auto buy = [&](const Levels& levels) {
        const Number cost = m_prices.cost(plan.levels, levels);
        plan.levels = levels;
        plan.cost += cost;
        left -= cost;
    };
    const auto canBuy = [&](int tier) {
        return plan.levels[tier] < caps[tier] && m_prices[tier].price(plan.levels[tier]) <= left;
    };
    for (int tier = 0, searches = 0; tier < tierCount;) {
        if (!canBuy(tier)) {
            ++tier;
        } else if (searches < tierCount) {
            ++searches;
            constexpr int nodesForLeftover = 20;
            SearchProblem problem = budgetProblem(plan.levels, caps, left);
            problem.mostNodes = nodesForLeftover;
            buy(searchLevels(problem, m_progress).levels);
        } else {
            Levels levels = plan.levels;
            levels[tier] = m_prices[tier].affordableLevel(levels[tier], caps[tier], left);
            buy(levels);
        }
    }
}

Purchase PurchasePlanner::forBudget(const Levels& owned, Points points, const Number& budget) const {
    Purchase plan{owned, 0, 0};
    if (budget.sign() > 0) {
        const SearchResult found = searchLevels(budgetProblem(owned, caps(points.maxLevel), budget), m_progress);
        plan = {found.levels, m_prices.cost(owned, found.levels), 0, found.gap, found.nodes};
        if (plan.cost > budget) {
            throw InputError(
                Cause::Unsupported,
                NeutralText::tr("The planner cannot answer: these prices are too steep for its arithmetic."));
        }
        spendLeftover(plan, caps(points.maxLevel), budget - plan.cost);
    }
    plan.rate = m_rules->totalRate(plan.levels, points.production);
    return plan;
}

Purchase PurchasePlanner::ceilingFor(const Levels& owned, Points points, const Number& budget) const {
    const SearchResult found = budget.sign() > 0
                                   ? searchLevels(budgetProblem(owned, caps(points.maxLevel), budget), m_progress)
                                   : SearchResult{owned};
    return {found.levels, 0,
            m_rules->totalRate(found.levels, points.production) * Number::fromDouble(1 + found.gap + gainError),
            found.gap, found.nodes};
}

SearchResult PurchasePlanner::searchForRate(const Levels& owned, const Levels& limits, int production,
                                            const Number& rate) const {
    const auto rateOf = [&](const Levels& levels) { return m_rules->totalRate(levels, production); };
    SearchProblem problem = problemFrom(owned, SearchProblem::Goal::LeastCost);
    const double log2Unit = log2Of((rate - rateOf(owned)) / m_rules->productionBonus({production}));
    for (int tier = 0; tier < tierCount; ++tier) {
        TierCurve& curve = problem.tiers[static_cast<size_t>(tier)];
        curve.setRateUnit(log2Unit);
        // No tier needs to go past the level at which it does the job alone.
        const qint64 tooFew =
            lastPassing(owned[tier], limits[tier], [&](qint64 n) { return curve.gain(n) <= 1 + gainError; });
        problem.highest[tier] = std::min(limits[tier], tooFew + 1);
    }
    const Number costUnit = m_prices.cost(owned, problem.highest);
    for (int tier = 0; tier < tierCount; ++tier) {
        problem.tiers[static_cast<size_t>(tier)].setPrices(m_prices[tier], costUnit);
    }
    problem.exactlyMeets = [&](const Levels& levels) { return rateOf(levels) >= rate; };
    problem.solveRescaled = [&](const Levels& low, const Levels& high) {
        return searchForRate(low, high, production, rate);
    };
    return searchLevels(problem, m_progress);
}

std::optional<Purchase> PurchasePlanner::forRate(const Levels& owned, Points points, const Number& rate) const {
    const auto rateOf = [&](const Levels& levels) { return m_rules->totalRate(levels, points.production); };
    const Number now = rateOf(owned);
    if (now >= rate) {
        return Purchase{owned, 0, now};
    }
    const Levels& limits = caps(points.maxLevel);
    if (rateOf(limits) < rate) {
        return std::nullopt;
    }
    const SearchResult found = searchForRate(owned, limits, points.production, rate);
    Purchase plan{found.levels, m_prices.cost(owned, found.levels), rateOf(found.levels), found.gap, found.nodes};
    if (plan.rate < rate) {
        refuseToPlan(m_rules->multiplier, NeutralText::tr("its steps are less regular than they appear."));
    }
    return plan;
}

} // namespace tower::neutral
