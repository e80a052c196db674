#include "models/fit/shape_fit.h"

#include "models/formula/evaluator.h"

#include <algorithm>
#include <cmath>

namespace tower::fit {
namespace {

constexpr int mostConstantDigits = 30;

/// Returns the range of one constant, or nothing if the region is empty. Its ends are appended to `vertices`.
std::optional<Interval> rangeIn(const Region& region, const LinearForm& form, size_t constant,
                                std::vector<Point>* vertices = nullptr) {
    Interval range;
    for (const int side : {-1, 1}) {
        Point direction(form.constants());
        direction[constant] = side;
        const Region::Extreme extreme = region.furthest(direction);
        if (!extreme.point) {
            return std::nullopt;
        }
        if (!extreme.isUnbounded) {
            std::optional<Number>& end = side < 0 ? range.least : range.most;
            end = form.valueOf(constant, (*extreme.point)[constant]);
        } else if (side < 0 && form.isLogarithmic(constant)) {
            range.least = 0;
        }
        if (vertices && !extreme.isUnbounded) {
            vertices->push_back(*extreme.point);
        }
    }
    return range;
}

/// A depth-first search that fixes the constants in turn. Each narrows what is left for the next.
class SimplestSearch {
public:
    SimplestSearch(const Formula& shape, const LinearForm& form, std::span<const Observation> observations,
                   Region& region, double budget)
        : m_shape(shape), m_form(form), m_observations(observations), m_region(region),
          m_best{std::nullopt, budget} {}

    ShapeFit run() {
        fixNextConstant(0);
        return m_best;
    }

private:
    void fixNextConstant(double cost) {
        const size_t constant = m_values.size();
        if (constant == m_form.constants()) {
            if (roundingThatGivesAll(m_shape, m_values, m_observations)) {
                m_best = {m_values, cost};
            }
            return;
        }
        if (cost >= m_best.cost || m_triesLeft <= 0) {
            return;
        }
        --m_triesLeft;
        const auto range = rangeIn(m_region, m_form, constant);
        if (!range) {
            return;
        }
        for (const Number& value : simplestIn(*range)) {
            if (cost + costOf(value) >= m_best.cost || (m_form.isLogarithmic(constant) && value.sign() <= 0)) {
                continue;
            }
            const size_t constraintCount = m_region.constraintCount();
            m_form.fix(m_region, constant, value);
            m_values.push_back(value);
            fixNextConstant(cost + costOf(value));
            m_values.pop_back();
            m_region.truncate(constraintCount);
        }
    }

