#include "views/adventure/maze/room_view.h"

#include "models/common/text.h"
#include "views/adventure/game/room_painter.h"
#include "views/common/sprites.h"
#include "views/common/theme.h"
#include "views/common/widgets.h"

namespace tower {

RoomView::RoomView() {
    setAccessibleName(Text::tr("The room"));
    setMinimumSize(240, 240);
}

void RoomView::setRoom(GameRulesPtr rules, qint64 seed, QPoint place) {
    m_rules = std::move(rules);
    m_place = place;
    m_steps.clear();
    m_room = generateRoom(*m_rules, seed, place, &m_steps);
    showStep(stepCount());
}

void RoomView::showStep(int count) {
    m_shown = static_cast<size_t>(std::clamp(count, 0, stepCount()));
    update();
}

void RoomView::setOverlay(Overlay overlay, bool shown) {
    m_overlays.at(static_cast<size_t>(overlay)) = shown;
    update();
}

QString RoomView::stepText() const {
    if (m_shown == 0) {
        return Text::tr("The primary tiles and the four doors are opened first.");
    }
    if (m_shown == m_steps.size()) {
        return Text::tr("Finished. Drag the slider, or press Build, to see how it was made.");
    }
    const BuildStep& step = m_steps[m_shown - 1];
    switch (step.kind) {
    case BuildStep::Kind::Carve:
        return Text::tr("The backtracker breaks through to a primary tile that it has not visited.");
    case BuildStep::Kind::Backtrack:
        return Text::tr("Every neighbour has been visited, so it steps back.");
    case BuildStep::Kind::Place:
        return step.tile == Tile::Chest ? Text::tr("A chest goes in a dead end.")
                                        : Text::tr("A gate or rock blocks that chest.");
    case BuildStep::Kind::Spawn:
        break;
    }
    return Text::tr("An enemy spawns on a primary tile at least %1 from every door.").arg(m_rules->spawnClearance);
}

void RoomView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paint(painter, rect());
}

QByteArray RoomView::toPng() const {
    constexpr int tile = 48;
    QImage image(QSize(m_room.width, m_room.height) * tile + QSize(8, 8), QImage::Format_RGB32);
    image.fill(board::ground);
    QPainter painter(&image);
    paint(painter, image.rect());
    painter.end();
    return pngOf(image);
}

void RoomView::paint(QPainter& painter, const QRect& area) const {
    paintGround(painter, area);
    if (!m_rules) {
        return;
    }
    const bool finished = m_shown == m_steps.size();
    const Room room = finished ? m_room : partlyBuilt(*m_rules, m_steps, m_shown);
    const RoomGeometry geometry(room, area.adjusted(4, 4, -4, -4));
    const int distance = m_rules->distanceOf(m_place);
    paintRoom(painter, room, geometry, distance);
    paintOverlays(painter, room, geometry);
    painter.setFont(scaledFont(0.8, QFont::Bold));
    for (qsizetype index = 0; index < room.enemies.size(); ++index) {
        const QRectF tile = geometry.tileAt(room.enemies[index]);
        paintSprite(painter, enemySprite(distance), tile);
        paintOutlinedText(painter, tile.bottomRight() - QPointF(3, 3), QString::number(index + 1), board::ink);
    }
    if (room.player) {
        paintSprite(painter, "hero", geometry.tileAt(*room.player));
    }
    if (!finished && m_shown > 0) {
        painter.setPen(QPen(board::caution, 3));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(geometry.tileAt(m_steps[m_shown - 1].at), 6, 6);
    }
}

void RoomView::paintOverlays(QPainter& painter, const Room& room, const RoomGeometry& geometry) const {
    for (Spot spot = Spot::at(0, 0); shows(Overlay::NoSpawnZone) && spot.y() < room.height; ++spot.index) {
        if (room.tiles[spot] != Tile::Outside && !m_rules->isSpawnable(spot)) {
            painter.fillRect(geometry.tileAt(spot), QColor(255, 255, 255, 70));
        }
    }
    if (shows(Overlay::ShortestPaths)) {
        paintPaths(painter, room, geometry);
    }
    const qreal tile = geometry.tile;
    for (const Spot spot : m_rules->primaryTiles) {
        const QPointF centre = geometry.tileAt(spot).center();
        if (shows(Overlay::PrimaryTiles) && room.tiles[spot] == Tile::Floor) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(QColor(0x5FA8FF));
            painter.drawEllipse(centre, tile * 0.14, tile * 0.14);
        }
        if (shows(Overlay::DeadEnds) && room.wallsAround(spot) == 3) {
            painter.setPen(QPen(board::caution, 2));
            painter.setBrush(Qt::NoBrush);
            painter.drawEllipse(centre, tile * 0.58, tile * 0.58);
        }
    }
}

/// Each enemy's way to the door that faces the start and, dotted, the ways from there to the other doors.
void RoomView::paintPaths(QPainter& painter, const Room& room, const RoomGeometry& geometry) const {
    const Paths paths(room, room.door(m_rules->sideFacingStart(m_place)));
    const auto lineFrom = [&](Spot start) {
        QPolygonF line{geometry.tileAt(start).center()};
        for (const Spot spot : paths.route(start)) {
            line += geometry.tileAt(spot).center();
        }
        std::reverse(line.begin(), line.end());
        return line;
    };
    painter.setPen(QPen(QColor(0xFF4F9F), geometry.tile * 0.2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    for (const Spot enemy : room.enemies) {
        painter.drawPolyline(lineFrom(enemy));
    }
    painter.setPen(QPen(board::ink, geometry.tile * 0.09, Qt::DotLine, Qt::RoundCap, Qt::RoundJoin));
    for (const Direction side : allDirections) {
        painter.drawPolyline(lineFrom(room.door(side)));
    }
}

} // namespace tower
