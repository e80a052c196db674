#pragma once

#include "views/adventure/game/effects.h"
#include "views/adventure/game/game_controller.h"
#include "views/adventure/game/game_keys.h"

#include <QElapsedTimer>
#include <QWidget>

namespace tower::adventure {

class DeathPanel;

/// Draws the room being played, and passes keys and clicks to the GameController. The game gets keys only while
/// this widget has the focus.
class BoardView : public QWidget {
    Q_OBJECT

public:
    BoardView(GameController& controller, const KeyBindings& keys, bool isPractice);

    /// Adds a button to the panel shown after a death. Its first button always starts again.
    void addDeathButton(const QString& text, const std::function<void()>& action);
    /// The overlay is painted over the room's tiles, and under the hero and the enemies.
    void setOverlay(std::function<void(QPainter&, const RoomGeometry&)> overlay) { m_overlay = std::move(overlay); }
    RoomGeometry geometryOfRoom() const;
    /// Returns the message for the player, if any. BoardPanel shows it, so that it never covers the room.
    QString notice() const;
    bool isAlarmed() const { return m_isAlarm && notice() == m_notice; }
    /// Does what a tap of the action's key does.
    void actOnce(GameAction action);
    /// A locked board takes no move, but for an undo.
    void setLocked(bool isLocked) { m_isLocked = isLocked; }
    bool isAnimating() const { return m_frames.isActive(); }

signals:
    void restartWanted();
    void noticeChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void paintBackdrop(QPainter& painter);
    void paintActors(QPainter& painter, const RoomGeometry& geometry) const;
    void act(GameAction action);
    void setHover(std::optional<Spot> spot);
    void animateEvents(const Events& events);
    void setNotice(const QString& text, bool isAlarm);
    void updateDeathPanel();

    GameController& m_controller;
    const KeyBindings& m_keys;
    bool m_isPractice;
    bool m_isLocked = false;
    DeathPanel* m_death;
    std::function<void(QPainter&, const RoomGeometry&)> m_overlay;
    /// These are the PressedKey::identity of the key that is held down, and the move that it repeats.
    int m_heldKey = 0;
    Move m_heldMove = Move::Up;
    Effects m_effects;
    QElapsedTimer m_clock;
    QTimer m_frames;
    std::optional<Spot> m_hover;
    QString m_notice;
    bool m_isAlarm = false;
    std::vector<Move> m_hint;
    /// The room changes seldom, so it is painted once and kept.
    QPixmap m_backdrop;
    Grid<Tile> m_backdropTiles;
    int m_backdropDistance = 0;
};

} // namespace tower::adventure
