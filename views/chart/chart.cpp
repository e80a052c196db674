#include "views/chart/chart.h"

#include "models/common/text.h"
#include "views/style/theme.h"

#include <QCategoryAxis>
#include <QChart>
#include <QFrame>
#include <QGraphicsLayout>
#include <QLineSeries>
#include <QMouseEvent>

#include <algorithm>

namespace tower {

Chart::Chart() : m_chart(new QChart) {
    setScene(new QGraphicsScene(this));
    scene()->setItemIndexMethod(QGraphicsScene::NoIndex);
    scene()->addItem(m_chart);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setViewportUpdateMode(FullViewportUpdate);
    setRenderHint(QPainter::Antialiasing);
    setInteractive(false);
    setMinimumSize(160, 110);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    viewport()->setMouseTracking(true);
    m_chart->legend()->hide();
    m_chart->setBackgroundVisible(false);
    m_chart->layout()->setContentsMargins(0, 0, 0, 0);
    for (AxisItem* axis : {&m_x, &m_y}) {
        axis->item = new QCategoryAxis;
        axis->item->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
        axis->item->setTruncateLabels(false);
        axis->item->setLabelsFont(scaledFont(0.9));
        m_chart->addAxis(axis->item, axis == &m_x ? Qt::AlignBottom : Qt::AlignLeft);
    }
    m_x.item->setGridLineVisible(false);
    m_y.item->setLineVisible(false);
}

QList<QPointF> Chart::project(const Series& series) {
    QList<QPointF> points;
    for (const PlotPoint& point : series.points) {
        const auto x = m_x.scale.position(point.x);
        const auto y = m_y.scale.position(point.y);
        if (x) {
            m_x.scale.include(*x);
        }
        if (x && y) {
            m_y.scale.include(*y);
            if (series.stepped && !points.isEmpty()) {
                points += QPointF(*x, points.last().y());
            }
            points += QPointF(*x, *y);
        }
    }
    for (const auto& [least, most] : series.band) {
        for (const auto y : {m_y.scale.position(least), m_y.scale.position(most)}) {
            if (y) {
                m_y.scale.include(*y);
            }
        }
    }
    return points;
}

void Chart::setPlot(Plot plot, const NumberFormat& format) {
    m_plot = std::move(plot);
    m_format = format;
    m_hover.reset();
    m_x.scale = AxisScale(m_plot.x);
    m_y.scale = AxisScale(m_plot.y);
    m_curves.clear();
    QStringList names;
    for (const Series& series : m_plot.series) {
        m_curves.push_back(project(series));
        names += series.name;
    }
    for (const PlotMark& mark : m_plot.marks) {
        if (const auto x = mark.x && mark.y ? m_x.scale.position(*mark.x) : std::nullopt) {
            m_x.scale.include(*x);
        }
    }
    m_x.scale.finish(false);
    m_y.scale.finish(true);
    setAccessibleName(Text::tr("Chart of %1 by %2").arg(names.join(", "), m_plot.x.title));
    restyle();
    updateSeries();
    if (!viewport()->testAttribute(Qt::WA_PendingResizeEvent)) {
        arrange();
    }
    viewport()->update();
}

void Chart::restyle() {
    const Theme& theme = Theme::current();
    if (backgroundBrush().color() != theme.surface) {
        setBackgroundBrush(theme.surface);
        for (QCategoryAxis* axis : {m_x.item, m_y.item}) {
            axis->setLabelsBrush(theme.muted);
            axis->setLinePen(QPen(theme.outline));
            axis->setGridLinePen(QPen(theme.border));
        }
    }
}

void Chart::updateSeries() {
    while (m_series.size() > m_curves.size()) {
        m_chart->removeSeries(m_series.back());
        delete m_series.back();
        m_series.pop_back();
    }
    while (m_series.size() < m_curves.size()) {
        QLineSeries* series = m_series.emplace_back(new QLineSeries);
        m_chart->addSeries(series);
        series->attachAxis(m_x.item);
        series->attachAxis(m_y.item);
    }
    // Qt Charts lays out every curve again when a range is set. So a range is set only if it has changed, and the
    // curves are emptied first.
    const auto moved = [](const AxisItem& axis) {
        return axis.item->min() != axis.scale.least() || axis.item->max() != axis.scale.most();
    };
    if (moved(m_x) || moved(m_y)) {
        for (QLineSeries* series : m_series) {
            series->replace(QList<QPointF>());
        }
        m_x.item->setRange(m_x.scale.least(), m_x.scale.most());
        m_y.item->setRange(m_y.scale.least(), m_y.scale.most());
    }
    for (int index = 0; index < std::ssize(m_curves); ++index) {
        QLineSeries* series = rowOf(m_series, index);
        series->setPen(seriesPen(m_plot, index));
        series->setVisible(!rowOf(m_plot.series, index).isScattered);
        series->setPointsVisible(rowOf(m_curves, index).size() == 1);
        if (series->points() != rowOf(m_curves, index)) {
            series->replace(rowOf(m_curves, index));
        }
    }
}

void Chart::updateAxis(AxisItem& axis, int mostTicks) {
    // Ticks use the compact notation, because in full they could be 30 digits wide.
    std::vector<AxisScale::Tick> ticks = axis.scale.ticks(mostTicks, m_format.compact());
    if (ticks == axis.ticks) {
        return;
    }
    axis.ticks = std::move(ticks);
    for (const QString& label : axis.item->categoriesLabels()) {
        axis.item->remove(label);
    }
    axis.item->setStartValue(axis.scale.least() - (axis.scale.most() - axis.scale.least()));
    for (const AxisScale::Tick& tick : axis.ticks) {
        axis.item->append(tick.label.toHtmlEscaped(), tick.position);
    }
}

void Chart::arrange() {
    const QSize size = viewport()->size();
    const int line = QFontMetrics(scaledFont(0.9)).height();
    const int top = PlotOverlay::legend(m_plot, size.width(), nullptr) + line * 2 / 3;
    const int bottom = 2 * line + 6;
    updateAxis(m_y, (size.height() - top - bottom) * 3 / (4 * line));
    updateAxis(m_x, size.width() / (5 * line));
    const QRectF whole(QPointF(), size);
    setSceneRect(whole);
    m_chart->setMargins({8, top - line / 2, 10, line - 4});
    m_chart->setGeometry(whole);
    m_chart->layout()->activate();
}

void Chart::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    arrange();
}

