#include "views/state/background_job.h"

#include "models/common/attempt.h"
#include "models/common/text.h"

#include <QPointer>
#include <QThreadPool>

namespace tower {
namespace {

constexpr int quietMilliseconds = 200;

} // namespace

BackgroundJob::BackgroundJob() {
    setAccessibleName(Text::tr("Progress"));
    setTextVisible(false);
    setFixedHeight(4);
    QSizePolicy policy = sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    setSizePolicy(policy);
    hide();
    connect(&m_tick, &QTimer::timeout, this, [this] {
        constexpr int leastVisible = 3;
        m_tick.setInterval(quietMilliseconds / 4);
        setValue(std::max(leastVisible, qRound(m_progress->fraction() * maximum())));
        show();
    });
}

void BackgroundJob::start(Work work, const Failure& failed) {
    cancel();
    m_progress = std::make_shared<Progress>();
    m_tick.start(quietMilliseconds);
    QThreadPool::globalInstance()->start(
        [job = QPointer(this), progress = m_progress, work = std::move(work), failed] {
            const Progress::Current current(*progress);
            std::function<void()> deliver;
            try {
                progress->check();
                attempt([&] { deliver = work(*progress); },
                        [&](const QString& cause) { deliver = [failed, cause] { failed(cause); }; });
            } catch (const Cancelled&) {
                return;
            }
            QMetaObject::invokeMethod(QCoreApplication::instance(),
                                      [job, progress, deliver = std::move(deliver), failed] {
                                          if (job && job->m_progress == progress) {
                                              job->cancel();
                                              attempt(deliver, failed);
                                          }
                                      });
        });
}

void BackgroundJob::cancel() {
    if (const auto progress = std::exchange(m_progress, nullptr)) {
        progress->cancel();
    }
    m_tick.stop();
    hide();
}

bool BackgroundJob::isAnyRunning() {
    return QThreadPool::globalInstance()->activeThreadCount() > 0;
}

void BackgroundJob::finishAll() {
    QThreadPool::globalInstance()->waitForDone();
    QCoreApplication::sendPostedEvents(QCoreApplication::instance(), QEvent::MetaCall);
}

} // namespace tower
