#pragma once

#include "models/jumble/jumble_rules.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

namespace tower::jumble {

/// Shows the board with the ring around it. It ticks one game by the clock, and only while it is visible.
class JumbleBoard : public QWidget {
    Q_OBJECT

public:
    explicit JumbleBoard(qint64 seed);

    /// Shows a fresh ring. With 0 ticks a second it stands still until step().
    void deal(JumbleRulesPtr rules, IconSource source, bool extended, double ticksPerSecond);
    void setSpeed(double ticksPerSecond);
    void step();
    void stop();
    /// Marks the row, from 0 at the top, and the place in the ring that feeds it.
    void aimAt(int row);
    void light(std::vector<Streak> streaks);
    /// Marks what the next stop takes and where it lands, and the target wherever it is.
    void teach(std::optional<Icon> target);

    const JumbleGame& game() const { return m_game; }
    bool isAnimating() const { return m_frames.isActive(); }
    static QString spriteOf(const JumbleTile& tile);

signals:
    /// This is emitted for a click or for Space.
    void pressed();
    void stepWanted();
    void aboutToTick();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void animate();
    void frame();
    qreal unit() const { return std::min(width(), height()) / 100.0; }
    QPointF ringPoint(qreal place) const;
    QRectF cellArea(int row, int column) const;
    void paintIcon(QPainter& painter, Icon icon, QPointF centre, qreal side) const;
    void paintCells(QPainter& painter) const;
    void paintRing(QPainter& painter) const;

    JumbleRulesPtr m_rules;
    std::optional<IconSource> m_source;
    Random m_random;
    JumbleGame m_game;
    bool m_extended = false;
    int m_row = 0;
    std::optional<Icon> m_target;
    std::vector<Streak> m_lit;
    double m_speed = 0;
    /// The ring is drawn this many places on, from -0.5 to 0.5, so that the icon nearest a marker is the one in its
    /// place.
    double m_phase = 0;
    /// This goes from 0 to 1 while the icons of the last stop slide from the ring to their column.
    double m_slide = 1;
    std::array<QPointF, jumbleSide> m_slideStarts;
    QElapsedTimer m_clock;
    QTimer m_frames;
};

} // namespace tower::jumble
