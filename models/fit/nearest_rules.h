#pragma once

#include "models/rulebook/rule_edits.h"

namespace tower::fit {

struct NearRule {
    const Rule* rule = nullptr;
    /// This is the mean of |observed - rule's| / (|observed| + |rule's|): 0 if all agree, and at most 1.
    double distance = 1;
    /// The rule differs from the fitted formula only in its numbers.
    bool hasSameShape = false;

    /// A rule is likely the same figure in another version of the game if it is off by less than a factor of 2.
    bool isLikely() const { return distance < 1.0 / 3; }
};

/// Returns the rules of one variable, the nearest to the fitted rule's observations first. A patch mostly changes
/// numbers and not shapes, so a likely rule of the same shape goes before all others.
std::vector<NearRule> nearestRules(const Rulebook& book, const OwnRule& fitted);

} // namespace tower::fit
