#pragma once

#include "models/common/progress.h"
#include "models/fit/linear_form.h"

namespace tower::fit {

/// The constants with which one shape gives every observation.
struct ShapeFit {
    /// The simplest that do. Empty if none do.
    std::optional<Point> values = {};
    /// The significant digits of those that are not 0, and one more for each.
    double cost = 0;
    /// If none do: observations of which one at least is to blame, where that is known.
    std::vector<int> conflict = {};
};

/// All that fits.
struct Spread {
    std::vector<Interval> ranges;
    /// Constants from the rim of what fits, among them those that give the least and the most at each input asked
    /// for.
    std::vector<Point> extremes = {};
};

/// Empty where the shape has no value.
std::optional<Number> valueWith(const Formula& shape, const Point& constants, const Number& input);
bool givesAll(const Formula& shape, const Point& constants, std::span<const Observation> observations);

/// Those with the fewest digits, and then those with one more; of each, the nearest to the middle first.
std::vector<Number> simplestIn(const Interval& range);
double costOf(const Number& constant);

/// Looks only for constants that cost less than `budget`.
ShapeFit fitExactly(const Formula& shape, const LinearForm& form, std::span<const Observation> observations,
                    double budget);
Spread spreadOf(const LinearForm& form, std::span<const Observation> observations, std::span<const Number> inputs);

} // namespace tower::fit
