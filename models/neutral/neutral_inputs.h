#pragma once

#include "models/formula/number.h"

#include <QStringList>

#include <algorithm>
#include <array>
#include <vector>

namespace tower::neutral {

inline constexpr int secondsPerHour = 3600;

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
    /// This is the largest size that the sphere had before a reset.
    Number bestSphere;

    /// Every reward up to this size is earned, since a reset takes none away.
    const Number& largestSphere() const { return std::max(sphere, bestSphere); }
    /// Takes what a prestige or a respec takes.
    void reset() {
        bestSphere = largestSphere();
        levels = {};
        sphere = 0;
    }
    bool operator==(const NeutralState&) const = default;
};

/// What a single purchase is to achieve.
struct PurchaseGoal {
    enum class Kind { Budget, Rate, Size };

    Kind kind = Kind::Budget;
    Number budget;
    Number rate;
    Number size;
    Number hours;

    bool operator==(const PurchaseGoal&) const = default;
};

/// What a plan is to reach soonest.
struct Goal {
    enum class Kind { FurthestReward, NextReward, Size, Prestiges, Reward };

    Kind kind = Kind::FurthestReward;
    /// For Kind::Reward, this size identifies the reward.
    Number size = Number::fromDigits("1", 13);
    int prestiges = 30;
    /// Kind::FurthestReward is the furthest that can be had in this time.
    Number hours = 24;

    bool operator==(const Goal&) const = default;
};

/// The resets that a plan may use. A reset is a prestige or a respec.
struct AllowedResets {
    /// No plan needs this many respecs.
    static constexpr int unlimited = 9999;

    bool prestige = true;
    int mostRespecs = unlimited;
    /// The player's game offers its next prestige at this sphere size. With 0, a prestige needs all caps.
    Number prestigeSize = 0;

    bool operator==(const AllowedResets&) const = default;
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

    Goal goal = {};
    AllowedResets resets = {};
    /// The player looks in this often. 0 means whenever a step is due.
    Number visitHours = 0;
    /// The figures above were true at this time, in seconds since 1970. 0 means that it is not known.
    qint64 asOf = 0;
    bool notifies = false;

    WhatIf whatIf = {};
    /// The table of splits is for what the budget buys, and not for all caps.
    bool splitsWithinBudget = false;
    /// This goal's own budget is neither used nor saved; budget() gives it.
    PurchaseGoal purchase{PurchaseGoal::Kind::Budget, 0, Number::fromDigits("1", 8), Number::fromDigits("1", 12),
                          2};

    /// These batches are what is left of the plan that the player is following.
    LevelBatches pendingBatches = {};
    /// This is the size of the reward that the plan leads to, or 0. Without it, the furthest reward within a day
    /// would move on with every step.
    Number followedSize = 0;

    /// These two return the player's own figures, unless a what-if is on.
    int points() const { return whatIf.isOn ? whatIf.points : state.points.total(); }
    const Number& budget() const { return whatIf.isOn ? whatIf.budget : resources; }

    bool operator==(const NeutralInputs&) const = default;

    static void visit(auto& fields, auto& inputs) {
        constexpr qint64 largestCount = 9999;
        constexpr qint64 highestLevel = 1'000'000'000'000;
        // This is the end of the year 9999.
        constexpr qint64 latestTime = 253'402'300'799;
        for (int tier = 0; tier < tierCount; ++tier) {
            fields.count("neutral.levels." + tierIds().at(tier), inputs.state.levels[tier], 0, highestLevel);
        }
        fields.count("neutral.production", inputs.state.points.production, 0, largestCount);
        fields.count("neutral.max_level", inputs.state.points.maxLevel, 0, largestCount);
        fields.amount("neutral.sphere", inputs.state.sphere);
        fields.amount("neutral.best_sphere", inputs.state.bestSphere);
        fields.count("neutral.as_of", inputs.asOf, 0, latestTime);
        fields.amount("neutral.visit_hours", inputs.visitHours);
        fields.flag("neutral.notifies", inputs.notifies);
        fields.count("prestige.points", inputs.whatIf.points, 0, largestCount);
        fields.choice("neutral.plan.goal", inputs.purchase.kind, {"budget", "rate", "size"});
        fields.amount("neutral.plan.budget", inputs.resources);
        fields.amount("neutral.plan.rate", inputs.purchase.rate);
        fields.amount("neutral.plan.size", inputs.purchase.size);
        fields.amount("neutral.plan.hours", inputs.purchase.hours);
        fields.amount("prestige.budget", inputs.whatIf.budget);
        fields.flag("prestige.within_budget", inputs.splitsWithinBudget);
        fields.amount("prestige.income", inputs.income);
        fields.flag("prestige.what_if", inputs.whatIf.isOn);
        fields.amount("prestige.size", inputs.resets.prestigeSize);
        fields.flag("prestige.allowed", inputs.resets.prestige);
        fields.count("prestige.most_respecs", inputs.resets.mostRespecs, 0, AllowedResets::unlimited);
        fields.choice("neutral.goal.kind", inputs.goal.kind, {"furthest", "next", "size", "prestiges", "reward"});
        fields.amount("neutral.goal.size", inputs.goal.size);
        fields.count("neutral.goal.prestiges", inputs.goal.prestiges, 0, largestCount);
        fields.amount("neutral.goal.hours", inputs.goal.hours);
        fields.amount("neutral.goal.followed", inputs.followedSize);
        fields.list("neutral.pending", inputs.pendingBatches, [](auto& batchFields, auto& batch) {
            batchFields.count("tier", batch.tier, 0, tierCount - 1);
            batchFields.count("level", batch.level, 0, highestLevel);
        });
    }
};

} // namespace tower::neutral
