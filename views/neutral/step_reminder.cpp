#include "views/neutral/step_reminder.h"

#include "models/common/text.h"
#include "models/neutral/plan/following.h"
#include "models/neutral/reports/plan_words.h"

#include <QDateTime>

namespace tower::neutral {

StepReminder::StepReminder(const Planning& planning, QObject* parent) : QObject(parent), m_planning(planning) {
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &StepReminder::checkTime);
    observe({&planning.profiles, &planning.rules}, this, &StepReminder::followInputs);
    followInputs();
}

void StepReminder::followInputs() {
    if (m_book != m_planning.book() || m_inputs != m_planning.profile().neutral) {
        m_book = m_planning.book();
        m_inputs = m_planning.profile().neutral;
        waitForNextStep(0);
    }
}

void StepReminder::waitForNextStep(int pause) {
    m_timer.stop();
    m_job.cancel();
    if (!m_inputs.notifies || m_inputs.asOf == 0) {
        return;
    }
    m_job.start([book = m_book, inputs = m_inputs](Progress& progress) { return planFor(book, inputs, progress); },
                [this, pause](const PlanPtr& plan) {
                    const qint64 passed = secondsSince(m_inputs, QDateTime::currentSecsSinceEpoch());
                    const std::optional<Due> next = nextDueAfter(*plan, passed + pause);
                    if (!next || isBeyondALifetime(next->seconds)) {
                        return;
                    }
                    m_dueAt = m_inputs.asOf + next->seconds.ceil().toInteger().value();
                    m_step = next->instruction
                                 ? instructionWords(*next->instruction)
                                 : NeutralText::tr("Reached: %1")
                                       .arg(goalWords(m_book, *plan, m_planning.numberFormat().compact()));
                    checkTime();
                });
}

void StepReminder::checkTime() {
    // A timer may stand still while the computer sleeps, so it is never trusted for longer than this.
    constexpr qint64 longestWait = 60;
    // Steps in quick succession get one notification.
    constexpr int quietSeconds = 5 * 60;
    if (const qint64 left = m_dueAt - QDateTime::currentSecsSinceEpoch(); left > 0) {
        m_timer.start(std::chrono::seconds(std::min(left, longestWait)));
    } else {
        emit due(NeutralText::tr("Neutral: your next step is due"), m_step);
        waitForNextStep(quietSeconds);
    }
}

} // namespace tower::neutral
