#pragma once

#include "models/space/recording.h"
#include "views/space/flight_effects.h"
#include "views/space/flight_hud.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

#include <map>
#include <set>

namespace tower::space {

/// Turns keys, the mouse and the clock into the steps of a flight, and shows it. The flight advances only while the
/// view is visible and has the focus.
class FlightView : public QWidget {
    Q_OBJECT

public:
    explicit FlightView(const KeyBindings& keys);

    /// Shows a flight, halted. If a recording is given, resume() replays it instead of reading the keys.
    void present(Flight flight, std::optional<Recording> replay = std::nullopt);
    const Flight& flight() const { return *m_flight; }
    const Recording& recording() const { return m_recording; }
    bool isReplay() const { return m_isReplay; }
    bool isRunning() const { return m_timer.isActive(); }

    void resume();
    void halt();
    void giveUp();
    bool buy(const Purchase& purchase);
    void setAutofire(bool autofire);
    /// Does what a tap of the key does, while the flight runs.
    void tap(Key key);
    /// Takes as many steps as fit into the time, whatever the frame rate.
    void passTime(std::chrono::nanoseconds time);

signals:
    void paused();
    /// A step threw an exception, and the flight is halted.
    void failed(const QString& cause);
    void upgradesWanted();
    void autofireToggled(bool autofire);
    /// This is emitted as soon as the outcome is known.
    void ended();
    /// This is emitted once the last explosion has faded, or when a finished flight or a replay is interrupted.
    void settled();

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void interrupt();
    void step();
    Controls takeControls();

    const KeyBindings& m_keys;
    std::optional<Flight> m_flight;
    Recording m_recording;
    bool m_isReplay = false;
    bool m_autofire = false;
    int m_stepsSinceEnd = 0;
    /// These hold the keys that are down, by their identity, and the actions pressed since the last step, so that
    /// no tap is too short to count.
    std::map<int, Key> m_held;
    std::set<Key> m_tapped;
    /// While the left button is held, the ship fires and flies to this x of the field.
    std::optional<double> m_pointer;

    QTimer m_timer;
    QElapsedTimer m_clock;
    std::chrono::nanoseconds m_unspent{};
    FieldPainter m_field;
    FlightEffects m_effects;
};

} // namespace tower::space
