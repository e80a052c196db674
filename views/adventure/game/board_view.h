#pragma once

#include "views/adventure/game/effects.h"
#include "views/adventure/game/game_controller.h"
#include "views/common/key_bindings.h"

#include <QElapsedTimer>
#include <QWidget>

namespace tower {

/// The first six are those of Move.
enum class GameAction { Up, Left, Down, Right, Wait, Bomb, AwaitEnemy, WalkOn, Undo };
std::vector<KeyBindings::Action> gameActions();

/// The room being played. It takes the keys and the mouse, and so the game gets them only while it has the focus.
class BoardView : public QWidget {
    Q_OBJECT

public:
    BoardView(GameController& controller, const KeyBindings& keys, bool canUndo);

    RoomGeometry geometryOfRoom() const;
    bool isAnimating() const { return m_frames.isActive(); }

signals:
    void restartWanted();

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void paintBackdrop(QPainter& painter);
    void paintDoors(QPainter& painter, const RoomGeometry& geometry) const;
    void paintBombs(QPainter& painter, const RoomGeometry& geometry) const;
    void paintActors(QPainter& painter, const RoomGeometry& geometry) const;
    void paintNotice(QPainter& painter) const;
    void paintDeath(QPainter& painter) const;

    GameController& m_controller;
    const KeyBindings& m_keys;
    bool m_canUndo;
    Effects m_effects;
    QElapsedTimer m_clock;
    QTimer m_frames;
    std::optional<Spot> m_hover;
    QString m_notice;
    /// The room changes seldom, so it is painted once and kept.
    QPixmap m_backdrop;
    Grid<Tile> m_backdropTiles;
    int m_backdropDistance = 0;
};

} // namespace tower
