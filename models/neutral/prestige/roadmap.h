#pragma once

#include "models/neutral/prestige/prestige_policy.h"
#include "models/report/table.h"

namespace tower::neutral {

/// A split for each prestige, from some number of points to the usual last.
struct Roadmap {
    std::vector<Points> splits;
    /// Whether the first split is not the player's present one.
    bool startsWithRespec = false;

    bool isRespec(int row) const;
    int respecs() const;
};

/// Goes on from the split: a point a prestige, and a respec wherever the policy says yes, while any are left. A
/// policy that does not weigh respecs spends a limited number where they gain most, from any first split.
Roadmap planRoadmap(const PrestigePolicy& policy, Points start, int mostRespecs);
/// An income of 0 is none given.
Table roadmapTable(const RulebookPtr& book, const Roadmap& roadmap, const Number& income);

} // namespace tower::neutral