void Chart::setCursorAt(const std::optional<Number>& x) {
    if (x != m_cursor) {
        m_cursor = x;
        viewport()->update();
    }
}

QList<QPointF> Chart::drawnPoints(int series) const {
    return rowOf(m_series, series)->points();
}

PlotOverlay Chart::overlay() const {
    return {m_plot, m_x.scale, m_y.scale, m_format, m_curves, m_chart->plotArea()};
}

void Chart::drawForeground(QPainter* painter, const QRectF& /*exposed*/) {
    const Theme& theme = Theme::current();
    const PlotOverlay above = overlay();
    PlotOverlay::legend(m_plot, viewport()->width(), painter);
    above.drawBandsAndDots(*painter);
    if (m_cursor) {
        above.drawCursor(*painter, *m_cursor, hasFocus() ? theme.accentText : theme.outline);
    }
    if (m_hover) {
        above.drawCursor(*painter, *m_hover, theme.muted);
    }
    above.drawMarks(*painter);
    painter->setFont(scaledFont(0.9));
    painter->setPen(theme.muted);
    painter->drawText(QRectF(above.area.topLeft(), QPointF(above.area.right(), sceneRect().bottom())),
                      Qt::AlignHCenter | Qt::AlignBottom | Qt::TextDontClip, m_plot.x.title);
    if (m_hover) {
        above.drawReadout(*painter, *m_hover, sceneRect().adjusted(2, 2, -2, -2));
    }
}

std::vector<Number> Chart::allXValues() const {
    std::vector<Number> xs;
    for (const Series& series : m_plot.series) {
        for (const PlotPoint& point : series.points) {
            xs.push_back(point.x);
        }
    }
    std::sort(xs.begin(), xs.end());
    xs.erase(std::unique(xs.begin(), xs.end()), xs.end());
    return xs;
}

std::optional<Number> Chart::nearestTo(qreal pixel) const {
    const PlotOverlay above = overlay();
    std::optional<Number> nearest;
    qreal least = width();
    for (const Number& x : allXValues()) {
        if (const auto at = above.pixelX(x); at && std::abs(*at - pixel) < least) {
            least = std::abs(*at - pixel);
            nearest = x;
        }
    }
    return nearest;
}

void Chart::mouseMoveEvent(QMouseEvent* event) {
    if (const auto x = nearestTo(event->position().x()); x != m_hover) {
        m_hover = x;
        viewport()->update();
        if (x && event->buttons().testFlag(Qt::LeftButton)) {
            emit picked(*x);
        }
    }
}

void Chart::mousePressEvent(QMouseEvent* event) {
    if (const auto x = nearestTo(event->position().x()); x && event->button() == Qt::LeftButton) {
        emit picked(*x);
    }
}

void Chart::keyPressEvent(QKeyEvent* event) {
    const std::vector<Number> xs = allXValues();
    if (xs.empty() || (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right)) {
        event->ignore();
        return;
    }
    const Number from = m_hover.value_or(m_cursor.value_or(xs.front()));
    const auto next = event->key() == Qt::Key_Right ? std::upper_bound(xs.begin(), xs.end(), from) - xs.begin()
                                                    : std::lower_bound(xs.begin(), xs.end(), from) - xs.begin() - 1;
    m_hover = xs[static_cast<size_t>(std::clamp<std::ptrdiff_t>(next, 0, std::ssize(xs) - 1))];
    viewport()->update();
    emit picked(*m_hover);
}

void Chart::leaveEvent(QEvent* /*event*/) {
    m_hover.reset();
    viewport()->update();
}

} // namespace tower
