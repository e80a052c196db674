#pragma once

#include "views/chart/plot_overlay.h"

#include <QGraphicsView>

class QCategoryAxis;
class QChart;
class QLineSeries;

namespace tower {

/// Draws a Plot. The only class that touches Qt Charts.
class Chart : public QGraphicsView {
    Q_OBJECT

public:
    Chart();

    void setPlot(Plot plot, const NumberFormat& format);
    const Plot& plot() const { return m_plot; }
    /// Marks the selected row.
    void setCursorAt(const std::optional<Number>& x);
    const std::optional<Number>& cursorAt() const { return m_cursor; }

    /// What is handed to Qt Charts for a series: log10 on a log axis.
    QList<QPointF> drawnPoints(int series) const;
    PlotOverlay overlay() const;
    const std::optional<Number>& hoveredAt() const { return m_hover; }

    QByteArray toPng();
    QByteArray toSvg();

signals:
    /// By a click, or by the arrow keys.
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

    QList<QPointF> project(const Series& series);
    void updateSeries();
    void updateAxis(AxisItem& axis, int mostTicks);
    void restyle();
    void arrange();
    void paintForExport(QPaintDevice& device);
    std::vector<Number> pickable() const;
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
    bool m_exporting = false;
};

} // namespace tower
