#include "views/adventure/maze/room_canvas.h"

#include "models/common/text.h"

#include <QKeyEvent>

namespace tower::adventure {

RoomCanvas::RoomCanvas() {
    setAccessibleName(AdventureText::tr("Your drawing"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(280, 280);
    m_room.put(Spot::at(0, 0), Piece::Floor);
}

void RoomCanvas::setRoom(const Room& room, int distance) {
    m_room = room;
    m_distance = distance;
    if (!room.contains(m_cursor)) {
        m_cursor = QPoint();
    }
    update();
}

RoomGeometry RoomCanvas::geometryOfRoom() const {
    return {m_room, rect().adjusted(4, 4, -4, -4)};
}

void RoomCanvas::beginStroke(bool erases) {
    emit strokeBegan();
    // Beginning on the brush's own piece takes it away, so one button both builds walls and digs corridors.
    m_stroke = erases || m_room.pieceAt(Spot::at(m_cursor.x(), m_cursor.y())) == m_brush ? Piece::Floor : m_brush;
    strokeTo(m_cursor);
}

void RoomCanvas::strokeTo(QPoint place) {
    for (;;) {
        m_room.put(Spot::at(m_cursor.x(), m_cursor.y()), m_stroke);
        const QPoint way = place - m_cursor;
        if (way.isNull()) {
            break;
        }
        if (std::abs(way.x()) > std::abs(way.y())) {
            m_cursor.rx() += way.x() > 0 ? 1 : -1;
        } else {
            m_cursor.ry() += way.y() > 0 ? 1 : -1;
        }
    }
    update();
    emit painted();
}

void RoomCanvas::mousePressEvent(QMouseEvent* event) {
    if (const QPoint place = geometryOfRoom().placeOf(event->position()); m_room.contains(place)) {
        m_cursor = place;
        beginStroke(event->button() == Qt::RightButton);
    } else {
        event->ignore();
    }
}

void RoomCanvas::mouseMoveEvent(QMouseEvent* event) {
    const QPoint place = geometryOfRoom().placeOf(event->position());
    if (!m_room.contains(place) || place == m_cursor) {
        return;
    }
    if (event->buttons() != Qt::NoButton) {
        strokeTo(place);
    }
    m_cursor = place;
    update();
}

void RoomCanvas::keyPressEvent(QKeyEvent* event) {
    static constexpr std::array arrows{Qt::Key_Up, Qt::Key_Left, Qt::Key_Down, Qt::Key_Right};
    if (const auto* arrow = std::ranges::find(arrows, event->key()); arrow != arrows.end()) {
        const QPoint next = m_cursor + offsetOf(static_cast<Direction>(arrow - arrows.begin()));
        if (m_room.contains(next)) {
            m_cursor = next;
        }
        update();
    } else if (event->key() == Qt::Key_Space || event->key() == Qt::Key_Delete) {
        beginStroke(event->key() == Qt::Key_Delete);
    } else {
        QWidget::keyPressEvent(event);
    }
}

void RoomCanvas::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintGround(painter, rect());
    const RoomGeometry geometry = geometryOfRoom();
    paintRoom(painter, m_room, geometry, m_distance);
    paintOccupants(painter, m_room, geometry, m_distance);
    if (hasFocus() || underMouse()) {
        painter.setPen(QPen(board::caution, 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(geometry.tileAt(m_cursor), 5, 5);
    }
}

} // namespace tower::adventure
