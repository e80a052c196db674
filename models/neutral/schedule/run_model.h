#pragma once

#include "models/neutral/purchase/purchase_planner.h"
#include "models/neutral/schedule/schedule_problem.h"

#include <cmath>

namespace tower::neutral {

/// A schedule problem in doubles, for the search. A time of 1 is a given horizon, a cost of 1 is all the resources
/// received by then, and a growth of 1 reaches the size.
class RunModel {
public:
    struct Run {
        int tier = 0;
        Choice to;
    };
    using Runs = std::vector<Run>;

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

    struct Outcome {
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

    RunModel(const PurchasePlanner& planner, const ScheduleProblem& problem, const Number& horizon);

    Run run(int tier, qint64 level) const {
        return {tier, curve(tier).at(std::clamp(level, curve(tier).owned(), m_caps[tier]))};
    }
    qint64 owned(int tier) const { return curve(tier).owned(); }
    /// The start of the multiplier step that lies so many above or below the level's own.
    qint64 stepFrom(qint64 level, int steps) const;
    /// The highest level of the tier that the resources at hand buy beside the other tiers of these runs.
    qint64 affordableNow(std::span<const Run> runs, int tier) const;

    Position start() const;
    /// False, changing nothing, if the size is reached first.
    bool buy(Position& position, const Run& run) const;
    /// A run to a level that its tier already has is skipped. `bought` gets those that are not, nor come too late.
    Outcome play(const Runs& runs, Runs* bought = nullptr) const;
    /// Always saves for the run with the most rate for its price.
    Runs greedy(const Greed& greed) const;

private:
    const TierCurve& curve(int tier) const { return m_curves[static_cast<size_t>(tier)]; }

    std::optional<Run> bestRun(const Position& position, const Levels& limits, const Greed& greed) const;

    std::vector<TierCurve> m_curves;
    Levels m_caps;
    double m_resources;
    double m_income;
    double m_rate;
};

} // namespace tower::neutral
