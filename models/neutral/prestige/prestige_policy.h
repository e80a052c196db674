#pragma once

#include "models/neutral/prestige/prestige_tables.h"
#include "models/neutral/purchase/purchase_planner.h"

namespace tower::neutral {

enum class RespecVerdict { No, Marginal, Yes };

/// What a choice leads to: its rate, and what it leaves to pay until all caps.
struct Standing {
    Number rate;
    Number cost;
};

/// The one judge of splits and respecs, so that no two pages disagree.
class PrestigePolicy {
public:
    struct Terms {
        PrestigeGoal goal = PrestigeGoal::FastestReward;
        /// Whether a rate counts only up to the ample one.
        bool stopsAtAmple = true;
        /// Whether a respec must gain enough for its price. If not, any gain is a yes.
        bool weighsRespecs = true;
        /// Whether the coming prestige takes a sphere size, and not all caps.
        bool prestigesBySize = false;
    };

    PrestigePolicy(const RulebookPtr& book, const Terms& terms);
    /// The window's.
    PrestigePolicy(const RulebookPtr& book, const NeutralInputs& inputs)
        : PrestigePolicy(book, Terms{inputs.prestigeGoal, true, true, !inputs.prestigeSize.isZero()}) {}

    const Terms& terms() const { return m_terms; }
    const SplitFigures& figures() const { return m_figures; }
    bool isAmple(const Number& rate) const { return m_terms.stopsAtAmple && rate >= m_ample; }
    Number usefulRate(const Number& rate) const { return isAmple(rate) ? m_ample : rate; }

    /// At full caps.
    Points best(int points) const;
    /// Among the plans of planSplits.
    Points best(const std::vector<Plan>& plans) const;
    /// With one more point and no respec.
    Points next(Points split) const;
    RespecVerdict judge(const Standing& keep, const Standing& respec) const;
    /// At a later prestige, with both at full caps and neither holding any levels.
    RespecVerdict judge(Points keep, Points respec) const;
    Derivation explain() const;

private:
    Points cheapest(int points) const;
    RespecVerdict judge(const Standing& keep, const Standing& respec, bool costCounts) const;

    SplitFigures m_figures;
    Terms m_terms;
    Number m_ample;
    Number m_worth;
};

/// Of plans within their own tolerance of each other, the one with the lowest caps.
Points fastestSplit(const std::vector<Plan>& plans);
/// A rate at which the last reward is at most a minute away, from size 0. More than that earns nothing.
Number ampleRate(const RulebookPtr& book);
/// Plans are only known to a millionth, so a smaller lead is none.
Number clearlyAbove(const Number& rate);
bool fitsWithin(const Levels& levels, const Levels& caps);

} // namespace tower::neutral
