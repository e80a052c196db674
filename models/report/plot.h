#pragma once

#include "models/report/table.h"

namespace tower {

enum class Scale { Linear, Log };

struct Axis {
    QString title;
    Scale scale = Scale::Linear;
    Unit unit = Unit::Plain;
    /// A value that the axis includes even where no series does.
    std::optional<Number> reach = {};
    /// For a linear y axis.
    bool fromZero = true;
};

struct PlotPoint {
    Number x;
    Number y;

    bool operator==(const PlotPoint&) const = default;
};

struct Series {
    QString name;
    /// In ascending x.
    std::vector<PlotPoint> points;
    /// Holds each value until the next point, instead of sloping to it.
    bool stepped = false;
    /// For pinned inputs: drawn faintly, in the style of the series with this index.
    std::optional<int> ghostOf = {};
    /// Dots with no line between them.
    bool isScattered = false;
    /// For a band around the curve: at the x of each point, from and to.
    std::vector<std::pair<Number, Number>> band = {};
};

/// With both coordinates a labelled dot; with one, a line across the plot.
struct PlotMark {
    QString label;
    std::optional<Number> x;
    std::optional<Number> y = {};
};

/// What a chart shows, with no word on how it is drawn.
struct Plot {
    Axis x;
    Axis y;
    std::vector<Series> series = {};
    std::vector<PlotMark> marks = {};
};

/// One series a column, named by its heading. Rows with a missing value are left out.
Plot plotColumns(const Table& table, const QString& xKey, const QStringList& yKeys, const Axis& y,
                 bool stepped = false);

/// Only what lies between two values of x.
Plot cropped(Plot plot, const Number& from, const Number& to);

} // namespace tower
