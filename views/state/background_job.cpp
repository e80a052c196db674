#include "views/state/background_job.h"

#include "models/common/attempt.h"

#include <QCoreApplication>
#include <QPointer>

namespace tower {

void BackgroundJob::startTask(std::function<Delivery(Progress&)> work) {
    m_task.emplace([job = QPointer(this), serial = ++m_serial, work = std::move(work)](Progress& progress) {
        Delivery delivery;
        attempt([&] { delivery = work(progress); },
                [&](const QString& cause) { delivery = [job, cause] { emit job->failed(cause); }; });
        // Only the GUI thread may ask whether the job still exists, so the call goes by way of the application.
        QMetaObject::invokeMethod(QCoreApplication::instance(), [job, serial, delivery] {
            if (job) {
                job->finish(serial, delivery);
            }
        });
    });
    emit started();
}

void BackgroundJob::finish(quint64 serial, const Delivery& delivery) {
    if (isRunning() && serial == m_serial) {
        cancel();
        attempt(delivery, [this](const QString& cause) { emit failed(cause); });
    }
}

void BackgroundJob::cancel() {
    m_task.reset();
    emit stopped();
}

void BackgroundJob::finishAll() {
    Task::waitForAll();
    QCoreApplication::sendPostedEvents(QCoreApplication::instance(), QEvent::MetaCall);
}

} // namespace tower
