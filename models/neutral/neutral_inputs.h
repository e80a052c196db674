#pragma once

#include "models/formula/number.h"

#include <QStringList>

#include <array>
#include <vector>

namespace tower::neutral {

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

/// Prestige points, by the bonus that they went into. Such a division of the points is called a split.
struct Points {
    int production = 0;
    int maxLevel = 0;

    int total() const { return production + maxLevel; }
    bool operator==(const Points&) const = default;
};

/// Where a player stands in the Neutral experiment.
struct NeutralState {
    NeutralState() = default;
    /// This constructor exists because GCC 12 wrongly warns that `sphere` is uninitialized in a nested aggregate.
    NeutralState(const Levels& tierLevels, Points spent, Number size)
        : levels(tierLevels), points(spent), sphere(std::move(size)) {}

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
/// Returns the names used in files and flags, in the enum's order.
QStringList prestigeGoalNames();

/// What a schedule is to reach soonest.
struct SphereGoal {
    enum class Kind { NextReward, Reward, Size };

    Kind kind = Kind::NextReward;
    /// For Kind::Reward, this size identifies the reward.
    Number size = Number::fromDigits("1", 13);

    bool operator==(const SphereGoal&) const = default;
};

/// Brings a tier to a level, all at once and as soon as that is affordable.
struct LevelBatch {
    int tier = 0;
    qint64 level = 0;

    bool operator==(const LevelBatch&) const = default;
};

using LevelBatches = std::vector<LevelBatch>;

/// Figures to explore, which are not the player's.
struct WhatIf {
    bool isOn = false;
    int points = 30;
    Number budget = Number::fromDigits("1", 26);

    bool operator==(const WhatIf&) const = default;
};

/// The initial values are an example for a first start.
struct NeutralInputs {
    NeutralState state{{{1200, 640, 500, 210, 150, 103}}, {3, 0}, 60'000'000'000};
    Number resources = 50'000'000'000;
    /// The income is in resources a second. 0 means that the player gave none.
    Number income = 1'000'000'000;
    /// The player's game offers a prestige at this size. 0 means that the player gave none.
    Number prestigeSize = 0;

    SphereGoal goal = {};
    PrestigeGoal prestigeGoal = PrestigeGoal::FastestReward;
    int mostRespecs = 1;
    WhatIf whatIf = {};
    /// This goal's own budget is neither used nor saved; budget() gives it.
    PurchaseGoal purchase{PurchaseGoal::Kind::Budget, 0, Number::fromDigits("1", 8), Number::fromDigits("1", 12),
                          2};

    /// These batches are what is left of the schedule that the player is following.
    LevelBatches pendingBatches = {};

    /// These two return the player's own figures, unless a what-if is on.
    int points() const { return whatIf.isOn ? whatIf.points : state.points.total(); }
    const Number& budget() const { return whatIf.isOn ? whatIf.budget : resources; }

    bool operator==(const NeutralInputs&) const = default;

    static void visit(auto& fields, auto& inputs) {
        constexpr qint64 largestCount = 9999;
        constexpr qint64 highestLevel = 1'000'000'000'000;
        for (int tier = 0; tier < tierCount; ++tier) {
            fields.count("neutral.levels." + tierIds().at(tier), inputs.state.levels[tier], 0, highestLevel);
        }
        fields.count("neutral.production", inputs.state.points.production, 0, largestCount);
        fields.count("neutral.max_level", inputs.state.points.maxLevel, 0, largestCount);
        fields.amount("neutral.sphere", inputs.state.sphere);
        fields.count("prestige.points", inputs.whatIf.points, 0, largestCount);
        fields.choice("neutral.plan.goal", inputs.purchase.kind, {"budget", "rate", "size"});
        fields.amount("neutral.plan.budget", inputs.resources);
        fields.amount("neutral.plan.rate", inputs.purchase.rate);
        fields.amount("neutral.plan.size", inputs.purchase.size);
        fields.amount("neutral.plan.hours", inputs.purchase.hours);
        fields.amount("prestige.budget", inputs.whatIf.budget);
        fields.choice("prestige.goal", inputs.prestigeGoal, prestigeGoalNames());
        fields.amount("prestige.income", inputs.income);
        fields.flag("prestige.what_if", inputs.whatIf.isOn);
        fields.amount("prestige.size", inputs.prestigeSize);
        fields.count("prestige.most_respecs", inputs.mostRespecs, 0, largestCount);
        fields.choice("neutral.goal.kind", inputs.goal.kind, {"next", "reward", "size"});
        fields.amount("neutral.goal.size", inputs.goal.size);
        fields.list("neutral.pending", inputs.pendingBatches, [](auto& batchFields, auto& batch) {
            batchFields.count("tier", batch.tier, 0, tierCount - 1);
            batchFields.count("level", batch.level, 0, highestLevel);
        });
    }
};

} // namespace tower::neutral
