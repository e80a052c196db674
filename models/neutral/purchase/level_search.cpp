#include "models/neutral/purchase/level_search.h"

#include <queue>

#include <algorithm>
#include <cmath>

namespace tower::neutral {
namespace {

// The search stops within one part in a million of the best, less some room for the rounding of doubles.
constexpr double searchTolerance = 9e-7;

/// A level for each tier, with the total cost and gain.
struct Selection {
    PerTier<Choice> tiers;
    double cost = 0;
    double gain = 0;

    void addUp() {
        cost = gain = 0;
        for (const Choice& choice : tiers.values) {
            cost += choice.cost;
            gain += choice.gain;
        }
    }

    Selection with(int tier, const Choice& choice) const {
        Selection changed = *this;
        changed.tiers[tier] = choice;
        changed.addUp();
        return changed;
    }

    /// Adds up all tiers but one. Subtracting that tier from the total would lose the small ones in rounding.
    Choice others(int tier) const {
        Choice sum;
        for (int other = 0; other < tierCount; ++other) {
            sum.cost += other == tier ? 0 : tiers[other].cost;
            sum.gain += other == tier ? 0 : tiers[other].gain;
        }
        return sum;
    }

    Levels levels() const {
        Levels all;
        for (int tier = 0; tier < tierCount; ++tier) {
            all[tier] = tiers[tier].level;
        }
        return all;
    }
};

/// All selections in which each tier's level lies between its level in `low` and in `high`.
struct Box {
    Selection low;
    Selection high;
    /// No selection in the box has a higher value than this.
    double bound = HUGE_VAL;
    /// A box inherits the Lagrange multiplier of its parent, as a first guess.
    double lambda = 0;

    bool operator<(const Box& other) const { return bound < other.bound; }
};

template <typename Measure>
int tierWithMost(const Measure& measure) {
    int most = 0;
    for (int tier = 1; tier < tierCount; ++tier) {
        if (measure(tier) > measure(most)) {
            most = tier;
        }
    }
    return most;
}

/// Explores the boxes, the one with the highest bound first. Both goals maximize a value, which is the gain or the
/// negative cost. A selection is "over" if it breaks the budget (MostGain) or reaches the gain needed (LeastCost),
/// and "under" otherwise. So the answer is under for MostGain, and over for LeastCost.
class LevelSearch {
public:
    explicit LevelSearch(const SearchProblem& problem)
        : m_problem(problem), m_forGain(problem.goal == SearchProblem::Goal::MostGain) {}

    SearchResult search(const Progress& progress) {
        Box root;
        for (int tier = 0; tier < tierCount; ++tier) {
            root.low.tiers[tier] = {curve(tier).owned(), 0, 0};
        }
        root.high = selectionAt(m_problem.highest);
        m_best = m_forGain ? root.low : root.high;
        m_open.push(root);
        int nodes = 0;
        for (; !m_open.empty() && !isSettled(m_open.top().bound) && nodes < m_problem.mostNodes; ++nodes) {
            progress.check();
            const Box box = m_open.top();
            m_open.pop();
            explore(box);
        }
        const double bound = std::max(m_highestPrunedBound, m_open.empty() ? -HUGE_VAL : m_open.top().bound);
        const double best = valueOf(m_best);
        return {m_best.levels(), bound > best && best != 0 ? (bound - best) / std::abs(best) : 0, nodes};
    }

private:
    const TierCurve& curve(int tier) const { return m_problem.tiers[static_cast<size_t>(tier)]; }
    double valueOf(const Selection& selection) const { return m_forGain ? selection.gain : -selection.cost; }
    double measure(const Choice& sum) const { return m_forGain ? sum.cost : sum.gain; }
    double roundingError() const { return m_forGain ? costError : gainError; }

    Selection selectionAt(const Levels& levels) const {
        Selection selection;
        for (int tier = 0; tier < tierCount; ++tier) {
            selection.tiers[tier] = curve(tier).at(levels[tier]);
        }
        selection.addUp();
        return selection;
    }

    bool isOver(const Selection& selection) const {
        const double measured = m_forGain ? selection.cost : selection.gain;
        if (std::abs(measured - 1) > roundingError()) {
            return measured > 1;
        }
        const bool meets = m_problem.exactlyMeets(selection.levels());
        return m_forGain ? !meets : meets;
    }

    /// Returns whether a box with this bound cannot beat the best so far by more than the tolerance.
    bool isSettled(double bound) const {
        return bound <= valueOf(m_best) + searchTolerance * std::abs(valueOf(m_best));
    }

    void offer(const Selection& selection) {
        if (valueOf(selection) > valueOf(m_best)) {
            m_best = selection;
        }
    }

