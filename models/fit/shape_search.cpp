#include "models/fit/shape_search.h"

#include "models/common/text.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace tower::fit {
namespace {

constexpr double unlimitedCost = std::numeric_limits<double>::infinity();

void substitute(Node& node, size_t variable, const Number& value) {
    if (node.op == Op::Variable && node.variable == variable) {
        node.op = Op::Literal;
        node.literal = value;
    } else if (node.op == Op::Variable && node.variable > variable) {
        --node.variable;
    }
    std::ranges::for_each(node.operands, [&](Node& operand) { substitute(operand, variable, value); });
}

Formula withConstant(Formula shape, size_t constant, const Number& value) {
    substitute(shape.root, constant + 1, value);
    shape.variables.removeAt(static_cast<qsizetype>(constant) + 1);
    return shape;
}

/// A double's last digits are noise.
constexpr int searchedDigits = 14;

Number shortened(double value, int digits = searchedDigits) {
    return readNumber(QString::number(value, 'e', digits - 1));
}

/// A Residual says by how much the best choice of the other constants misses an observation. At 0 or below, all
/// observations fit. It is empty where the shape has no value.
using Residual = std::optional<Number>;

bool isSmaller(const Residual& left, const Residual& right) {
    return left && (!right || *left < *right);
}

bool fits(const Residual& residual) {
    return residual && residual->sign() <= 0;
}

class Search {
public:
    Search(const Formula& shape, size_t constant, std::span<const Observation> observations)
        : m_shape(shape), m_constant(constant), m_observations(observations) {}

    SearchedFit run() const {
        const std::optional<double> fitting = anyFittingValue();
        if (!fitting) {
            return {};
        }
        const double inside = *fitting;
        const Interval range{boundaryFrom(inside, -1), boundaryFrom(inside, 1)};
        SearchedFit found{{std::nullopt, unlimitedCost}, {}};
        std::vector<Number> tried = simplestIn(range);
        tried.push_back(shortened(inside));
        for (const Number& value : tried) {
            trySimplest(value, found.fit);
        }
        constexpr int slices = 8;
        if (range.least && range.most) {
            for (int slice = 0; slice <= slices; ++slice) {
                tried.push_back(*range.least + (*range.most - *range.least) * slice / slices);
            }
        }
        for (const Number& value : tried) {
            widen(found.spread, value);
        }
        found.spread.ranges.resize(static_cast<size_t>(m_shape.variables.size() - 2));
        found.spread.ranges.insert(found.spread.ranges.begin() + static_cast<qsizetype>(m_constant), range);
        return found;
    }

private:
    Residual residualAt(double value) const {
        const Formula slice = withConstant(m_shape, m_constant, shortened(value));
        const LinearForm form = *LinearForm::of(slice);
        if (!std::ranges::all_of(m_observations, [&](const Observation& each) {
                return form.directionAt(each.input).has_value();
            })) {
            return std::nullopt;
        }
        // The last dimension is the slack, which this direction minimises.
        Point down(form.constants() + 1);
        down.back() = -1;
        const Region::Extreme best = form.regionFor(m_observations, true).furthest(down);
        return best.point ? Residual(best.point->back()) : std::nullopt;
    }

    /// Tries a grid of values, and then looks closer around those that miss by less than their neighbours.
    std::optional<double> anyFittingValue() const {
        std::vector<double> grid{0};
        for (const double size : {0.001, 0.01, 0.03, 0.1,  0.2,  0.35, 0.5,  0.7,  0.9,   0.99,  1.0,   1.01,
                                  1.05,  1.1,  1.2,  1.35, 1.5,  1.75, 2.0,  2.5,  3.0,   4.0,   5.0,   6.0,
                                  7.0,   8.0,  9.0,  10.0, 15.0, 20.0, 30.0, 50.0, 100.0, 300.0, 1000.0}) {
            grid.insert(grid.end(), {size, -size});
        }
        // The order is descending, so that 2^d comes before (-2)^d where both do as well.
        std::ranges::sort(grid, std::greater());
        std::vector<Residual> residuals;
        std::ranges::transform(grid, std::back_inserter(residuals),
                               [&](double value) { return residualAt(value); });
        const auto before = [](size_t index) { return index == 0 ? 0 : index - 1; };
        const auto after = [&](size_t index) { return std::min(index + 1, grid.size() - 1); };
        std::vector<size_t> minima;
        for (size_t index = 0; index < grid.size(); ++index) {
            if (residuals[index] && !isSmaller(residuals[before(index)], residuals[index]) &&
                !isSmaller(residuals[after(index)], residuals[index])) {
                minima.push_back(index);
            }
        }
        std::ranges::stable_sort(minima, isSmaller, [&](size_t index) { return residuals[index]; });
        // The base of a power has a minimum on each side of 1, where the shape is flat, and may have one below 0.
        constexpr size_t mostMinima = 3;
        minima.resize(std::min(minima.size(), mostMinima));
        for (const size_t minimum : minima) {
            if (const auto fitting = fittingValueBetween({grid[after(minimum)], grid[before(minimum)]},
                                                         grid[minimum], residuals[minimum])) {
                return fitting;
            }
        }
        return std::nullopt;
    }

