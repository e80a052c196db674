#pragma once

#include "models/wheel/lucky_wheel.h"

#include <QVariantAnimation>
#include <QWidget>

#include <cmath>

namespace tower::wheel {

/// The wheel under its pointer. What is paid is read off the angle at which it comes to rest.
class WheelView : public QWidget {
    Q_OBJECT

public:
    WheelView();

    void setWheel(LuckyWheel wheel);
    const LuckyWheel& wheel() const { return *m_wheel; }
    /// Returns the angle under the pointer, in turns.
    double angle() const { return m_angle - std::floor(m_angle); }

    void spinTo(double angle);
    bool isSpinning() const { return m_spin.state() == QAbstractAnimation::Running; }
    /// Brings a spin to its end at once.
    void finish();

signals:
    void pressed();
    void stopped();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* /*event*/) override { finish(); }

private:
    void paintSegment(QPainter& painter, int index, double start, qreal radius) const;

    std::optional<LuckyWheel> m_wheel;
    double m_angle = 0.02;
    bool m_landed = false;
    QVariantAnimation m_spin;
};

} // namespace tower::wheel
