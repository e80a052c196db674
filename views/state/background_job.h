#pragma once

#include "models/common/progress.h"

#include <QProgressBar>
#include <QTimer>

#include <functional>
#include <memory>

namespace tower {

/// Runs one calculation at a time off the interface thread, and is its own progress bar once that takes a while.
class BackgroundJob : public QProgressBar {
public:
    /// Runs in the background, and returns what to do with the result on the interface thread.
    using Work = std::function<std::function<void()>(Progress&)>;

    /// Gets the cause, on the interface thread, if the work throws.
    using Failure = std::function<void(const QString& cause)>;

    BackgroundJob();
    ~BackgroundJob() override { cancel(); }

    /// Cancels the run before it, whose result is dropped.
    void start(Work work, const Failure& failed);
    void cancel();
    bool isRunning() const { return m_progress != nullptr; }

    /// Waits for every job, and delivers the results.
    static void finishAll();
    /// Whether a thread is still at work, if only on a job that was cancelled.
    static bool isAnyRunning();

private:
    std::shared_ptr<Progress> m_progress;
    QTimer m_tick;
};

} // namespace tower
