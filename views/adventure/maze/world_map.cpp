#include "views/adventure/maze/world_map.h"

#include "models/common/text.h"
#include "views/adventure/game/room_painter.h"
#include "views/game/sprites.h"
#include "views/style/theme.h"

namespace tower::adventure {
namespace {

constexpr QPointF roomMiddle(0.5, 0.5);

constexpr qreal largestRoomPixels = 150;

/// Draws a room with one pixel for each tile.
QImage miniature(const Room& room) {
    // The colours are in the order of Tile. A mimic has the colour of a chest.
    static constexpr std::array<QRgb, 7> colors{0, 0xFF6A5C8F, 0, 0xFFFFC247, 0xFF9FB3D1, 0xFF9A8F86, 0xFFFFC247};
    QImage image(room.width, room.height, QImage::Format_ARGB32_Premultiplied);
    for (int y = 0; y < room.height; ++y) {
        for (int x = 0; x < room.width; ++x) {
            image.setPixel(x, y, colors.at(static_cast<size_t>(room.tiles[Spot::at(x, y)])));
        }
    }
    return image;
}

} // namespace

WorldMap::WorldMap() : MapView(largestRoomPixels) {
    setAccessibleName(AdventureText::tr("World map"));
    setToolTip(
        AdventureText::tr("Click a room, drag to pan, and zoom with the wheel. Or use the arrow keys, + and -."));
}

void WorldMap::setScene(Scene scene) {
    m_scene = std::move(scene);
    setGrid({m_scene.rules->worldSize, m_scene.rules->worldSize}, m_scene.chosen);
}

void WorldMap::paintRing(QPainter& painter, int distance, const QColor& color, Qt::PenStyle style) const {
    QPolygonF ring;
    for (const Direction direction : allDirections) {
        ring += pixelOf(m_scene.rules->start + roomMiddle + QPointF(offsetOf(direction)) * (distance + 0.5));
    }
    painter.setPen(QPen(color, 1.5, style));
    painter.setBrush(QColor(color.red(), color.green(), color.blue(), 36));
    painter.drawPolygon(ring);
}

void WorldMap::paintRooms(QPainter& painter) const {
    const GameRules& rules = *m_scene.rules;
    // With fewer pixels for a room than this, neither the grid nor the mazes are drawn.
    constexpr qreal leastForGrid = 7;
    const QRect visible = visibleCells();
    painter.setPen(QColor(255, 255, 255, 22));
    painter.setBrush(Qt::NoBrush);
    if (scale() < leastForGrid) {
        return;
    }
    for (int y = visible.top(); y <= visible.bottom(); ++y) {
        for (int x = visible.left(); x <= visible.right(); ++x) {
            const QRectF box(pixelOf(QPointF(x, y)), QSizeF(scale(), scale()));
            if (scale() >= rules.blankRoom.width) {
                painter.drawImage(box, miniature(generateRoom(rules, m_scene.world, {x, y})));
            } else {
                painter.drawRect(box);
            }
        }
    }
}

void WorldMap::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintGround(painter, rect());
    if (!m_scene.rules) {
        return;
    }
    const QRectF world(pixelOf({0, 0}), pixelOf(QPointF(1, 1) * m_scene.rules->worldSize));
    painter.setClipRect(world & QRectF(rect()).adjusted(4, 4, -4, -4));
    painter.fillRect(world, board::ground.lighter(150));
    paintRooms(painter);
    if (m_scene.survivable > m_scene.safe) {
        paintRing(painter, m_scene.survivable, board::caution, Qt::DashLine);
    }
    paintRing(painter, m_scene.safe, board::good, Qt::SolidLine);
    painter.setClipping(false);
    const qreal side = std::max(8.0, scale());
    const auto boxOf = [&](QPoint room) {
        return QRectF(pixelOf(room + roomMiddle) - QPointF(side, side) / 2, QSizeF(side, side));
    };
    painter.setPen(Qt::NoPen);
    painter.setBrush(board::dim);
    painter.drawEllipse(boxOf(m_scene.rules->start).center(), 3, 3);
    painter.setPen(QPen(hasFocus() ? board::ink : QColor(0xFF4F9F), 2));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(boxOf(m_scene.chosen));
    paintSprite(painter, "hero", QRectF(boxOf(m_scene.chosen).center() - QPointF(9, 11), QSizeF(18, 18)));
    painter.setFont(scaledFont(0.9, QFont::Medium));
    const auto legend = [&](const QString& text, int line, const QColor& color) {
        const QRect box(8, 8 + line * painter.fontMetrics().height(),
                        painter.fontMetrics().horizontalAdvance(text) + 10, painter.fontMetrics().height());
        painter.fillRect(box, board::ground);
        painter.setPen(color);
        painter.drawText(box, Qt::AlignCenter, text);
    };
    legend(AdventureText::tr("No hearts lost up to distance %1").arg(m_scene.safe), 0, board::good);
    legend(AdventureText::tr("You survive a single room up to distance %1").arg(m_scene.survivable), 1,
           board::caution);
}

} // namespace tower::adventure
