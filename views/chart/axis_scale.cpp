#include "views/chart/axis_scale.h"

#include <cmath>

namespace tower {
namespace {

/// Returns the least of 1, 2, 5, 10, 20, ... that is no smaller than `rough`.
Number roundStep(double rough) {
    const auto exponent = static_cast<qint64>(std::floor(std::log10(rough)));
    for (const char* digit : {"1", "2", "5"}) {
        if (Number step = Number::fromDigits(digit, exponent); step.toDouble() >= rough) {
            return step;
        }
    }
    return Number::fromDigits("1", exponent + 1);
}

/// Returns a step of at least `rough` seconds that is round on a clock or a calendar, such as 15 minutes.
Number roundSeconds(double rough) {
    constexpr int day = 86400;
    for (const int step : {1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 10800, 21600, 43200}) {
        if (step >= rough) {
            return step;
        }
    }
    const int unit = rough > 100.0 * day ? 365 * day : day;
    return std::max(roundStep(rough / unit), Number(1)) * unit;
}

std::vector<Number> multiplesWithin(const Number& step, double least, double most) {
    std::vector<Number> values;
    for (Number value = (Number::fromDouble(least) / step).ceil() * step; value.toDouble() <= most; value += step) {
        values.push_back(value);
    }
    return values;
}

} // namespace

AxisScale::AxisScale(const Axis& axis) : m_axis(axis) {
    if (const auto reach = axis.reach ? position(*axis.reach) : std::nullopt) {
        include(*reach);
    }
}

std::optional<double> AxisScale::position(const Number& value) const {
    constexpr double largestLinear = 1e300;
    if (m_axis.scale == Scale::Log) {
        return value.sign() > 0 ? std::optional(value.magnitude()) : std::nullopt;
    }
    const double linear = value.toDouble();
    return std::abs(linear) < largestLinear ? std::optional(linear) : std::nullopt;
}

void AxisScale::include(double position) {
    m_least = m_empty ? position : std::min(m_least, position);
    m_most = m_empty ? position : std::max(m_most, position);
    m_empty = false;
}

void AxisScale::finish(bool isY) {
    const bool linear = m_axis.scale == Scale::Linear;
    if (isY && linear && m_axis.fromZero) {
        include(0);
    }
    if (m_most - m_least <= 1e-9 * std::max(1.0, std::abs(m_most))) {
        m_most = m_least + std::max(1.0, linear ? std::abs(m_least) : 0);
    }
    if (isY) {
        constexpr double headroomShare = 0.06;
        const double headroom = (m_most - m_least) * headroomShare;
        m_most += headroom;
        if (!linear || m_least != 0) {
            m_least -= headroom;
        }
    }
}

std::vector<Number> AxisScale::tickValues(int atMost) const {
    const double width = m_most - m_least;
    if (m_axis.scale == Scale::Linear) {
        const Number step = m_axis.unit == Unit::Seconds ? roundSeconds(width / atMost) : roundStep(width / atMost);
        return multiplesWithin(width >= 1 ? std::max(step, Number(1)) : step, m_least, m_most);
    }
    std::vector<Number> values;
    constexpr double fewDecades = 2;
    if (width >= fewDecades) {
        const double top = std::min(m_most, double(Number::maxExponent));
        for (const Number& exponent :
             multiplesWithin(std::max(roundStep(width / atMost), Number(1)), m_least, top)) {
            values.push_back(Number::fromDigits("1", *exponent.toInteger()));
        }
        return values;
    }
    // A short log axis gets ticks at 1, 2 and 5 times a power of ten. Below a factor of 5, which is 0.7 decades,
    // too few of those fall on it, and it gets evenly spaced values instead.
    constexpr double factorOfFive = 0.7;
    const double decade = std::floor(m_least);
    const Number unit = Number::fromDigits("1", static_cast<qint64>(decade));
    const double low = std::pow(10, m_least - decade);
    const double high = std::pow(10, m_most - decade);
    const std::vector<Number> leading = width > factorOfFive
                                            ? std::vector<Number>{1, 2, 5, 10, 20, 50, 100, 200, 500}
                                            : multiplesWithin(roundStep((high - low) / atMost), low, high);
    for (const Number& value : leading) {
        if (value.toDouble() >= low && value.toDouble() <= high) {
            values.push_back(value * unit);
        }
    }
    return values;
}

std::vector<AxisScale::Tick> AxisScale::ticks(int atMost, const NumberFormat& format) const {
    const std::vector<Number> values = tickValues(std::max(atMost, 2));
    // If the last tick is too large for a suffix, all of them use scientific notation, so that the axis has one.
    const bool pastSuffixes =
        !values.empty() && format.amount(values.back()) == format.with(Notation::Scientific).amount(values.back());
    const NumberFormat uniform =
        pastSuffixes && format.notation() == Notation::Short ? format.with(Notation::Scientific) : format;
    std::vector<Tick> ticks;
    for (const Number& value : values) {
        Tick tick{position(value).value_or(0), shownText(value, m_axis.unit, uniform)};
        if (ticks.empty() || ticks.back().label != tick.label) {
            ticks.push_back(std::move(tick));
        }
    }
    return ticks;
}

} // namespace tower
