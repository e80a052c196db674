#pragma once

#include "models/common/task.h"

#include <QObject>

#include <optional>

namespace tower {

/// Runs one calculation at a time off the GUI thread, and delivers its result on the GUI thread. Starting another
/// cancels the one before, whose result is dropped. So is a result that comes after the job has been destroyed.
class BackgroundJob : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// `work` takes a Progress& and runs on a pool thread, so it must hold copies of its inputs. `deliver` then
    /// gets what it returned. If either throws, `failed` is emitted.
    template <typename Work, typename Deliver>
    void start(Work work, const Deliver& deliver) {
        startTask([work = std::move(work), deliver](Progress& progress) -> Delivery {
            auto result = std::make_shared<decltype(work(progress))>(work(progress));
            return [deliver, result] { deliver(std::move(*result)); };
        });
    }
    void cancel();
    bool isRunning() const { return m_task.has_value(); }
    /// From 0 to 1.
    double fractionDone() const { return m_task ? m_task->fractionDone() : 0; }

    /// Waits for every job, and delivers the results.
    static void finishAll();

signals:
    void started();
    /// The job has ended or was cancelled.
    void stopped();
    void failed(const QString& cause);

private:
    /// What is left to do on the GUI thread once the work is done.
    using Delivery = std::function<void()>;

    void startTask(std::function<Delivery(Progress&)> work);
    void finish(quint64 serial, const Delivery& delivery);

    std::optional<Task> m_task;
    /// Counts the starts, so that a stale result can be told from that of the running task.
    quint64 m_serial = 0;
};

} // namespace tower
