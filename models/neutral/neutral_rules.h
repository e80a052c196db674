#pragma once

#include "models/neutral/multiplier_steps.h"
#include "models/rulebook/price_curve.h"
#include "models/rulebook/rulebook.h"

#include <array>

namespace tower {

/// Tiers are indexed from 0 here, and numbered from 1 for people.
inline constexpr int tierCount = 6;
QStringList tierIds();
QString tierName(int tier);

template <typename Value>
struct PerTier {
    std::array<Value, tierCount> values{};

    Value& operator[](int tier) { return values[static_cast<size_t>(tier)]; }
    const Value& operator[](int tier) const { return values[static_cast<size_t>(tier)]; }
    bool operator==(const PerTier&) const = default;
};

using Levels = PerTier<qint64>;

/// Prestige points, by the bonus that they went into.
struct Points {
    int production = 0;
    int maxLevel = 0;

    int total() const { return production + maxLevel; }
    bool operator==(const Points&) const = default;
};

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
    const int mostPoints;
    const MultiplierSteps steps;

private:
    PerTier<const Rule*> m_baseRates;
};

using NeutralRulesPtr = std::shared_ptr<const NeutralRules>;

/// The six price curves at one prestige count. Like them, not for sharing between threads.
class TierPrices {
public:
    TierPrices(const Rulebook& book, int prestige);

    const PriceCurve& operator[](int tier) const { return m_curves[static_cast<size_t>(tier)]; }
    Number cost(const Levels& owned, const Levels& wanted, Why why = nullptr) const;

private:
    std::vector<PriceCurve> m_curves;
};

} // namespace tower
