#pragma once

#include "models/formula/number.h"

#include <QStringList>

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

/// Where a player stands in the Neutral experiment.
struct NeutralState {
    Levels levels;
    Points points;
    Number sphere;

    bool operator==(const NeutralState&) const = default;
};

/// What a purchase plan is to achieve.
struct PurchaseGoal {
    enum class Kind { Budget, Rate, Size };

    Kind kind = Kind::Budget;
    Number budget;
    Number rate;
    Number size;
    Number hours;

    bool operator==(const PurchaseGoal&) const = default;
};

enum class PrestigeGoal { FastestReward, CheapestPrestige };
/// The names used in files and flags, in the enum's order.
QStringList prestigeGoalNames();

/// The initial values are an example for a first start.
struct NeutralInputs {
    NeutralState state{{{480, 210, 140, 60, 42, 18}}, {24, 0}, 200'000'000'000'000};
    int prestigePoints = 30;
    PurchaseGoal purchase{PurchaseGoal::Kind::Budget, Number::fromDigits("5", 16), Number::fromDigits("1", 13),
                          Number::fromDigits("1", 17), 2};
    Number prestigeBudget = Number::fromDigits("1", 26);
    PrestigeGoal prestigeGoal = PrestigeGoal::FastestReward;
    /// A second; 0 is none given.
    Number income = Number::fromDigits("1", 22);

    bool operator==(const NeutralInputs&) const = default;

    static void visit(auto& fields, auto& inputs) {
        constexpr qint64 modest = 9999;
        constexpr qint64 highestLevel = 1'000'000'000'000;
        for (int tier = 0; tier < tierCount; ++tier) {
            fields.count("neutral.levels." + tierIds().at(tier), inputs.state.levels[tier], 0, highestLevel);
        }
        fields.count("neutral.production", inputs.state.points.production, 0, modest);
        fields.count("neutral.max_level", inputs.state.points.maxLevel, 0, modest);
        fields.amount("neutral.sphere", inputs.state.sphere);
        fields.count("prestige.points", inputs.prestigePoints, 0, modest);
        fields.choice("neutral.plan.goal", inputs.purchase.kind, {"budget", "rate", "size"});
        fields.amount("neutral.plan.budget", inputs.purchase.budget);
        fields.amount("neutral.plan.rate", inputs.purchase.rate);
        fields.amount("neutral.plan.size", inputs.purchase.size);
        fields.amount("neutral.plan.hours", inputs.purchase.hours);
        fields.amount("prestige.budget", inputs.prestigeBudget);
        fields.choice("prestige.goal", inputs.prestigeGoal, prestigeGoalNames());
        fields.amount("prestige.income", inputs.income);
    }
};

} // namespace tower
