#pragma once

#include "views/adventure/game/room_painter.h"

#include <QWidget>

namespace tower::adventure {

/// A room that the user paints on, with the mouse or with the arrow keys and Space. The right button and Delete
/// paint floor.
class RoomCanvas : public QWidget {
    Q_OBJECT

public:
    RoomCanvas();

    void setRoom(const Room& room, int distance);
    const Room& room() const { return m_room; }
    void setBrush(Piece piece) { m_brush = piece; }
    RoomGeometry geometryOfRoom() const;

signals:
    /// This is emitted before the first tile of a drag is painted, and before each tile painted by a key.
    void strokeBegan();
    void painted();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void beginStroke(bool erases);
    /// Paints every tile from the cursor to `place`, since a quick drag skips some.
    void strokeTo(QPoint place);

    Room m_room{1, 1, {}, {}, {}};
    int m_distance = 0;
    Piece m_brush = Piece::Wall;
    /// This is the piece that the current stroke paints: the brush, or floor if it erases.
    Piece m_stroke = Piece::Floor;
    QPoint m_cursor;
};

} // namespace tower::adventure
