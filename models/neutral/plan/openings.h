#pragma once

#include "models/neutral/plan/estimates.h"
#include "models/neutral/schedule/timeline.h"

#include <deque>

// A reset sets the sphere to 0, so a plan is an *opening*, which is a series of resets, and then one schedule of
// purchases. All that an opening leaves behind is its split, the time and the resources spent. So of the openings
// that end with one split, only those matter that no other beats in time, in resources and in respecs. They are
// found by dynamic programming, one prestige after another.
//
// Example: a player has 5 points in Production and 20 in Max level, so maxing out costs about 19 times what it
// would with none in Max level. For the split 6 + 20 two openings remain. One prestiges at once. The other respecs
// to 25 + 0, prestiges and respecs back, which spends a nineteenth but takes two more resets.

namespace tower::neutral {

struct Opening {
    FreshStart start;
    int respecs = 0;
    /// The opening is that one and then one more reset. A root has none before it.
    const Opening* before = nullptr;
    /// A root has the steps that led to it.
    const Timeline* root = nullptr;
};

class Openings {
public:
    /// No opening that ends after `mostSeconds` is kept.
    Openings(const Estimates& estimates, int mostRespecs, double mostSeconds)
        : m_estimates(estimates), m_mostRespecs(mostRespecs), m_mostSeconds(mostSeconds) {}

    /// Adds the openings that go on from a timeline by respecs, and by prestiges at all caps up to a number of
    /// points. The timeline itself is one of them if it has any steps.
    void addFrom(Timeline root, int lastPrestige);
    /// The openings come in order of their points, and with equal points those without a last respec come first.
    const std::vector<const Opening*>& all() const { return m_listed; }
    /// Plays an opening in exact numbers. It returns nothing if those show that the player cannot pay for it.
    std::optional<Timeline> played(const Opening& opening) const;

private:
    /// The openings with one number of points.
    using Layer = std::vector<const Opening*>;

    Layer kept(const std::vector<std::vector<Opening>>& byMaxLevel);
    Layer afterRespecs(const Layer& layer);
    Layer afterPrestiges(const Layer& layer);

    const Estimates& m_estimates;
    int m_mostRespecs;
    double m_mostSeconds;
    std::deque<Timeline> m_roots;
    std::deque<Opening> m_storage;
    std::vector<const Opening*> m_listed;
};

} // namespace tower::neutral
