#pragma once

#include "models/report/plot.h"

namespace tower {

/// Maps the values on one axis to the doubles that Qt Charts draws, and chooses the ticks. Such a double is called
/// a position. On a log axis it is the value's log10, because our values can exceed what a double holds.
///
/// Call include() for each position, then finish(), then ticks(). A log x axis with the values 1 and 1e400 runs
/// from position 0 to 400, and ticks(4, ...) marks the positions 0, 100, 200, 300 and 400.
class AxisScale {
public:
    struct Tick {
        double position = 0;
        QString label;
        bool operator==(const Tick&) const = default;
    };

    AxisScale() = default;
    explicit AxisScale(const Axis& axis);

    /// Returns nothing for a value that the axis cannot show, such as 0 on a log axis.
    std::optional<double> position(const Number& value) const;
    /// Widens the range to hold the position.
    void include(double position);
    /// Makes sure that the range is not empty. A y axis also gets its zero line, if it wants one, and some
    /// headroom.
    void finish(bool isY);

    double least() const { return m_least; }
    double most() const { return m_most; }
    /// `atMost` limits the intervals between the ticks.
    std::vector<Tick> ticks(int atMost, const NumberFormat& format) const;

private:
    std::vector<Number> tickValues(int atMost) const;

    Axis m_axis;
    double m_least = 0;
    double m_most = 1;
    bool m_empty = true;
};

} // namespace tower
