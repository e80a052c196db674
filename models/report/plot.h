#pragma once

#include "models/report/table.h"

namespace tower {

enum class Scale { Linear, Log };

struct Axis {
    QString title;
    Scale scale = Scale::Linear;
    Unit unit = Unit::Plain;
    /// The axis includes this value even if no series does.
    std::optional<Number> reach = {};
    /// This applies only to a linear y axis.
    bool fromZero = true;
};

struct PlotPoint {
    Number x;
    Number y;

    bool operator==(const PlotPoint&) const = default;
};

struct Series {
    QString name;
    /// The points are in ascending order of x.
    std::vector<PlotPoint> points;
    /// A stepped curve holds each value until the next point, instead of sloping to it.
    bool stepped = false;
    /// This is set for a curve of the pinned inputs, which is drawn faintly in the style of the series with this
    /// index.
    std::optional<int> pinnedCopyOf = {};
    /// A scattered series is drawn as dots with no line between them.
    bool isScattered = false;
    /// The band is an area around the curve. It has a lower and an upper y for each point.
    std::vector<std::pair<Number, Number>> band = {};
};

/// A mark with both coordinates is a labelled dot. With only one, it is a line across the plot.
struct PlotMark {
    QString label;
    std::optional<Number> x;
    std::optional<Number> y = {};
    /// The mark shows where the player stands, so an exported picture leaves it out unless asked.
    bool isPersonal = false;
};

inline PlotMark personal(PlotMark mark) {
    mark.isPersonal = true;
    return mark;
}

/// A Plot says what a chart shows, and leaves the drawing to the view.
struct Plot {
    Axis x;
    Axis y;
    std::vector<Series> series = {};
    std::vector<PlotMark> marks = {};
};

/// Makes a series of each column, named by its heading. Rows with a missing value are left out.
Plot plotColumns(const Table& table, const QString& xKey, const QStringList& yKeys, const Axis& y,
                 bool stepped = false);

/// Keeps only what lies between two values of x.
Plot cropped(Plot plot, const Number& from, const Number& to);

} // namespace tower
