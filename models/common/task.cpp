#include "models/common/task.h"

#include <QThreadPool>
#include <QtConcurrentRun>

#include <deque>

namespace tower {

struct Task::State {
    Progress progress;
    QFuture<void> future;
    std::exception_ptr failure;
};

Task::Task(std::function<void(Progress&)> work) : m_state(std::make_shared<State>()) {
    m_state->future = QtConcurrent::run([state = m_state, work = std::move(work)] {
        // QFuture would wrap any exception that is not a QException.
        try {
            const Progress::Current current(state->progress);
            state->progress.check();
            work(state->progress);
        } catch (...) {
            state->failure = std::current_exception();
        }
    });
}

Task::~Task() {
    m_state->progress.cancel();
}

void Task::wait() {
    m_state->future.waitForFinished();
    if (m_state->failure) {
        std::rethrow_exception(m_state->failure);
    }
}

double Task::fractionDone() const {
    return m_state->progress.fraction();
}

bool Task::isAnyRunning() {
    return QThreadPool::globalInstance()->activeThreadCount() > 0;
}

void Task::waitForAll() {
    QThreadPool::globalInstance()->waitForDone();
}

void runInParallel(int count, const std::function<void(int index)>& work) {
    std::deque<Task> others;
    for (int index = 1; index < count; ++index) {
        others.emplace_back([&work, index](Progress& /*progress*/) { work(index); });
    }
    std::exception_ptr firstFailure;
    for (int index = 0; index < count; ++index) {
        try {
            if (index == 0) {
                work(0);
            } else {
                others[static_cast<size_t>(index - 1)].wait();
            }
        } catch (...) {
            firstFailure = firstFailure ? firstFailure : std::current_exception();
        }
    }
    if (firstFailure) {
        std::rethrow_exception(firstFailure);
    }
}

} // namespace tower
