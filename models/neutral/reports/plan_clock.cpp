#include "models/neutral/reports/plan_clock.h"

#include "models/common/text.h"
#include "models/neutral/plan/following.h"

namespace tower::neutral {
namespace {

constexpr int secondsPerMinute = 60;

} // namespace

PlanClock::PlanClock(const NeutralInputs& inputs, const QDateTime& now)
    : m_now(now.toSecsSinceEpoch()), m_passed(secondsSince(inputs, m_now)) {
    if (inputs.asOf != 0) {
        m_start = now.addSecs(-m_passed);
    }
}

Number PlanClock::remaining(const Number& seconds) const {
    const Number left = std::max(Number(0), seconds - m_passed);
    return isRunning() && left > secondsPerMinute ? (left / secondsPerMinute).ceil() * secondsPerMinute : left;
}

Cell PlanClock::timeOfDay(const Number& seconds) const {
    if (!isRunning() || isBeyondALifetime(seconds)) {
        return Missing{};
    }
    const QDateTime time = m_start.addSecs(seconds.ceil().toInteger().value());
    const qint64 days = std::abs(m_start.addSecs(m_passed).daysTo(time));
    const QLocale locale;
    // The C locale's short format has seconds, which would claim more than we know.
    QString words = locale.toString(time.time(), locale.timeFormat(QLocale::ShortFormat).remove(":ss"));
    constexpr int daysInWeek = 7;
    if (days >= daysInWeek) {
        words = locale.toString(time.date(), QLocale::ShortFormat) + u' ' + words;
    } else if (days > 0) {
        words = locale.dayName(time.date().dayOfWeek(), QLocale::ShortFormat) + u' ' + words;
    }
    return Label{words, time.toString(Qt::ISODate)};
}

QString PlanClock::whenWords(const Number& seconds, const NumberFormat& format) const {
    const Number left = remaining(seconds);
    if (left.isZero()) {
        return NeutralText::tr("Now");
    }
    const Cell time = timeOfDay(seconds);
    if (const auto* label = std::get_if<Label>(&time); label && left > secondsPerMinute) {
        return NeutralText::tr("In %1 (%2)").arg(format.duration(left), label->text);
    }
    return NeutralText::tr("In %1").arg(format.duration(left));
}

int PlanClock::secondsToTick(const std::optional<Number>& seconds) const {
    if (!seconds || isBeyondALifetime(*seconds)) {
        return secondsPerMinute;
    }
    const qint64 left = (*seconds - m_passed).ceil().toInteger().value();
    return left <= secondsPerMinute ? 1 : static_cast<int>((left - 1) % secondsPerMinute) + 1;
}

} // namespace tower::neutral
