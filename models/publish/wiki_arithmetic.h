// This evaluates a scaled formula as the wiki will: in doubles, in the same order.
#pragma once

#include "models/formula/formula.h"
#include "models/publish/target.h"

#include <span>

namespace tower::publish {

struct WikiResult {
    /// The value is infinite or NaN where the wiki has none.
    double value = 0;
    /// All that was rounded or compared was an exact whole number, or the quotient of two.
    bool isCertain = true;
    /// Some step was beyond the range of a double.
    bool hasOverflowed = false;
};

WikiResult evaluateAsWiki(const Node& scaledRoot, std::span<const qint64> inputs, Target target);

/// Returns the value as Lua and #expr print it, with 14 significant digits.
QString shownByWiki(double value);

} // namespace tower::publish
