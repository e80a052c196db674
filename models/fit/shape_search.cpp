#include "models/fit/shape_search.h"

#include "models/common/text.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace tower {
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

Number shortened(double value) {
    constexpr int digits = 13;
    return readNumber(QString::number(value, 'e', digits));
}

class Search {
public:
    Search(const Formula& shape, size_t constant, std::span<const Observation> observations,
           const Progress& progress)
        : m_shape(shape), m_constant(constant), m_observations(observations), m_progress(progress) {}

    SearchedFit run() const {
        const double inside = leastMissing();
        if (missAt(inside) > 0) {
            return {};
        }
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
    /// By how much the best choice of the other constants misses an observation.
    double missAt(double value) const {
        m_progress.check();
        const Formula slice = withConstant(m_shape, m_constant, shortened(value));
        const LinearForm form = *LinearForm::of(slice);
        if (!std::ranges::all_of(m_observations, [&](const Observation& each) {
                return form.directionAt(each.input).has_value();
            })) {
            return endless;
        }
        Point down(form.constants() + 1);
        down.back() = -1;
        const Region::Extreme best = form.regionFor(m_observations, true).furthest(down);
        return best.point ? best.point->back().toDouble() : endless;
    }

    double leastMissing() const {
        std::vector<double> grid{0};
        for (const double size : {0.001, 0.01, 0.03, 0.1,  0.2,  0.35, 0.5,  0.7,  0.9,   0.99,  1.0,   1.01,
                                  1.05,  1.1,  1.2,  1.35, 1.5,  1.75, 2.0,  2.5,  3.0,   4.0,   5.0,   6.0,
                                  7.0,   8.0,  9.0,  10.0, 15.0, 20.0, 30.0, 50.0, 100.0, 300.0, 1000.0}) {
            grid.insert(grid.end(), {size, -size});
        }
        std::ranges::sort(grid);
        std::vector<double> misses;
        std::ranges::transform(grid, std::back_inserter(misses), [&](double value) { return missAt(value); });
        const auto best = static_cast<size_t>(std::ranges::min_element(misses) - misses.begin());
        // Halves the stretch around the best value so far.
        double middle = grid[best];
        double miss = misses[best];
        std::array ends{grid[best == 0 ? 0 : best - 1], grid[std::min(best + 1, grid.size() - 1)]};
        constexpr int rounds = 120;
        for (int round = 0; round < rounds && miss > 0; ++round) {
            const size_t side = middle - ends[0] > ends[1] - middle ? 0 : 1;
            const double probe = (middle + ends.at(side)) / 2;
            if (const double there = missAt(probe); there < miss) {
                ends.at(1 - side) = std::exchange(middle, probe);
                miss = there;
            } else {
                ends.at(side) = probe;
            }
        }
        return middle;
    }

    std::optional<Number> rimFrom(double inside, int way) const {
        constexpr double firstStep = 1e-9;
        constexpr double furthest = 1e4;
        constexpr int halvings = 14;
        double step = firstStep * (1 + std::abs(inside));
        for (; missAt(inside + way * step) <= 0; step *= 4) {
            inside += way * step;
            if (step > furthest) {
                return std::nullopt;
            }
        }
        for (int halving = 0; halving < halvings; ++halving) {
            step /= 2;
            inside += missAt(inside + way * step) <= 0 ? way * step : 0;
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
    const Progress& m_progress;
};

} // namespace

SearchedFit fitBySearch(const Formula& shape, std::span<const Observation> observations, const Progress& progress) {
    for (auto constant = static_cast<size_t>(shape.variables.size() - 1); constant-- > 0;) {
        if (LinearForm::of(withConstant(shape, constant, 1))) {
            return Search(shape, constant, observations, progress).run();
        }
    }
    throw InputError(
        Cause::Unsupported,
        Text::tr("We cannot work out this many constants in such a shape. Put a number in for one of them."));
}

} // namespace tower