    /// Cuts off the levels that break the constraint, or cannot beat the best so far, whatever the other tiers do.
    /// Returns false if that leaves the box empty.
    bool tighten(Box& box) const {
        const double mostCost = m_forGain ? 1 + costError : m_best.cost;
        const double leastGain = m_forGain ? m_best.gain : 1 - gainError;
        for (int tier = 0; tier < tierCount; ++tier) {
            const Choice low = box.low.tiers[tier];
            const Choice high = box.high.tiers[tier];
            const double costRoom = mostCost - box.low.others(tier).cost;
            const double gainNeeded = leastGain - box.high.others(tier).gain;
            if (low.cost > costRoom || high.gain < gainNeeded) {
                return false;
            }
            const TierCurve& tierCurve = curve(tier);
            const qint64 most =
                lastPassing(low.level, high.level, [&](qint64 n) { return tierCurve.cost(n) <= costRoom; });
            qint64 least = low.level;
            const bool lowIsEnough = low.gain >= gainNeeded;
            if (!lowIsEnough) {
                least = 1 + lastPassing(low.level, high.level,
                                        [&](qint64 n) { return tierCurve.gain(n) < gainNeeded; });
            }
            if (least > most) {
                return false;
            }
            box.low.tiers[tier] = least == low.level ? low : tierCurve.at(least);
            box.high.tiers[tier] = most == high.level ? high : tierCurve.at(most);
        }
        box.low.addUp();
        box.high.addUp();
        return true;
    }

    /// Looks for the lambda that gives the box its lowest bound, and moves `under` and `over` towards the
    /// constraint from either side. Each tier's best level only falls as lambda rises, so every round searches only
    /// between the two.
    ///
    /// It starts from the parent's lambda and takes growing strides until it has been on both sides. From then on
    /// `guess` is 0, and lambda is the slope of the chord from `under` to `over`.
    void relax(Box& box, Selection& under, Selection& over) const {
        constexpr int mostRounds = 200;
        // The rounds end once they could close no more than this share of the gap to the best so far.
        constexpr double closeEnough = 0.02;
        constexpr double relativeRounding = 1e-12;
        constexpr double firstStride = 1.01;
        constexpr double widestStride = 100;
        double guess = box.lambda;
        double stride = firstStride;
        bool movedUnder = false;
        bool movedOver = false;
        for (int round = 0; round < mostRounds && !isSettled(box.bound); ++round) {
            const double chord = (over.gain - under.gain) / (over.cost - under.cost);
            const double lambda = guess > 0 ? guess : chord;
            if (!std::isfinite(lambda) || lambda <= 0) {
                return;
            }
            Selection selection;
            for (int tier = 0; tier < tierCount; ++tier) {
                selection.tiers[tier] = curve(tier).best(under.tiers[tier], over.tiers[tier], lambda);
            }
            selection.addUp();
            const double bound = boundFrom(selection, lambda);
            box.bound = std::min(box.bound, bound);
            box.lambda = lambda;
            // No lambda gives a bound below the chord's.
            if (guess == 0 && bound - boundFrom(under, lambda) <= std::max(closeEnough * (bound - valueOf(m_best)),
                                                                           relativeRounding * std::abs(bound))) {
                return;
            }
            const bool wentOver = isOver(selection);
            if (wentOver) {
                over = selection;
                movedOver = true;
            } else {
                under = selection;
                movedUnder = true;
            }
            if ((movedOver && movedUnder) || stride > widestStride) {
                guess = 0;
            } else if (wentOver) {
                guess *= stride;
            } else {
                guess /= stride;
            }
            stride = std::pow(stride, 4);
        }
    }

    /// Returns the Lagrangian bound, given the selection that is worth most at this lambda.
    double boundFrom(const Selection& selection, double lambda) const {
        return m_forGain ? selection.gain + lambda * (1 + costError - selection.cost)
                         : -(selection.cost + (1 - gainError - selection.gain) / lambda);
    }

    /// Returns the last level of one tier at which the selection is certainly under, the other tiers staying as
    /// they are.
    qint64 lastLevelUnder(const Selection& under, int tier, qint64 highest) const {
        const double room = (m_forGain ? 1 - costError : 1 + gainError) - measure(under.others(tier));
        return lastPassing(under.tiers[tier].level, highest, [&](qint64 n) {
            return (m_forGain ? curve(tier).cost(n) : curve(tier).gain(n)) <= room;
        });
    }

