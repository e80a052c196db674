// The one way in which this program uses other threads. Everything runs on Qt's global thread pool.
#pragma once

#include "models/common/progress.h"

#include <functional>
#include <memory>

namespace tower {

/// Work that starts at once on a pool thread. Destroying the task cancels the work and does not wait for it, so the
/// work must own all that it uses:
///
///     auto sum = std::make_shared<Number>();
///     Task task([sum, book](Progress& progress) { *sum = longSum(*book, progress); });
///     buildWidgets();
///     task.wait();
///     show(*sum);
class Task {
public:
    /// The work's Progress is also the current one of its thread.
    explicit Task(std::function<void(Progress&)> work);
    Task(const Task&) = delete;
    Task& operator=(const Task&) = delete;
    ~Task();

    /// Returns when the work is done, and throws what it threw. Work that no pool thread has begun runs on this
    /// one.
    void wait();
    /// From 0 to 1.
    double fractionDone() const;

    /// Whether any thread is still at work, if only on a task that was cancelled.
    static bool isAnyRunning();
    static void waitForAll();

private:
    struct State;
    std::shared_ptr<State> m_state;
};

/// Calls `work` with each index from 0 to count - 1, side by side, and returns when all are done. So unlike a
/// Task's, this work may refer to the caller's variables. It throws the first of their exceptions.
void runInParallel(int count, const std::function<void(int index)>& work);

} // namespace tower
