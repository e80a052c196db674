#pragma once

#include "views/chart/plot_overlay.h"

#include <QGraphicsView>

class QCategoryAxis;
class QChart;
class QLineSeries;

namespace tower {

/// Draws a Plot. This is the only class that uses Qt Charts, and it uses it only for the axes and the curves.
/// AxisScale turns values into positions beforehand, and PlotOverlay paints everything else on top.
class Chart : public QGraphicsView {
    Q_OBJECT

public:
    Chart();

    void setPlot(Plot plot, const NumberFormat& format);
    const Plot& plot() const { return m_plot; }
    /// The cursor is a vertical line at the x of the table's selected row.
    void setCursorAt(const std::optional<Number>& x);
    const std::optional<Number>& cursorAt() const { return m_cursor; }

    /// Returns the points that Qt Charts was given for a series, which are log10 values on a log axis.
    QList<QPointF> drawnPoints(int series) const;
    PlotOverlay overlay() const;
    const std::optional<Number>& hoveredAt() const { return m_hover; }

signals:
    /// The user chose this x, by a click or with the arrow keys.
    void picked(const tower::Number& x);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void drawForeground(QPainter* painter, const QRectF& exposed) override;

private:
    struct AxisItem {
        QCategoryAxis* item = nullptr;
        AxisScale scale;
        std::vector<AxisScale::Tick> ticks;
    };

    /// Returns the series as positions on the two scales, and widens the scales to hold it.
    QList<QPointF> project(const Series& series);
    void updateSeries();
    void updateAxis(AxisItem& axis, int mostTicks);
    void restyle();
    void arrange();
    std::vector<Number> allXValues() const;
    std::optional<Number> nearestTo(qreal pixel) const;

    QChart* m_chart;
    AxisItem m_x;
    AxisItem m_y;
    std::vector<QLineSeries*> m_series;
    std::vector<QList<QPointF>> m_curves;
    Plot m_plot;
    NumberFormat m_format;
    std::optional<Number> m_cursor;
    std::optional<Number> m_hover;
};

} // namespace tower
