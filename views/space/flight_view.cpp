#include "views/space/flight_view.h"

#include "models/common/attempt.h"
#include "models/common/text.h"
#include "views/game/game_ground.h"
#include "views/game/sprites.h"
#include "views/style/theme.h"

#include <QKeyEvent>

namespace tower::space {

using namespace std::chrono_literals;

FlightView::FlightView(const KeyBindings& keys) : m_keys(keys) {
    setAccessibleName(SpaceText::tr("Perfect Space"));
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    m_timer.setTimerType(Qt::PreciseTimer);
    // The interval is well under a step, so that steps fall evenly. A tick without a step paints nothing.
    m_timer.setInterval(4ms);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        const std::chrono::nanoseconds passed(m_clock.nsecsElapsed());
        m_clock.restart();
        // After a stall the game slows down; it does not leap ahead unseen.
        passTime(std::min<std::chrono::nanoseconds>(passed, 100ms));
    });
}

void FlightView::present(Flight flight, std::optional<Recording> replay) {
    halt();
    m_flight = std::move(flight);
    m_isReplay = replay.has_value();
    m_recording = std::move(replay).value_or(Recording());
    m_effects = {};
    m_stepsSinceEnd = 0;
    update();
}

void FlightView::resume() {
    setFocus();
    m_clock.start();
    m_timer.start();
}

void FlightView::halt() {
    m_timer.stop();
    update();
    m_held.clear();
    m_pointer.reset();
    m_tapped.clear();
}

void FlightView::interrupt() {
    if (isRunning()) {
        halt();
        if (m_flight->isOver() || m_isReplay) {
            emit settled();
        } else {
            emit paused();
        }
    }
}

void FlightView::giveUp() {
    halt();
    m_flight->outcome = Flight::Outcome::GivenUp;
    emit ended();
    emit settled();
}

bool FlightView::buy(const Purchase& purchase) {
    update();
    return m_recording.buy(*m_flight, purchase);
}

void FlightView::setAutofire(bool autofire) {
    m_autofire = autofire;
    update();
}

Controls FlightView::takeControls() {
    const auto isDown = [&](Key action) {
        return m_tapped.contains(action) ||
               std::ranges::any_of(m_held, [&](const auto& held) { return held.second == action; });
    };
    // The ship moves in whole steps, and would tremble if it had to meet the pointer exactly.
    constexpr double nearEnough = 8;
    const double offset = m_pointer ? *m_pointer - m_flight->ship.x : 0;
    const Controls controls{isDown(Key::Left) || offset < -nearEnough,
                            isDown(Key::Right) || offset > nearEnough,
                            isDown(Key::Fire) || m_autofire || m_pointer,
                            isDown(Key::PilotPower),
                            isDown(Key::ShipPower),
                            isDown(Key::Dash)};
    m_tapped.clear();
    return controls;
}

void FlightView::passTime(std::chrono::nanoseconds time) {
    constexpr std::chrono::nanoseconds stepTime = std::chrono::nanoseconds(1s) / stepsPerSecond;
    constexpr int replaySpeed = 3;
    for (m_unspent += time * (m_isReplay ? replaySpeed : 1); m_unspent >= stepTime; m_unspent -= stepTime) {
        if (isRunning()) {
            attempt([this] { step(); },
                    [this](const QString& cause) {
                        halt();
                        emit failed(cause);
                    });
        }
    }
}

void FlightView::step() {
    constexpr int stepsShownAfterEnd = 80;
    const bool wasOver = m_flight->isOver();
    if (!m_isReplay) {
        m_recording.advance(*m_flight, takeControls());
    } else if (!m_recording.replay(*m_flight)) {
        if (!wasOver) {
            m_flight->outcome = Flight::Outcome::GivenUp;
        }
        m_flight->events.clear();
    }
    m_effects.follow(*m_flight);
    update();
    if (m_flight->isOver() && !wasOver && !m_isReplay) {
        emit ended();
    }
    if (wasOver && ++m_stepsSinceEnd >= stepsShownAfterEnd) {
        interrupt();
    }
}

void FlightView::keyPressEvent(QKeyEvent* event) {
    const PressedKey pressed = m_keys.keyboard().read(*event);
    const auto action = isRunning() ? m_keys.actionOf(pressed) : std::nullopt;
    if (!action) {
        QWidget::keyPressEvent(event);
        return;
    }
    if (event->isAutoRepeat()) {
        return;
    }
    m_held[pressed.identity] = static_cast<Key>(*action);
    tap(static_cast<Key>(*action));
}

void FlightView::tap(Key key) {
    if (!isRunning()) {
        return;
    }
    if (key == Key::Pause) {
        interrupt();
    } else if (key == Key::Upgrades && !m_flight->isOver() && !m_isReplay) {
        halt();
        emit upgradesWanted();
    } else if (key == Key::Autofire) {
        emit autofireToggled(!m_autofire);
    } else {
        m_tapped.insert(key);
    }
}

void FlightView::keyReleaseEvent(QKeyEvent* event) {
    if (!event->isAutoRepeat()) {
        m_held.erase(m_keys.keyboard().read(*event).identity);
    }
}

void FlightView::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::RightButton) {
        tap(Key::PilotPower);
        tap(Key::ShipPower);
    } else if (event->button() == Qt::MiddleButton) {
        tap(Key::Dash);
    }
    mouseMoveEvent(event);
}

void FlightView::mouseMoveEvent(QMouseEvent* event) {
    const FieldFrame frame = FieldFrame::fitting(rect());
    m_pointer.reset();
    if (isRunning() && event->buttons().testFlag(Qt::LeftButton)) {
        m_pointer = (event->position().x() - frame.origin.x()) / frame.scale;
    }
}

void FlightView::mouseReleaseEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void FlightView::focusOutEvent(QFocusEvent* /*event*/) {
    interrupt();
}

void FlightView::hideEvent(QHideEvent* /*event*/) {
    interrupt();
}

void FlightView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    FieldFrame frame = FieldFrame::fitting(rect());
    const QRect field(frame.origin.toPoint(), frame.area().size().toSize());
    QRegion margins(rect());
    if (m_flight) {
        margins = margins.subtracted(field);
    }
    for (const QRect& margin : margins) {
        painter.fillRect(margin, Theme::current().window);
    }
    if (!m_flight) {
        return;
    }
    painter.setClipRect(field);
    m_field.paintSky(painter, frame, m_flight->step + m_stepsSinceEnd);
    FieldFrame shaken = frame;
    shaken.origin = frame(m_effects.shake());
    m_field.paintObjects(painter, shaken, *m_flight);
    m_effects.paint(painter, shaken);
    paintHud(painter, frame, *m_flight, m_keys, m_autofire);
    if (m_isReplay && isRunning()) {
        painter.setFont(scaledFont(1.1, QFont::Medium));
        paintOutlinedText(painter, frame({fieldWidth / 2, 76}),
                          SpaceText::tr("Replay. %1 ends it.").arg(m_keys.keyName(static_cast<int>(Key::Pause))),
                          board::ink);
    }
}

} // namespace tower::space
