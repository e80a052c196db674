#pragma once

#include "models/neutral/purchase/purchase_planner.h"
#include "models/neutral/rules/full_caps.h"
#include "models/neutral/schedule/schedule_problem.h"

namespace tower::neutral {

/// Where a series of resets leaves the player: with no levels, these points, and part of the resources spent.
struct FreshStart {
    Points points;
    double seconds = 0;
    /// This is in the unit of Estimates.
    double spent = 0;
};

/// Quick figures in doubles for any split of points, by which thousands of series of resets can be compared. Each
/// errs only in the player's favour, so what they rule out is impossible. The unit of cost is the player's
/// resources plus one second's income. Threads must not share one.
class Estimates {
public:
    Estimates(const RulebookPtr& book, const ScheduleProblem& problem, const Progress& progress);

    const NeutralRules& rules() const { return *m_rules; }
    const FullCaps& fullCaps() const { return *m_fullCaps; }
    const PurchasePlanner& planner(int prestiges) const { return at(prestiges).planner; }

    /// Converts between a fresh start and the problem that it leaves.
    FreshStart startOf(const ScheduleProblem& problem) const;
    ScheduleProblem problemAt(const FreshStart& start) const;

    /// Buys all caps from the levels owned, pays the fee, and prestiges. The points are left to the caller. The
    /// result's time is infinite if the player can never pay.
    FreshStart afterPrestige(FreshStart start, const Levels& owned) const;
    /// Returns log2 of a size that the sphere cannot exceed by a time, which is also given as log2. It lets every
    /// tier have, from the start, the levels that the whole final budget buys.
    double log2MostSize(const FreshStart& start, double log2Seconds) const;

private:
    struct AtPrestige {
        PurchasePlanner planner;
        std::vector<TierCurve> tiers = {};
        double fee = 0;
    };

    const AtPrestige& at(int prestiges) const;
    double received(double seconds) const;

    RulebookPtr m_book;
    NeutralRulesPtr m_rules;
    std::shared_ptr<const FullCaps> m_fullCaps;
    ScheduleProblem m_problem;
    const Progress& m_progress;
    Number m_unit;
    double m_resources;
    double m_income;
    double m_visitSeconds;
    double m_resetSeconds;
    mutable std::map<int, AtPrestige> m_byPrestige;
};

} // namespace tower::neutral
