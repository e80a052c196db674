#pragma once

#include "models/neutral/neutral_inputs.h"
#include "models/neutral/rules/multiplier_steps.h"
#include "models/rulebook/price_curve.h"
#include "models/rulebook/rulebook.h"

namespace tower::neutral {

/// The caps and the rates of the Neutral experiment's six tiers, read from the rulebook.
class NeutralRules {
public:
    explicit NeutralRules(const Rulebook& rules);

    void requirePoints(int total) const;
    void requireValid(const Levels& levels, Points points) const;

    qint64 cap(int tier, int maxLevel, Why why = nullptr) const;
    Levels caps(int maxLevel) const;
    Number baseRate(int tier, Why why = nullptr) const;
    Number tierRate(int tier, qint64 level, int production, Why why = nullptr) const;
    Number totalRate(const Levels& levels, int production, Why why = nullptr) const;

    const Rulebook& book;
    const Rule& multiplier;
    const Rule& rateBeforePrestige;
    const Rule& productionBonus;
    const Rule& capRule;
    const Rule& prestigeFee;
    const int mostPoints;
    /// No prestige leads beyond this many points.
    const int lastPrestige;
    const Number resetSeconds;
    const MultiplierSteps steps;

private:
    PerTier<const Rule*> m_baseRates;
};

using NeutralRulesPtr = std::shared_ptr<const NeutralRules>;

/// The six price curves at one prestige count. Threads must not share one, as they must not share a PriceCurve.
class TierPrices {
public:
    TierPrices(const Rulebook& book, int prestige);

    const PriceCurve& operator[](int tier) const { return m_curves[static_cast<size_t>(tier)]; }
    Number cost(const Levels& owned, const Levels& wanted, Why why = nullptr) const;

private:
    std::vector<PriceCurve> m_curves;
};

} // namespace tower::neutral
