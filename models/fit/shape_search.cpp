#include "models/fit/shape_search.h"

#include "models/common/text.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace tower::fit {
namespace {

constexpr double endless = std::numeric_limits<double>::infinity();

void putIn(Node& node, size_t variable, const Number& value) {
    if (node.op == Op::Variable && node.variable == variable) {
        node.op = Op::Literal;
        node.literal = value;
    } else if (node.op == Op::Variable && node.variable > variable) {
        --node.variable;
    }
    std::ranges::for_each(node.operands, [&](Node& operand) { putIn(operand, variable, value); });
}

Formula withConstant(Formula shape, size_t constant, const Number& value) {
    putIn(shape.root, constant + 1, value);
    shape.variables.removeAt(static_cast<qsizetype>(constant) + 1);
    return shape;
}

/// A double's last digits are noise.
constexpr int searchedDigits = 14;

Number shortened(double value, int digits = searchedDigits) {
    return readNumber(QString::number(value, 'e', digits - 1));
}

/// By how much the best choice of the other constants misses an observation. Empty where the shape has no value.
using Miss = std::optional<Number>;

bool isSmaller(const Miss& left, const Miss& right) {
    return left && (!right || *left < *right);
}

bool isHit(const Miss& miss) {
    return miss && miss->sign() <= 0;
}

class Search {
public:
    Search(const Formula& shape, size_t constant, std::span<const Observation> observations)
        : m_shape(shape), m_constant(constant), m_observations(observations) {}

    SearchedFit run() const {
        const std::optional<double> hit = anyHit();
        if (!hit) {
            return {};
        }
        const double inside = *hit;
        const Interval range{rimFrom(inside, -1), rimFrom(inside, 1)};
        SearchedFit found{{std::nullopt, endless}, {}};
        std::vector<Number> tried = simplestIn(range);
        tried.push_back(shortened(inside));
        for (const Number& value : tried) {
            trySimplest(value, found.fit);
        }
        constexpr int slices = 8;
        for (int slice = 0; slice <= slices && range.least && range.most; ++slice) {
            tried.push_back(*range.least + (*range.most - *range.least) * slice / slices);
        }
        for (const Number& value : tried) {
            widen(found.spread, value);
        }
        found.spread.ranges.resize(static_cast<size_t>(m_shape.variables.size() - 2));
        found.spread.ranges.insert(found.spread.ranges.begin() + static_cast<qsizetype>(m_constant), range);
        return found;
    }

private:
    Miss missAt(double value) const {
        const Formula slice = withConstant(m_shape, m_constant, shortened(value));
        const LinearForm form = *LinearForm::of(slice);
        if (!std::ranges::all_of(m_observations, [&](const Observation& each) {
                return form.directionAt(each.input).has_value();
            })) {
            return std::nullopt;
        }
        Point down(form.constants() + 1);
        down.back() = -1;
        const Region::Extreme best = form.regionFor(m_observations, true).furthest(down);
        return best.point ? Miss(best.point->back()) : std::nullopt;
    }