    /// Narrows the interval around the best value so far, and returns a value that fits if it finds one.
    std::optional<double> fittingValueBetween(std::array<double, 2> ends, double middle, Residual residual) const {
        // Two rounds at least halve the interval, so these narrow it to the digits that are searched.
        constexpr int rounds = 100;
        for (int round = 0; round < rounds && !fits(residual); ++round) {
            const size_t side = middle - ends[0] > ends[1] - middle ? 0 : 1;
            const double probe = (middle + ends.at(side)) / 2;
            if (const Residual there = residualAt(probe); isSmaller(there, residual)) {
                ends.at(1 - side) = middle;
                middle = probe;
                residual = there;
            } else {
                ends.at(side) = probe;
            }
        }
        // Observations with many digits may leave a range too narrow for the search to hit. Rounding still finds a
        // short constant in it.
        for (int digits = 1; digits <= searchedDigits; ++digits) {
            if (const double value = shortened(middle, digits).toDouble(); fits(residualAt(value))) {
                return value;
            }
        }
        return std::nullopt;
    }

    /// Finds the lower (side -1) or upper (side 1) end of the values that fit, by growing steps and then bisection.
    /// The result is empty if there seems to be no end.
    std::optional<Number> boundaryFrom(double inside, int side) const {
        constexpr double firstStep = 1e-9;
        constexpr double largestStep = 1e4;
        constexpr int halvings = 14;
        double step = firstStep * (1 + std::abs(inside));
        for (; fits(residualAt(inside + side * step)); step *= 4) {
            inside += side * step;
            if (step > largestStep) {
                return std::nullopt;
            }
        }
        for (int halving = 0; halving < halvings; ++halving) {
            step /= 2;
            if (fits(residualAt(inside + side * step))) {
                inside += side * step;
            }
        }
        return shortened(inside);
    }

    Point withSearchedConstant(Point others, const Number& value) const {
        others.insert(others.begin() + static_cast<qsizetype>(m_constant), value);
        return others;
    }

    void trySimplest(const Number& value, ShapeFit& best) const {
        const Formula slice = withConstant(m_shape, m_constant, value);
        if (const ShapeFit fit =
                fitExactly(slice, *LinearForm::of(slice), m_observations, best.cost - costOf(value));
            fit.values) {
            best = {withSearchedConstant(*fit.values, value), fit.cost + costOf(value)};
        }
    }

    void widen(Spread& spread, const Number& value) const {
        const Formula slice = withConstant(m_shape, m_constant, value);
        const Spread part = spreadOf(*LinearForm::of(slice), m_observations, {});
        if (part.extremes.empty()) {
            return;
        }
        if (spread.ranges.empty()) {
            spread.ranges = part.ranges;
        }
        for (size_t index = 0; index < part.ranges.size(); ++index) {
            auto& [least, most] = spread.ranges[index];
            least = std::min(least, part.ranges[index].least);
            most = most && part.ranges[index].most ? std::max(most, part.ranges[index].most) : std::nullopt;
        }
        for (const Point& extreme : part.extremes) {
            spread.extremes.push_back(withSearchedConstant(extreme, value));
        }
    }

    const Formula& m_shape;
    size_t m_constant;
    std::span<const Observation> m_observations;
};

} // namespace

SearchedFit fitBySearch(const Formula& shape, std::span<const Observation> observations) {
    for (auto constant = static_cast<size_t>(shape.variables.size() - 1); constant-- > 0;) {
        if (LinearForm::of(withConstant(shape, constant, 1))) {
            return Search(shape, constant, observations).run();
        }
    }
    throw InputError(
        Cause::Unsupported,
        FormulaText::tr(
            "We cannot work out this many constants in such a shape. Put a number in for one of them."));
}

} // namespace tower::fit