    /// Looks for good selections near this one, by raising one tier at a time as far as the constraint.
    void tryNearby(Selection under, const Selection& highest) {
        for (int moves = 0; moves < (m_forGain ? tierCount : 1); ++moves) {
            Selection best = under;
            for (int tier = 0; tier < tierCount; ++tier) {
                const qint64 level = lastLevelUnder(under, tier, highest.tiers[tier].level);
                if (!m_forGain && level < highest.tiers[tier].level) {
                    offer(under.with(tier, curve(tier).at(level + 1)));
                } else if (m_forGain && level > under.tiers[tier].level) {
                    const Selection raised = under.with(tier, curve(tier).at(level));
                    if (raised.gain > best.gain) {
                        best = raised;
                    }
                }
            }
            if (best.gain == under.gain) {
                return;
            }
            under = best;
            offer(under);
        }
    }

    /// Splits the box at the tier in which the two selections differ most, at a multiplier step if one lies
    /// between.
    void branch(const Box& box, const Selection& under, const Selection& over) {
        const int tier = tierWithMost([&](int each) {
            return over.tiers[each].level == under.tiers[each].level
                       ? -1
                       : measure(over.tiers[each]) - measure(under.tiers[each]);
        });
        const Segments& segments = curve(tier).segments();
        const qint64 last = over.tiers[tier].level;
        const qint64 first = segments.indexOf(under.tiers[tier].level);
        qint64 split = std::min(lastLevelUnder(under, tier, last) + 1, last);
        if (first != segments.indexOf(last)) {
            split = segments.startOf(std::max(first + 1, segments.indexOf(split)));
        }
        splitAt(box, tier, split);
    }

    /// Queues two halves of the box: one with the tier's levels below `split`, and one with the rest.
    void splitAt(const Box& box, int tier, qint64 split) {
        m_open.push({box.low, box.high.with(tier, curve(tier).at(split - 1)), box.bound, box.lambda});
        m_open.push({box.low.with(tier, curve(tier).at(split)), box.high, box.bound, box.lambda});
    }

    /// Returns whether the rounding error of the gain, priced as cost, takes up a sizeable part of the tolerance.
    bool isLimitedByRounding(const Box& box) const {
        constexpr double sizeablePart = 0.1;
        return gainError / box.lambda > sizeablePart * searchTolerance * m_best.cost;
    }

    /// When the large tiers almost reach the gain, what the small ones add is lost in rounding. So this splits the
    /// box until its low corner has the large tiers' levels, and then solves the rest on its own scale.
    void refineOnOwnScale(const Box& box, const Selection& under) {
        constexpr double smallRemainder = 1e-4;
        if (1 - box.low.gain > smallRemainder) {
            const int tier =
                tierWithMost([&](int each) { return under.tiers[each].gain - box.low.tiers[each].gain; });
            if (under.tiers[tier].level > box.low.tiers[tier].level) {
                splitAt(box, tier, under.tiers[tier].level);
                return;
            }
        }
        const SearchResult inner = m_problem.solveRescaled(box.low.levels(), box.high.levels());
        const Selection found = selectionAt(inner.levels);
        offer(found);
        m_highestPrunedBound =
            std::max(m_highestPrunedBound, -found.cost + (found.cost - box.low.cost) * inner.gap);
    }

    void explore(Box box) {
        constexpr double tinyShortfall = 1e3 * gainError;
        if (!tighten(box)) {
            return;
        }
        const bool allOver = isOver(box.low);
        if (allOver || !isOver(box.high)) {
            // The whole box lies on one side of the constraint. If that is the allowed side, a corner is its best.
            if (allOver != m_forGain) {
                offer(m_forGain ? box.high : box.low);
            }
            return;
        }
        box.bound = std::min(box.bound, valueOf(m_forGain ? box.high : box.low));
        Selection under = box.low;
        Selection over = box.high;
        relax(box, under, over);
        offer(m_forGain ? under : over);
        if (!isSettled(box.bound)) {
            tryNearby(under, box.high);
        }
        if (isSettled(box.bound)) {
            m_highestPrunedBound = std::max(m_highestPrunedBound, box.bound);
        } else if (!m_forGain && 1 - under.gain <= tinyShortfall && isLimitedByRounding(box)) {
            refineOnOwnScale(box, under);
        } else {
            branch(box, under, over);
        }
    }

    const SearchProblem& m_problem;
    bool m_forGain;
    Selection m_best;
    /// The boxes that were dropped within the tolerance count towards the gap, through their highest bound.
    double m_highestPrunedBound = -HUGE_VAL;
    std::priority_queue<Box> m_open;
};

} // namespace

SearchResult searchLevels(const SearchProblem& problem, const Progress& progress) {
    return LevelSearch(problem).search(progress);
}

} // namespace tower::neutral
