#include "models/neutral/rules/full_caps.h"

#include <cmath>
#include <numbers>

namespace tower::neutral {

double log2Of(const Number& value) {
    return value.isZero() ? -HUGE_VAL : value.magnitude() * std::numbers::ln10 / std::numbers::ln2;
}

FullCaps::FullCaps(const Rulebook& book) {
    const NeutralRules rules(book);
    std::vector<double> rateLogs;
    for (int points = 0; points <= rules.mostPoints; ++points) {
        m_caps.push_back(rules.caps(points));
        Number sum;
        for (int tier = 0; tier < tierCount; ++tier) {
            sum += rules.rateBeforePrestige({rules.baseRate(tier), m_caps.back()[tier]});
        }
        m_rates.push_back(sum);
        m_bonuses.push_back(rules.productionBonus({points}));
        rateLogs.push_back(log2Of(sum));
        m_log2Bonuses.push_back(log2Of(m_bonuses.back()));

        // There are about 20,000 comparisons, so logarithms decide them, and exact rates only the close ones.
        const auto logAt = [&](Points split) {
            return rateLogs[static_cast<size_t>(split.maxLevel)] + log2Bonus(split.production);
        };
        constexpr double close = 1e-6;
        Points best{points, 0};
        for (int maxLevel = 1; maxLevel <= points; ++maxLevel) {
            const Points split{points - maxLevel, maxLevel};
            if (logAt(split) > logAt(best) + close ||
                (logAt(split) > logAt(best) - close && rate(split) > rate(best))) {
                best = split;
            }
        }
        m_best.push_back(best);
        if (!m_swapAt && best.maxLevel > 0) {
            m_swapAt = points;
        }
    }
}

Number FullCaps::rate(Points split) const {
    return m_rates.at(static_cast<size_t>(split.maxLevel)) * productionBonus(split.production);
}

} // namespace tower::neutral
