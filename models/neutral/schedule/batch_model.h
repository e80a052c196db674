#pragma once

#include "models/neutral/purchase/purchase_planner.h"
#include "models/neutral/schedule/schedule_problem.h"

#include <cmath>

namespace tower::neutral {

/// A schedule problem in doubles, for the search. A time of 1 is a given horizon, a cost of 1 is all the resources
/// received by then, and a growth of 1 reaches the size.
class BatchModel {
public:
    struct Batch {
        int tier = 0;
        Choice to;
    };
    using Batches = std::vector<Batch>;

    /// Just after a purchase.
    struct Position {
        PerTier<Choice> tiers;
        double time = 0;
        /// The growth still needed.
        double left = 1;
        double rate = 0;
        double spent = 0;

        /// If nothing more is bought.
        double arrival() const { return time + left / rate; }
    };

    struct Arrival {
        double time = 0;
        /// The runs that are bought before the size is reached: at once, and after a wait.
        int now = 0;
        int later = 0;
    };

    struct Greed {
        /// Levels to head for first. Once no run within them is left, any will do.
        std::optional<Levels> limits = {};
        /// Runs must be affordable by then, as well as before the size is reached.
        double deadline = HUGE_VAL;
        /// Whether a run may be a single level, or only one up to a multiplier step or a limit.
        bool singleLevels = false;
    };

    BatchModel(const PurchasePlanner& planner, const ScheduleProblem& problem, const Number& horizon);

    Batch batch(int tier, qint64 level) const {
        return {tier, curve(tier).at(std::clamp(level, curve(tier).owned(), m_caps[tier]))};
    }
    qint64 owned(int tier) const { return curve(tier).owned(); }
    /// The start of the multiplier step that lies so many above or below the level's own.
    qint64 stepFrom(qint64 level, int steps) const;
    /// The highest level of the tier that the resources at hand buy beside the other tiers of these runs.
    qint64 affordableNow(std::span<const Batch> batches, int tier) const;

    Position start() const;
    /// False, changing nothing, if the size is reached first.
    bool buy(Position& position, const Batch& batch) const;
    /// A run to a level that its tier already has is skipped. `bought` gets those that are not, nor come too late.
    Arrival play(const Batches& batches, Batches* bought = nullptr) const;
    /// Always saves for the run with the most rate for its price.
    Batches greedy(const Greed& greed) const;

private:
    const TierCurve& curve(int tier) const { return m_curves[static_cast<size_t>(tier)]; }

    std::optional<Batch> bestStreak(const Position& position, const Levels& limits, const Greed& greed) const;

    std::vector<TierCurve> m_curves;
    Levels m_caps;
    double m_resources;
    double m_income;
    double m_rate;
};

} // namespace tower::neutral
