#pragma once

#include "views/state/background_job.h"
#include "views/state/planning.h"

#include <QTimer>

namespace tower::neutral {

/// Tells when the next step of the Neutral plan is due, whichever pane is open. It does nothing, and runs no timer,
/// unless the player has asked for notifications.
class StepReminder : public QObject {
    Q_OBJECT

public:
    StepReminder(const Planning& planning, QObject* parent);

    bool isWaiting() const { return m_timer.isActive(); }

signals:
    void due(const QString& title, const QString& step);

private:
    void followInputs();
    /// Sets the timer for the first step that is due more than `pause` seconds from now.
    void waitForNextStep(int pause);
    void checkTime();

    const Planning& m_planning;
    RulebookPtr m_book;
    NeutralInputs m_inputs;
    BackgroundJob m_job;
    QTimer m_timer;
    /// This is in seconds since 1970.
    qint64 m_dueAt = 0;
    QString m_step;
};

} // namespace tower::neutral
