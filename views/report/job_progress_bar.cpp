#include "views/report/job_progress_bar.h"

#include "models/common/text.h"
#include "views/state/background_job.h"

namespace tower {

JobProgressBar::JobProgressBar(const BackgroundJob& job) {
    // Most jobs end before the bar would appear, so it does not flicker as the user types.
    constexpr int appearsAfterMilliseconds = 200;
    constexpr int refreshMilliseconds = 50;
    setAccessibleName(Text::tr("Progress"));
    setTextVisible(false);
    setFixedHeight(4);
    QSizePolicy policy = sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    setSizePolicy(policy);
    hide();
    connect(&job, &BackgroundJob::started, this, [this] {
        hide();
        m_refresh.start(appearsAfterMilliseconds);
    });
    connect(&job, &BackgroundJob::stopped, this, [this] {
        m_refresh.stop();
        hide();
    });
    connect(&m_refresh, &QTimer::timeout, this, [this, &job] {
        constexpr int leastVisiblePercent = 3;
        m_refresh.setInterval(refreshMilliseconds);
        setValue(std::max(leastVisiblePercent, qRound(job.fractionDone() * maximum())));
        show();
    });
}

} // namespace tower
