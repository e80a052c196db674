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

/// Turns keys and the clock into steps of a run, and shows it. It runs only while it is visible and has the focus.
class FlightView : public QWidget {
    Q_OBJECT

public:
    explicit FlightView(const KeyBindings& keys);

    /// Shows a run that stands still. With a recording, resume() replays that instead of taking keys.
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
    /// As many steps as fit into the time, whatever the frame rate.
    void passTime(std::chrono::nanoseconds time);

signals:
    void paused();
    /// A step went wrong, and the run stands still.
    void failed(const QString& cause);
    void upgradesWanted();
    void autofireToggled(bool autofire);
    /// As soon as the outcome is known.
    void ended();
    /// After the last explosion.
    void settled();

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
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
    /// The keys that are down, by their identity, and the actions pressed since the last step, so that no tap is
    /// too short to count.
    std::map<int, Key> m_held;
    std::set<Key> m_tapped;

    QTimer m_timer;
    QElapsedTimer m_clock;
    std::chrono::nanoseconds m_unspent{};
    FieldPainter m_field;
    FlightEffects m_effects;
};

} // namespace tower::space
