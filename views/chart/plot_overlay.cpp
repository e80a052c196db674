#include "views/chart/plot_overlay.h"

#include "models/common/text.h"
#include "views/style/theme.h"

#include <algorithm>

namespace tower {
namespace {

constexpr qreal legendLineLength = 20;

QFont overlayFont(QFont::Weight weight = QFont::Normal) {
    return scaledFont(0.9, weight);
}

std::optional<qreal> fractionOf(const AxisScale& scale, const Number& value) {
    const auto position = scale.position(value);
    if (!position || *position < scale.least() || *position > scale.most()) {
        return std::nullopt;
    }
    return (*position - scale.least()) / (scale.most() - scale.least());
}

void drawDot(QPainter& painter, QPointF centre, const QColor& color, qreal radius) {
    painter.setPen(QPen(Theme::current().surface, 1.5));
    painter.setBrush(color);
    painter.drawEllipse(centre, radius, radius);
}

/// Places labels beside their anchors: inside the plot, clear of each other and, where possible, of the curves.
class LabelPlacer {
public:
    LabelPlacer(QPainter& painter, const PlotOverlay& overlay) : m_painter(painter), m_overlay(overlay) {}

    void keepClear(QPointF dot) { m_taken.emplace_back(dot - QPointF(4, 4), QSizeF(8, 8)); }

    void draw(const PlotMark& mark, QPointF anchor) {
        const QSizeF size = QFontMetricsF(m_painter.font()).size(Qt::TextSingleLine, mark.label) + QSizeF(4, 0);
        const bool isDot = mark.x && mark.y;
        const QRectF room = m_overlay.area.adjusted(-1, isDot ? -size.height() / 2 : -1, 10, 1);
        std::optional<QRectF> chosen;
        for (const QPointF offset : offsetsFor(mark, size)) {
            const QRectF box(anchor + offset, size);
            const auto overlaps = [&](const QRectF& other) { return other.intersects(box); };
            if (!room.contains(box) || std::any_of(m_taken.begin(), m_taken.end(), overlaps)) {
                continue;
            }
            if (!crossesACurve(box)) {
                chosen = box;
                break;
            }
            chosen = chosen.value_or(box);
        }
        if (chosen) {
            m_taken.push_back(*chosen);
            // The label gets a background, in case a curve or a grid line passes behind it.
            m_painter.fillRect(*chosen, Theme::current().surface);
            m_painter.setPen(isDot ? Theme::current().text : Theme::current().muted);
            m_painter.drawText(*chosen, Qt::AlignCenter, mark.label);
        }
    }

private:
    /// Returns the places to try, best first, as offsets from the anchor to the label's top left corner. A mark is
    /// a dot if it has both x and y, and otherwise a vertical or a horizontal line.
    QList<QPointF> offsetsFor(const PlotMark& mark, QSizeF size) const {
        const qreal left = -size.width() - 3;
        const qreal up = -size.height() - 2;
        if (mark.x && mark.y) {
            const qreal middle = -size.width() / 2;
            return {{middle, up - 3}, {middle, 6}, {left + 6, up - 3}, {-3, 6},
                    {-3, up - 3},     {left, 6},   {middle, 2 * up}};
        }
        if (mark.x) {
            const qreal bottom = m_overlay.area.height() + up;
            return {{3, 3}, {left, 3}, {3, bottom}, {left, bottom}, {3, 3 - up}, {left, 3 - up}, {3, bottom + up}};
        }
        const qreal start = 3 - m_overlay.area.width();
        return {{left, up}, {left, 3}, {start, up}, {start, 3}};
    }

    bool crossesACurve(const QRectF& box) const {
        const QRectF& area = m_overlay.area;
        const AxisScale& xs = m_overlay.xScale;
        const AxisScale& ys = m_overlay.yScale;
        const auto toPixel = [&](QPointF point) {
            return QPointF(area.left() + (point.x() - xs.least()) / (xs.most() - xs.least()) * area.width(),
                           area.bottom() - (point.y() - ys.least()) / (ys.most() - ys.least()) * area.height());
        };
        for (const QList<QPointF>& curve : m_overlay.curves) {
            for (qsizetype index = 1; index < curve.size(); ++index) {
                if (QRectF(toPixel(curve[index - 1]), toPixel(curve[index]))
                        .normalized()
                        .adjusted(-1, -1, 1, 1)
                        .intersects(box)) {
                    return true;
                }
            }
        }
        return false;
    }

