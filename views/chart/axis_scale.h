#pragma once

#include "models/report/plot.h"

namespace tower {

/// Maps one axis's values to doubles. A log axis works in log10, since our values pass what a double holds.
class AxisScale {
public:
    struct Tick {
        double position = 0;
        QString label;
        bool operator==(const Tick&) const = default;
    };

    AxisScale() = default;
    explicit AxisScale(const Axis& axis);

    /// Empty for what the axis cannot show, such as 0 on a log axis.
    std::optional<double> position(const Number& value) const;
    void include(double position);
    /// Gives the range a width, and for a y axis a baseline and some headroom.
    void finish(bool isY);

    double least() const { return m_least; }
    double most() const { return m_most; }
    std::vector<Tick> ticks(int atMost, const NumberFormat& format) const;

private:
    std::vector<Number> tickValues(int atMost) const;

    Axis m_axis;
    double m_least = 0;
    double m_most = 1;
    bool m_empty = true;
};

} // namespace tower
