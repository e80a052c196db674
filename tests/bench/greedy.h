#pragma once

#include "models/neutral/rules/neutral_rules.h"

namespace tower::bench {

/// The obvious method: buy the affordable level that adds most rate for its price, again and again.
inline Number greedyRate(const RulebookPtr& book, Number budget) {
    const neutral::NeutralRulesPtr rules = compiled<neutral::NeutralRules>(book);
    const neutral::TierPrices prices(*book, 0);
    const neutral::Levels caps = rules->caps(0);
    neutral::Levels levels;
    neutral::PerTier<Number> price;
    neutral::PerTier<Number> yield;
    const auto assess = [&](int tier) {
        price[tier] = prices[tier].price(levels[tier]);
        yield[tier] =
            (rules->tierRate(tier, levels[tier] + 1, 0) - rules->tierRate(tier, levels[tier], 0)) / price[tier];
    };
    for (int tier = 0; tier < neutral::tierCount; ++tier) {
        assess(tier);
    }
    for (;;) {
        std::optional<int> best;
        for (int tier = 0; tier < neutral::tierCount; ++tier) {
            if (levels[tier] < caps[tier] && price[tier] <= budget && (!best || yield[tier] > yield[*best])) {
                best = tier;
            }
        }
        if (!best) {
            return rules->totalRate(levels, 0);
        }
        budget -= price[*best];
        ++levels[*best];
        assess(*best);
    }
}

} // namespace tower::bench
