#include "models/neutral/purchase/level_search.h"

#include <queue>

#include <algorithm>
#include <cmath>

namespace tower::neutral {
namespace {

// Under one part in a million, with room for the doubles' own error.
constexpr double searchTolerance = 9e-7;

struct Basket {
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

    Basket with(int tier, const Choice& choice) const {
        Basket changed = *this;
        changed.tiers[tier] = choice;
        changed.addUp();
        return changed;
    }

    /// Summed afresh: subtracting one tier from the total would lose the small ones.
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

/// All baskets between two corners.
struct Box {
    Basket low;
    Basket high;
    /// On the value of any of them.
    double bound = HUGE_VAL;
    /// The parent's multiplier, as a first guess.
    double lambda = 0;

    bool operator<(const Box& other) const { return bound < other.bound; }
};

template <typename Measure>
int tierWithMost(const Measure& measure) {
    int most = 0;
    for (int tier = 1; tier < tierCount; ++tier) {
        most = measure(tier) > measure(most) ? tier : most;
    }
    return most;
}

/// The constraint is a line through each box: "over" it a basket breaks the budget, or reaches the gain needed.
class LevelSearch {
public:
    explicit LevelSearch(const SearchProblem& problem)
        : m_problem(problem), m_forGain(problem.goal == SearchProblem::Goal::MostGain) {}

    SearchResult batch(const Progress& progress) {
        Box root;
        for (int tier = 0; tier < tierCount; ++tier) {
            root.low.tiers[tier] = {curve(tier).owned(), 0, 0};
        }
        root.high = basketAt(m_problem.highest);
        m_best = m_forGain ? root.low : root.high;
        m_open.push(root);
        int nodes = 0;
        for (; !m_open.empty() && !isSettled(m_open.top().bound) && nodes < m_problem.mostNodes; ++nodes) {
            progress.check();
            const Box box = m_open.top();
            m_open.pop();
            explore(box);
        }
        const double bound = std::max(m_highestDropped, m_open.empty() ? -HUGE_VAL : m_open.top().bound);
        const double best = valueOf(m_best);
        return {m_best.levels(), bound > best && best != 0 ? (bound - best) / std::abs(best) : 0, nodes};
    }

private:
    const TierCurve& curve(int tier) const { return m_problem.tiers[static_cast<size_t>(tier)]; }
    double valueOf(const Basket& basket) const { return m_forGain ? basket.gain : -basket.cost; }
    double measure(const Choice& sum) const { return m_forGain ? sum.cost : sum.gain; }
    double doubt() const { return m_forGain ? costDoubt : gainDoubt; }

    Basket basketAt(const Levels& levels) const {
        Basket basket;
        for (int tier = 0; tier < tierCount; ++tier) {
            basket.tiers[tier] = curve(tier).at(levels[tier]);
        }
        basket.addUp();
        return basket;
    }

    bool isOver(const Basket& basket) const {
        const double measured = m_forGain ? basket.cost : basket.gain;
        return std::abs(measured - 1) > doubt() ? measured > 1
                                                : m_problem.exactlyMeets(basket.levels()) != m_forGain;
    }

    bool isSettled(double bound) const {
        return bound <= valueOf(m_best) + searchTolerance * std::abs(valueOf(m_best));
    }

    void offer(const Basket& basket) {
        if (valueOf(basket) > valueOf(m_best)) {
            m_best = basket;
        }
    }

