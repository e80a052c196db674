#pragma once

#include "views/chart/axis_scale.h"

#include <QPainter>

namespace tower {

/// Colour and dash pattern together, so that series differ by more than colour.
QPen seriesPen(const Plot& plot, int index);

/// The point of a series that stands for a position on the x axis, if the series reaches there.
const PlotPoint* pointAt(const Series& series, const AxisScale& scale, double position);

/// Draws what lies over a plot's curves: legend, marks, the selected row's cursor and the hover read-out.
struct PlotOverlay {
    const Plot& plot;
    const AxisScale& xScale;
    const AxisScale& yScale;
    const NumberFormat& format;
    /// The series as drawn, in positions on the two scales.
    const std::vector<QList<QPointF>>& curves;
    QRectF area;

    /// Returns the legend's height. Without a painter it only measures.
    static int legend(const Plot& plot, int width, QPainter* painter);
    void drawBandsAndDots(QPainter& painter) const;
    void drawMarks(QPainter& painter) const;
    void drawCursor(QPainter& painter, const Number& x, const QColor& color) const;
    void drawReadout(QPainter& painter, const Number& x, const QRectF& bounds) const;
    /// The x value, then each series' name and value there.
    QList<std::pair<QString, QString>> readout(const Number& x, std::vector<int>* seriesIndexes = nullptr) const;

    std::optional<qreal> pixelX(const Number& x) const;
    std::optional<qreal> pixelY(const Number& y) const;
};

} // namespace tower