    const Formula& m_shape;
    const LinearForm& m_form;
    std::span<const Observation> m_observations;
    Region& m_region;
    ShapeFit m_best;
    Point m_values;
    /// Each try solves two linear programs. More tries could find shorter constants, and would take longer.
    static constexpr int mostTries = 60;
    int m_triesLeft = mostTries;
};

} // namespace

std::optional<Number> valueWith(const Formula& shape, const Point& constants, const Number& input) {
    Point arguments{input};
    arguments.insert(arguments.end(), constants.begin(), constants.end());
    try {
        return evaluate(shape, arguments);
    } catch (const InputError&) {
        return std::nullopt;
    }
}

std::optional<Rounding> roundingThatGivesAll(const Formula& shape, const Point& constants,
                                             std::span<const Observation> observations) {
    bool isExact = true;
    bool hasHalf = false;
    bool halvesGoUp = true;
    bool halvesGoToEven = true;
    for (const auto& [input, figure] : observations) {
        const auto value = valueWith(shape, constants, input);
        if (!value || !figure.agreesWith(*value)) {
            return std::nullopt;
        }
        isExact = isExact && *value == figure.value;
        if (*value != figure.value && (*value - figure.value).abs() * 2 == figure.unit) {
            hasHalf = true;
            halvesGoUp = halvesGoUp && figure.value > *value;
            halvesGoToEven = halvesGoToEven && (figure.value / figure.unit / 2).isInteger();
        }
    }
    if (!hasHalf) {
        return isExact ? Rounding::None : Rounding::Nearest;
    }
    if (halvesGoToEven) {
        return Rounding::HalvesToEven;
    }
    return halvesGoUp ? std::optional(Rounding::HalvesUp) : std::nullopt;
}

double costOf(const Number& constant) {
    if (constant.isZero()) {
        return 0;
    }
    // Any other single digit costs 2, so 1 wins a tie with it.
    constexpr double costOfOne = 1.9;
    if (constant == 1) {
        return costOfOne;
    }
    return 1 + double(constant.toDecimal(mostConstantDigits).digits.size());
}

std::vector<Number> simplestIn(const Interval& range) {
    // A missing end is replaced by one somewhat beyond the other.
    const Number reach = 2 * (range.least.value_or(0).abs() + range.most.value_or(0).abs()) + 2;
    const Number least = range.least.value_or(-reach);
    const Number most = range.most.value_or(reach);
    const Number middle =
        range.least && range.most ? (least + most) / 2 : range.least.value_or(range.most.value_or(0));
    std::vector<Number> values;
    const auto add = [&](const Number& value) {
        if (value >= least && value <= most && std::ranges::count(values, value) == 0) {
            values.push_back(value);
        }
    };
    add(0);
    add(1);
    const Number size = std::max(least.abs(), most.abs());
    const qint64 first = size.isZero() ? 0 : std::llround(std::floor(size.magnitude())) + 1;
    int levels = 0;
    for (qint64 place = first; place > first - mostConstantDigits && levels < 2 && (least < most || values.empty());
         --place) {
        const Number step = Number::fromDigits("1", place);
        const Number below = (middle / step).floor() * step;
        const int side = middle - below > step / 2 ? -1 : 1;
        const Number nearest = side > 0 ? below : below + step;
        const size_t before = values.size();
        for (const int offset : {0, 1, -1, 2}) {
            add(nearest + step * offset * side);
        }
        // A value on the boundary does not count, since it may not fit: ceil(x) = 3 excludes 2.
        const auto isInside = [&](const Number& value) { return value != least && value != most; };
        if (std::any_of(values.begin() + static_cast<qsizetype>(before), values.end(), isInside)) {
            ++levels;
        }
    }
    std::ranges::stable_sort(values, {}, costOf);
    return values;
}

ShapeFit fitExactly(const Formula& shape, const LinearForm& form, std::span<const Observation> observations,
                    double budget) {
    // A few observations are enough to rule out most shapes.
    constexpr size_t few = 8;
    const Point anywhere(form.constants());
    if (const auto stride = static_cast<int>(observations.size() / few); stride > 1) {
        std::vector<int> chosen{static_cast<int>(&highestOf(observations) - observations.data())};
        for (int index = 0; index < std::ssize(observations); index += stride) {
            chosen.push_back(index);
        }
        std::vector<Observation> sample;
        std::ranges::transform(chosen, std::back_inserter(sample),
                               [&](int index) { return observations[static_cast<size_t>(index)]; });
        if (Region::Extreme tried = form.regionFor(sample).furthest(anywhere); !tried.point) {
            std::ranges::for_each(tried.conflict, [&](int& index) { index = chosen[static_cast<size_t>(index)]; });
            return {std::nullopt, 0, tried.conflict};
        }
    }
    Region region = form.regionFor(observations);
    const Region::Extreme tried = region.furthest(anywhere);
    return tried.point ? SimplestSearch(shape, form, observations, region, budget).run()
                       : ShapeFit{std::nullopt, 0, tried.conflict};
}

Spread spreadOf(const LinearForm& form, std::span<const Observation> observations, std::span<const Number> inputs) {
    const Region region = form.regionFor(observations);
    Spread spread;
    for (size_t constant = 0; constant < form.constants(); ++constant) {
        spread.ranges.push_back(rangeIn(region, form, constant, &spread.extremes).value_or(Interval()));
    }
    // If the observations also fit without reaching the cap, the cap has no upper limit.
    if (form.cap() && form.regionFor(observations, false, false).furthest(Point(form.constants())).point) {
        spread.ranges[*form.cap()].most.reset();
    }
    for (const Number& input : inputs) {
        Point direction = form.directionAt(input).value_or(Point(form.constants()));
        for (int side = 0; side < 2; ++side) {
            if (const Region::Extreme extreme = region.furthest(direction); extreme.point && !extreme.isUnbounded) {
                spread.extremes.push_back(*extreme.point);
            }
            std::ranges::transform(direction, direction.begin(), std::negate());
        }
    }
    std::ranges::sort(spread.extremes);
    spread.extremes.erase(std::ranges::unique(spread.extremes).begin(), spread.extremes.end());
    for (Point& vertex : spread.extremes) {
        for (size_t constant = 0; constant < vertex.size(); ++constant) {
            vertex[constant] = form.valueOf(constant, vertex[constant]);
        }
    }
    return spread;
}

} // namespace tower::fit
