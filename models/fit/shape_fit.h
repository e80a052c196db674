// These functions choose the constants of one shape. Many values usually fit, and the game's authors probably typed
// short ones, so the search prefers few digits. It takes the range of the first constant, tries the shortest
// decimals in it, fixes each in turn, and goes on with the range that is left for the next constant.
//
// For example, if a may be from 0.376 to 0.384, then 0.38 is tried first, at a cost of 3. Values such as 0.381
// follow, at a cost of 4.
#pragma once

#include "models/common/progress.h"
#include "models/fit/linear_form.h"

namespace tower::fit {

/// The constants with which one shape gives every observation.
struct ShapeFit {
    /// These are the simplest constants that fit. The optional is empty if none do.
    std::optional<Point> values = {};
    /// The cost is the sum of costOf over the values.
    double cost = 0;
    /// If nothing fits, these are the indices of observations that contradict each other, where that is known.
    std::vector<int> conflict = {};
};

/// A Spread describes all the constants that fit, with a range for each constant.
struct Spread {
    std::vector<Interval> ranges;
    /// These points lie on the boundary of what fits. Among them are those that give the least and the most at each
    /// input that was asked for.
    std::vector<Point> extremes = {};
};

/// The result is empty where the shape has no value.
std::optional<Number> valueWith(const Formula& shape, const Point& constants, const Number& input);

/// This says how a formula's values become the observed ones. Nearest means that none of them is an exact half.
enum class Rounding { None, Nearest, HalvesUp, HalvesToEven };
/// Returns the one way of rounding under which the shape gives every observation, if there is one.
std::optional<Rounding> roundingThatGivesAll(const Formula& shape, const Point& constants,
                                             std::span<const Observation> observations);

/// Returns a few values from the range: some with the fewest digits, and some with one more. Among equally short
/// ones, the nearest to the middle comes first.
std::vector<Number> simplestIn(const Interval& range);
/// A constant costs its significant digits plus one. 0 costs nothing, and 1 slightly less than other single digits.
double costOf(const Number& constant);

/// Looks only for constants that cost less than `budget`.
ShapeFit fitExactly(const Formula& shape, const LinearForm& form, std::span<const Observation> observations,
                    double budget);
Spread spreadOf(const LinearForm& form, std::span<const Observation> observations, std::span<const Number> inputs);

} // namespace tower::fit