    /// Tries a grid of values, and then looks closer around those that miss by less than their neighbours.
    std::optional<double> anyHit() const {
        std::vector<double> grid{0};
        for (const double size : {0.001, 0.01, 0.03, 0.1,  0.2,  0.35, 0.5,  0.7,  0.9,   0.99,  1.0,   1.01,
                                  1.05,  1.1,  1.2,  1.35, 1.5,  1.75, 2.0,  2.5,  3.0,   4.0,   5.0,   6.0,
                                  7.0,   8.0,  9.0,  10.0, 15.0, 20.0, 30.0, 50.0, 100.0, 300.0, 1000.0}) {
            grid.insert(grid.end(), {size, -size});
        }
        // The order is descending, so that 2^d comes before (-2)^d where both do as well.
        std::ranges::sort(grid, std::greater());
        std::vector<Miss> misses;
        std::ranges::transform(grid, std::back_inserter(misses), [&](double value) { return missAt(value); });
        const auto before = [](size_t index) { return index == 0 ? 0 : index - 1; };
        const auto after = [&](size_t index) { return std::min(index + 1, grid.size() - 1); };
        std::vector<size_t> dips;
        for (size_t index = 0; index < grid.size(); ++index) {
            if (misses[index] && !isSmaller(misses[before(index)], misses[index]) &&
                !isSmaller(misses[after(index)], misses[index])) {
                dips.push_back(index);
            }
        }
        std::ranges::stable_sort(dips, isSmaller, [&](size_t index) { return misses[index]; });
        // A base has a dip on each side of 1, where the shape is flat, and may have one below 0.
        constexpr size_t mostDips = 3;
        dips.resize(std::min(dips.size(), mostDips));
        for (const size_t dip : dips) {
            if (const auto hit = hitBetween({grid[after(dip)], grid[before(dip)]}, grid[dip], misses[dip])) {
                return hit;
            }
        }
        return std::nullopt;
    }

    /// Halves the stretch around the best value so far.
    std::optional<double> hitBetween(std::array<double, 2> ends, double middle, Miss miss) const {
        // Two rounds at least halve the stretch, so these narrow it to the digits that are searched.
        constexpr int rounds = 100;
        for (int round = 0; round < rounds && !isHit(miss); ++round) {
            const size_t side = middle - ends[0] > ends[1] - middle ? 0 : 1;
            const double probe = (middle + ends.at(side)) / 2;
            if (const Miss there = missAt(probe); isSmaller(there, miss)) {
                ends.at(1 - side) = std::exchange(middle, probe);
                miss = there;
            } else {
                ends.at(side) = probe;
            }
        }
        // Long values leave room for less than the search can resolve, but a short constant is hit by rounding.
        for (int digits = 1; digits <= searchedDigits; ++digits) {
            if (const double value = shortened(middle, digits).toDouble(); isHit(missAt(value))) {
                return value;
            }
        }
        return std::nullopt;
    }

    std::optional<Number> rimFrom(double inside, int way) const {
        constexpr double firstStep = 1e-9;
        constexpr double furthest = 1e4;
        constexpr int halvings = 14;
        double step = firstStep * (1 + std::abs(inside));
        for (; isHit(missAt(inside + way * step)); step *= 4) {
            inside += way * step;
            if (step > furthest) {
                return std::nullopt;
            }
        }
        for (int halving = 0; halving < halvings; ++halving) {
            step /= 2;
            inside += isHit(missAt(inside + way * step)) ? way * step : 0;
        }
        return shortened(inside);
    }

    Point whole(Point others, const Number& value) const {
        others.insert(others.begin() + static_cast<qsizetype>(m_constant), value);
        return others;
    }

    void trySimplest(const Number& value, ShapeFit& best) const {
        const Formula slice = withConstant(m_shape, m_constant, value);
        if (const ShapeFit fit =
                fitExactly(slice, *LinearForm::of(slice), m_observations, best.cost - costOf(value));
            fit.values) {
            best = {whole(*fit.values, value), fit.cost + costOf(value)};
        }
    }

    void widen(Spread& spread, const Number& value) const {
        const Formula slice = withConstant(m_shape, m_constant, value);
        const Spread part = spreadOf(*LinearForm::of(slice), m_observations, {});
        if (part.extremes.empty()) {
            return;
        }
        spread.ranges = spread.ranges.empty() ? part.ranges : spread.ranges;
        for (size_t index = 0; index < part.ranges.size(); ++index) {
            auto& [least, most] = spread.ranges[index];
            least = std::min(least, part.ranges[index].least);
            most = most && part.ranges[index].most ? std::max(most, part.ranges[index].most) : std::nullopt;
        }
        for (const Point& extreme : part.extremes) {
            spread.extremes.push_back(whole(extreme, value));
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
        Text::tr("We cannot work out this many constants in such a shape. Put a number in for one of them."));
}

} // namespace tower::fit
