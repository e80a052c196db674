#pragma once

#include <QProgressBar>
#include <QTimer>

namespace tower {

class BackgroundJob;

/// A thin bar that appears once a job has run for a noticeable time. It keeps its room while hidden, so that the
/// page does not jump.
class JobProgressBar : public QProgressBar {
public:
    /// The job must outlive the bar's last event.
    explicit JobProgressBar(const BackgroundJob& job);

private:
    QTimer m_refresh;
};

} // namespace tower