    QPainter& m_painter;
    const PlotOverlay& m_overlay;
    std::vector<QRectF> m_taken;
};

} // namespace

QPen seriesPen(const Plot& plot, int index) {
    static const std::array<QList<qreal>, 6> dashes{{{}, {5, 2}, {1.5, 1.5}, {6, 1.5, 1.5, 1.5}, {3, 3}, {9, 2}}};
    const Series& series = rowOf(plot.series, index);
    const size_t style = static_cast<size_t>(series.pinnedCopyOf.value_or(index)) % dashes.size();
    QColor color = Theme::current().series.at(style);
    color.setAlphaF(series.pinnedCopyOf ? 0.28F : 1.0F);
    QPen pen(color, series.pinnedCopyOf ? 5 : 2, Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin);
    if (!dashes.at(style).isEmpty() && !series.pinnedCopyOf) {
        pen.setDashPattern(dashes.at(style));
    }
    return pen;
}

const PlotPoint* pointAt(const Series& series, const AxisScale& scale, double position) {
    const auto after =
        std::partition_point(series.points.begin(), series.points.end(), [&](const PlotPoint& point) {
            return scale.position(point.x).value_or(position) <= position;
        });
    if (after == series.points.begin()) {
        return nullptr;
    }
    const PlotPoint& point = *(after - 1);
    return scale.position(point.x) == position || (series.stepped && after != series.points.end()) ? &point
                                                                                                   : nullptr;
}

std::optional<qreal> PlotOverlay::pixelX(const Number& x) const {
    const auto fraction = fractionOf(xScale, x);
    return fraction ? std::optional(area.left() + *fraction * area.width()) : std::nullopt;
}

std::optional<qreal> PlotOverlay::pixelY(const Number& y) const {
    const auto fraction = fractionOf(yScale, y);
    return fraction ? std::optional(area.bottom() - *fraction * area.height()) : std::nullopt;
}

int PlotOverlay::legend(const Plot& plot, int width, QPainter* painter) {
    constexpr qreal margin = 12;
    const QFontMetricsF metrics(overlayFont());
    QPointF corner(margin, 6);
    const auto entry = [&](const QString& text, const std::optional<QPen>& pen, bool isDot = false) {
        const qreal indent = pen ? legendLineLength + 5 : 0;
        const qreal needed = indent + metrics.horizontalAdvance(text);
        if (corner.x() > margin && corner.x() + needed > width - margin) {
            corner = {margin, corner.y() + metrics.height()};
        }
        if (painter) {
            if (isDot) {
                drawDot(*painter, corner + QPointF(legendLineLength - 4, metrics.height() / 2), pen->color(), 4);
            } else if (pen) {
                painter->setPen(*pen);
                painter->drawLine(
                    QLineF(0, 0, legendLineLength, 0).translated(corner + QPointF(0, metrics.height() / 2)));
            }
            painter->setFont(overlayFont());
            painter->setPen(pen ? Theme::current().text : Theme::current().muted);
            painter->drawText(corner + QPointF(indent, metrics.ascent()), text);
        }
        corner.rx() += needed + 14;
    };
    if (!plot.y.title.isEmpty()) {
        entry(plot.y.title, std::nullopt);
    }
    for (int index = 0; index < std::ssize(plot.series); ++index) {
        const Series& series = rowOf(plot.series, index);
        // One entry explains all the pinned curves.
        if (!series.pinnedCopyOf || !rowOf(plot.series, index - 1).pinnedCopyOf) {
            entry(series.name, seriesPen(plot, index), series.isScattered);
        }
    }
    return qRound(corner.y() + metrics.height());
}

void PlotOverlay::drawBandsAndDots(QPainter& painter) const {
    for (int index = 0; index < std::ssize(plot.series); ++index) {
        const Series& series = rowOf(plot.series, index);
        QColor color = seriesPen(plot, index).color();
        QPolygonF outline;
        for (size_t at = 0; at < series.points.size() && (series.isScattered || !series.band.empty()); ++at) {
            const auto x = pixelX(series.points[at].x);
            if (const auto y = pixelY(series.points[at].y); x && y && series.isScattered) {
                drawDot(painter, {*x, *y}, color, 4);
            } else if (const auto top = series.band.empty() ? std::nullopt : pixelY(series.band[at].second);
                       x && top) {
                outline.append({*x, *top});
                outline.prepend({*x, pixelY(series.band[at].first).value_or(area.bottom())});
            }
        }
        color.setAlphaF(color.alphaF() / 4);
        painter.setPen(Qt::NoPen);
        painter.setBrush(color);
        painter.drawPolygon(outline);
    }
}

void PlotOverlay::drawMarks(QPainter& painter) const {
    const Theme& theme = Theme::current();
    painter.setFont(overlayFont());
    if (std::all_of(curves.begin(), curves.end(), [](const QList<QPointF>& curve) { return curve.isEmpty(); })) {
        painter.setPen(theme.muted);
        painter.drawText(area, Qt::AlignCenter, Text::tr("Nothing above 0 to draw."));
        return;
    }
    LabelPlacer labels(painter, *this);
    std::vector<std::pair<const PlotMark*, QPointF>> anchors;
    for (const PlotMark& mark : plot.marks) {
        const auto x = mark.x ? pixelX(*mark.x) : area.right();
        const auto y = mark.y ? pixelY(*mark.y) : area.top();
        if (!x || !y) {
            continue;
        }
        const QPointF anchor(*x, *y);
        if (mark.x && mark.y) {
            drawDot(painter, anchor, theme.text, 4.5);
            labels.keepClear(anchor);
        } else {
            painter.setPen(QPen(theme.muted, 1, Qt::DashLine));
            painter.drawLine(anchor, mark.x ? QPointF(*x, area.bottom()) : QPointF(area.left(), *y));
        }
        anchors.emplace_back(&mark, anchor);
    }
    for (const auto& [mark, anchor] : anchors) {
        labels.draw(*mark, anchor);
    }
}

void PlotOverlay::drawCursor(QPainter& painter, const Number& x, const QColor& color) const {
    const auto column = pixelX(x);
    if (!column) {
        return;
    }
    painter.setPen(QPen(color, 1));
    painter.drawLine(QPointF(*column, area.top()), QPointF(*column, area.bottom()));
    for (int index = 0; index < std::ssize(plot.series); ++index) {
        const PlotPoint* point = pointAt(rowOf(plot.series, index), xScale, *xScale.position(x));
        if (const auto y = point ? pixelY(point->y) : std::nullopt) {
            drawDot(painter, {*column, *y}, seriesPen(plot, index).color(), 4);
        }
    }
}

QList<std::pair<QString, QString>> PlotOverlay::readout(const Number& x, std::vector<int>* seriesIndexes) const {
    const auto whole = plot.x.scale == Scale::Linear || x < 1'000'000 ? x.toInteger() : std::nullopt;
    QList<std::pair<QString, QString>> lines{
        {plot.x.title, shownText(whole ? Cell(*whole) : Cell(x), plot.x.unit, format)}};
    for (int index = 0; index < std::ssize(plot.series); ++index) {
        const Series& series = rowOf(plot.series, index);
        if (const PlotPoint* point = pointAt(series, xScale, xScale.position(x).value_or(0))) {
            lines.emplace_back(series.pinnedCopyOf
                                   ? series.name + ": " + rowOf(plot.series, *series.pinnedCopyOf).name
                                   : series.name,
                               shownText(point->y, plot.y.unit, format));
            if (seriesIndexes) {
                seriesIndexes->push_back(index);
            }
        }
    }
    return lines;
}

void PlotOverlay::drawReadout(QPainter& painter, const Number& x, const QRectF& bounds) const {
    const auto column = pixelX(x);
    if (!column) {
        return;
    }
    const Theme& theme = Theme::current();
    std::vector<int> indexes;
    const auto lines = readout(x, &indexes);
    const QFontMetricsF metrics(overlayFont(QFont::Bold));
    qreal width = 0;
    for (const auto& [name, value] : lines) {
        width = std::max(width, metrics.horizontalAdvance(name + value) + legendLineLength + 20);
    }
    constexpr qreal padding = 7;
    QRectF box(*column + 10, area.top(), width + 2 * padding, qreal(lines.size()) * metrics.height() + 2 * padding);
    if (box.right() > bounds.right()) {
        box.moveLeft(std::max(bounds.left(), *column - 10 - box.width()));
    }
    box.moveTop(std::max(bounds.top(), std::min(box.top(), bounds.bottom() - box.height())));
    painter.setPen(theme.outline);
    painter.setBrush(theme.surface);
    painter.drawRoundedRect(box, 6, 6);
    QRectF row(box.topLeft() + QPointF(padding, padding), QSizeF(width, metrics.height()));
    for (int line = 0; line < lines.size(); ++line, row.translate(0, row.height())) {
        if (line > 0) {
            painter.setPen(seriesPen(plot, rowOf(indexes, line - 1)));
            painter.drawLine(QLineF(0, 0, legendLineLength, 0).translated(row.left(), row.center().y()));
        }
        painter.setPen(theme.text);
        painter.setFont(overlayFont(line == 0 ? QFont::Bold : QFont::Normal));
        painter.drawText(row.adjusted(line == 0 ? 0 : legendLineLength + 5, 0, 0, 0), Qt::AlignLeft,
                         lines[line].first);
        painter.drawText(row, Qt::AlignRight, lines[line].second);
    }
}

} // namespace tower
