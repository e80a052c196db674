#pragma once

#include "models/adventure/game/game_rules.h"

#include <QWidget>

namespace tower {

/// The world from above, with rings for the player's reach. Close up, it shows each room's maze.
class WorldMap : public QWidget {
    Q_OBJECT

public:
    struct Scene {
        GameRulesPtr rules;
        qint64 seed = 0;
        QPoint chosen;
        int safe = 0;
        int survivable = 0;
    };

    WorldMap();

    void setScene(Scene scene);
    /// By a factor, keeping the point under `pixel` in place; without one, towards the chosen room.
    void zoom(qreal factor, std::optional<QPointF> pixel = std::nullopt);
    QPointF pixelOf(QPointF world) const;

signals:
    void chosen(QPoint room);

protected:
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// Pixels for each room.
    qreal scale() const;
    QPointF worldAt(QPointF pixel) const;
    void centreOn(QPointF world);
    void choose(QPoint room);
    void paintRooms(QPainter& painter) const;
    void paintRing(QPainter& painter, int distance, const QColor& color, Qt::PenStyle style) const;

    Scene m_scene;
    qreal m_zoom = 1;
    QPointF m_centre;
    QPointF m_pressedAt;
    QPointF m_pressedCentre;
    bool m_dragged = false;
};

} // namespace tower
