#pragma once

#include "models/neutral/purchase/purchase_planner.h"
#include "models/neutral/schedule/schedule_problem.h"

#include <cmath>

namespace tower::neutral {

/// A schedule problem in doubles, in which the searches can time an order of purchases quickly. A batch raises one
/// tier to a level, all at once and as soon as that is affordable.
///
/// The units keep the figures near 1: a time of 1 is a given horizon, a cost of 1 is all the resources received by
/// then, and a growth of 1 reaches the size.
///
/// Example: a player has 100 resources, earns 10 a second, and must grow the sphere by 1,000 at 50 a second. With a
/// horizon of 10 s, the resources, the income and the rate are each 0.5, and waiting arrives at time 2. A batch
/// that costs 150 (0.75) and adds 100 a second (1) is affordable at time 0.5, with 0.75 left to grow. At the new
/// rate of 1.5 the sphere arrives at time 1, which is 10 s.
class BatchModel {
public:
    struct Batch {
        int tier = 0;
        Choice to;
    };
    using Batches = std::vector<Batch>;

    /// The state just after a purchase.
    struct Position {
        PerTier<Choice> tiers;
        double time = 0;
        /// This is the growth still needed.
        double left = 1;
        double rate = 0;
        double spent = 0;

        /// Returns when the size is reached if nothing more is bought.
        double arrival() const { return time + left / rate; }
    };

    struct Arrival {
        double time = 0;
        /// These count the batches that are bought before the size is reached: with no wait of their own, and after
        /// one.
        int now = 0;
        int later = 0;
    };

    struct GreedyOptions {
        /// The batches first stay within these levels. Once no such batch is left, they may go up to the caps.
        std::optional<Levels> limits = {};
        /// A batch must be affordable by this time, as well as before the size is reached.
        double deadline = HUGE_VAL;
        /// If this is set, a batch may be a single level. Otherwise it ends at a multiplier step or a limit.
        bool singleLevels = false;
        /// If this is set, the player saves for nothing, and at each visit buys what is affordable then.
        bool spendsAtVisits = false;
    };

    BatchModel(const PurchasePlanner& planner, const ScheduleProblem& problem, const Number& horizon);

    Batch batch(int tier, qint64 level) const {
        return {tier, curve(tier).at(std::clamp(level, curve(tier).owned(), m_caps[tier]))};
    }
    qint64 owned(int tier) const { return curve(tier).owned(); }
    /// Returns the first level of the multiplier step that lies so many steps above or below the level's own.
    qint64 stepFrom(qint64 level, int steps) const;
    bool hasVisits() const { return m_visitPeriod > 0; }
    /// Returns the highest level of the tier that can be bought right after these batches: with the starting
    /// resources, or at the visit at which they are paid.
    qint64 affordableNow(std::span<const Batch> batches, int tier) const;

    Position start() const;
    /// Waits until the batch is affordable, and buys it. Returns false, changing nothing, if the size is reached
    /// first.
    bool buy(Position& position, const Batch& batch) const;
    /// Buys the batches in order until the size is reached, skipping any whose level the tier already has. Those
    /// that it buys are appended to `bought`.
    Arrival play(const Batches& batches, Batches* bought = nullptr) const;
    /// Returns the order that always saves for the batch with the most rate for its price.
    Batches greedy(const GreedyOptions& options) const;

private:
    const TierCurve& curve(int tier) const { return m_curves[static_cast<size_t>(tier)]; }

    double timeToPay(double spent) const;
    double visitFrom(double time) const;
    double budgetBy(double time) const;
    std::optional<Batch> bestBatch(const Position& position, const Levels& limits,
                                   const GreedyOptions& options) const;

    std::vector<TierCurve> m_curves;
    Levels m_caps;
    double m_resources;
    double m_income;
    double m_rate;
    /// Visits come at the multiples of the period, less the phase. A period of 0 means that there are none.
    double m_visitPeriod = 0;
    double m_visitPhase = 0;
};

} // namespace tower::neutral
