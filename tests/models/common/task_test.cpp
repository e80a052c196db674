#include "models/common/task.h"
#include "tests/support/suite.h"

class TaskTest : public QObject {
    Q_OBJECT

private slots:
    void waitingThrowsWhatTheWorkThrew() {
        Task task([](Progress&) { throw InputError(Cause::Syntax, "No such level."); });
        QCOMPARE(refusal([&] { task.wait(); }), "No such level.");
    }

    void allParallelWorkEndsBeforeAFailureIsThrown() {
        std::atomic<int> sum = 0;
        const auto work = [&](int index) {
            sum += index;
            if (index == 0) {
                throw InputError(Cause::Syntax, "The first failed.");
            }
        };
        QCOMPARE(refusal([&] { runInParallel(10, work); }), "The first failed.");
        QCOMPARE(sum, 45);
    }
};

TOWER_SUITE(TaskTest)
#include "task_test.moc"