    /// Cuts off the levels that break the constraint, or cannot beat the best so far, whatever the other tiers do.
    bool tighten(Box& box) const {
        const double mostCost = m_forGain ? 1 + costDoubt : m_best.cost;
        const double leastGain = m_forGain ? m_best.gain : 1 - gainDoubt;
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
            const qint64 least =
                low.gain >= gainNeeded ? low.level : 1 + lastPassing(low.level, high.level, [&](qint64 n) {
                                                         return tierCurve.gain(n) < gainNeeded;
                                                     });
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

    /// Closes `under` and `over` in on the line. Each tier's best level only falls as lambda rises, so every round
    /// searches only between the two.
    void relax(Box& box, Basket& under, Basket& over) const {
        constexpr int mostRounds = 200;
        constexpr double closeEnough = 0.02;
        double guess = box.lambda;
        double stride = 1.01;
        bool movedUnder = false;
        bool movedOver = false;
        for (int round = 0; round < mostRounds && !isSettled(box.bound); ++round) {
            const double chord = (over.gain - under.gain) / (over.cost - under.cost);
            const double lambda = guess > 0 ? guess : chord;
            if (!std::isfinite(lambda) || lambda <= 0) {
                return;
            }
            Basket basket;
            for (int tier = 0; tier < tierCount; ++tier) {
                basket.tiers[tier] = curve(tier).best(under.tiers[tier], over.tiers[tier], lambda);
            }
            basket.addUp();
            const double bound = boundFrom(basket, lambda);
            box.bound = std::min(box.bound, bound);
            box.lambda = lambda;
            // No lambda gives a bound below the chord's.
            if (guess == 0 && bound - boundFrom(under, lambda) <=
                                  std::max(closeEnough * (bound - valueOf(m_best)), 1e-12 * std::abs(bound))) {
                return;
            }
            const bool wentOver = isOver(basket);
            (wentOver ? over : under) = basket;
            (wentOver ? movedOver : movedUnder) = true;
            constexpr double widestStride = 100;
            guess = (movedOver && movedUnder) || stride > widestStride ? 0
                    : wentOver                                         ? guess * stride
                                                                       : guess / stride;
            stride = std::pow(stride, 4);
        }
    }

    double boundFrom(const Basket& basket, double lambda) const {
        return m_forGain ? basket.gain + lambda * (1 + costDoubt - basket.cost)
                         : -(basket.cost + (1 - gainDoubt - basket.gain) / lambda);
    }

    /// The last level of one tier that certainly stays under the line, the others being as they are.
    qint64 landing(const Basket& under, int tier, qint64 highest) const {
        const double room = (m_forGain ? 1 - costDoubt : 1 + gainDoubt) - measure(under.others(tier));
        return lastPassing(under.tiers[tier].level, highest, [&](qint64 n) {
            return (m_forGain ? curve(tier).cost(n) : curve(tier).gain(n)) <= room;
        });
    }

    /// Looks for good baskets near a relaxed one, by moving one tier at a time up to the line.
    void complete(Basket under, const Basket& highest) {
        for (int moves = 0; moves < (m_forGain ? tierCount : 1); ++moves) {
            Basket best = under;
            for (int tier = 0; tier < tierCount; ++tier) {
                const qint64 level = landing(under, tier, highest.tiers[tier].level);
                if (!m_forGain && level < highest.tiers[tier].level) {
                    offer(under.with(tier, curve(tier).at(level + 1)));
                } else if (m_forGain && level > under.tiers[tier].level) {
                    const Basket raised = under.with(tier, curve(tier).at(level));
                    best = raised.gain > best.gain ? raised : best;
                }
            }
            if (best.gain == under.gain) {
                return;
            }
            offer(under = best);
        }
    }

    /// Splits the tier in which the two baskets differ most: at a multiplier step if there is one between them.
    void branch(const Box& box, const Basket& under, const Basket& over) {
        const int tier = tierWithMost([&](int each) {
            return over.tiers[each].level == under.tiers[each].level
                       ? -1
                       : measure(over.tiers[each]) - measure(under.tiers[each]);
        });
        const Segments& segments = curve(tier).segments();
        const qint64 last = over.tiers[tier].level;
        const qint64 first = segments.indexOf(under.tiers[tier].level);
        qint64 split = std::min(landing(under, tier, last) + 1, last);
        if (first != segments.indexOf(last)) {
            split = segments.startOf(std::max(first + 1, segments.indexOf(split)));
        }
        splitAt(box, tier, split);
    }

    /// Into the levels below `split` and those from it.
    void splitAt(const Box& box, int tier, qint64 split) {
        m_open.push({box.low, box.high.with(tier, curve(tier).at(split - 1)), box.bound, box.lambda});
        m_open.push({box.low.with(tier, curve(tier).at(split)), box.high, box.bound, box.lambda});
    }

    /// Whether it is mainly the doubles' doubt that keeps the box's bound from settling.
    bool isBlurred(const Box& box) const { return gainDoubt / box.lambda > 0.1 * searchTolerance * m_best.cost; }

    /// When large tiers all but reach the gain, what the small ones add is lost in rounding. So the large ones are
    /// pinned down, and the rest is solved on its own scale.
    void sharpen(const Box& box, const Basket& under) {
        constexpr double smallRemainder = 1e-4;
        if (1 - box.low.gain > smallRemainder) {
            const int tier =
                tierWithMost([&](int each) { return under.tiers[each].gain - box.low.tiers[each].gain; });
            if (under.tiers[tier].level > box.low.tiers[tier].level) {
                splitAt(box, tier, under.tiers[tier].level);
                return;
            }
        }
        const SearchResult inner = m_problem.magnified(box.low.levels(), box.high.levels());
        const Basket found = basketAt(inner.levels);
        offer(found);
        m_highestDropped = std::max(m_highestDropped, -found.cost + (found.cost - box.low.cost) * inner.gap);
    }

    void explore(Box box) {
        if (!tighten(box)) {
            return;
        }
        const bool allOver = isOver(box.low);
        if (allOver || !isOver(box.high)) {
            if (allOver != m_forGain) {
                offer(m_forGain ? box.high : box.low);
            }
            return;
        }
        box.bound = std::min(box.bound, valueOf(m_forGain ? box.high : box.low));
        Basket under = box.low;
        Basket over = box.high;
        relax(box, under, over);
        offer(m_forGain ? under : over);
        if (!isSettled(box.bound)) {
            complete(under, box.high);
        }
        if (isSettled(box.bound)) {
            m_highestDropped = std::max(m_highestDropped, box.bound);
        } else if (!m_forGain && 1 - under.gain <= 1e3 * gainDoubt && isBlurred(box)) {
            sharpen(box, under);
        } else {
            branch(box, under, over);
        }
    }

    const SearchProblem& m_problem;
    bool m_forGain;
    Basket m_best;
    double m_highestDropped = -HUGE_VAL;
    std::priority_queue<Box> m_open;
};

} // namespace

SearchResult searchLevels(const SearchProblem& problem, const Progress& progress) {
    return LevelSearch(problem).batch(progress);
}

} // namespace tower::neutral
