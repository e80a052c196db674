#pragma once

#include "views/chart/axis_scale.h"

#include <QPainter>

namespace tower {

/// Each series gets its own dash pattern as well as its own colour. A pinned curve is a wide, faint line.
QPen seriesPen(const Plot& plot, int index);

/// Returns the series' point at a position on the x axis, or null if it has none there. Between the points of a
/// stepped series, it returns the one before.
const PlotPoint* pointAt(const Series& series, const AxisScale& scale, double position);

/// Draws what lies over a plot's curves: legend, marks, the selected row's cursor and the hover read-out.
struct PlotOverlay {
    const Plot& plot;
    const AxisScale& xScale;
    const AxisScale& yScale;
    const NumberFormat& format;
    /// Each curve holds the positions of one series on the two scales.
    const std::vector<QList<QPointF>>& curves;
    /// The area is the rectangle inside the axes, in pixels.
    QRectF area;

    /// Draws the legend and returns its height. With a null painter it only measures.
    static int legend(const Plot& plot, int width, QPainter* painter);
    void drawBandsAndDots(QPainter& painter) const;
    void drawMarks(QPainter& painter) const;
    void drawCursor(QPainter& painter, const Number& x, const QColor& color) const;
    void drawReadout(QPainter& painter, const Number& x, const QRectF& bounds) const;
    /// Returns the lines of the hover box as names and values: first x, then each series that has a point there.
    QList<std::pair<QString, QString>> readout(const Number& x, std::vector<int>* seriesIndexes = nullptr) const;

    std::optional<qreal> pixelX(const Number& x) const;
    std::optional<qreal> pixelY(const Number& y) const;
};

} // namespace tower
