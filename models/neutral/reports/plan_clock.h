#pragma once

#include "models/formula/notation.h"
#include "models/neutral/neutral_inputs.h"
#include "models/report/cell.h"

#include <QDateTime>

namespace tower::neutral {

/// Turns the times of a plan, which count from the moment of the player's figures, into countdowns and times of
/// day. If that moment is not known, the clock stands still and gives no time of day.
class PlanClock {
public:
    PlanClock() = default;
    PlanClock(const NeutralInputs& inputs, const QDateTime& now);

    bool isRunning() const { return m_start.isValid(); }
    qint64 now() const { return m_now; }
    qint64 passed() const { return m_passed; }

    /// Returns the time left. A running clock rounds that up to minutes until the last one, so that the page seldom
    /// changes.
    Number remaining(const Number& seconds) const;
    /// Returns a time such as "14:32", with the day if that is not today.
    Cell timeOfDay(const Number& seconds) const;
    /// Returns words such as "Now" or "In 12 min, at 14:32".
    QString whenWords(const Number& seconds, const NumberFormat& format) const;
    /// Returns the seconds until the countdown to this time next changes, which is at most a minute.
    int secondsToTick(const std::optional<Number>& seconds) const;

private:
    QDateTime m_start;
    qint64 m_now = 0;
    qint64 m_passed = 0;
};

} // namespace tower::neutral
