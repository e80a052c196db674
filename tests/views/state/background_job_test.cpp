#include "tests/support/suite.h"
#include "views/report/job_progress_bar.h"
#include "views/state/background_job.h"

#include <QSemaphore>
#include <QSignalSpy>
#include <QThread>

class BackgroundJobTest : public QObject {
    Q_OBJECT

private slots:
    void aNewerJobCancelsTheOlderAndALongOneShowsProgress() {
        BackgroundJob job;
        QWidget page;
        auto* bar = new JobProgressBar(job);
        bar->setParent(&page);
        page.show();
        QStringList delivered;
        const auto deliver = [&](const QString& result) { delivered += result; };
        std::atomic<bool> offThread = false;
        job.start(
            [&](Progress& progress) -> QString {
                offThread = QThread::currentThread() != thread();
                while (true) {
                    progress.reach(0.5);
                    QThread::msleep(1);
                }
            },
            deliver);
        QTRY_VERIFY(bar->isVisible());
        QTRY_COMPARE(bar->value(), 50);
        job.start([](Progress&) { return QString("newer"); }, deliver);
        BackgroundJob::finishAll();
        QCOMPARE(delivered, QStringList{"newer"});
        QVERIFY(offThread);
        QVERIFY(!bar->isVisible());
    }

    void aFailureIsToldWithItsCause() {
        BackgroundJob job;
        const QSignalSpy failures(&job, &BackgroundJob::failed);
        job.start([](Progress&) -> int { throw std::out_of_range("no such row"); },
                  [](int) { QFAIL("delivered"); });
        BackgroundJob::finishAll();
        QCOMPARE(failures.size(), 1);
        VERIFY_CONTAINS(failures[0][0].toString(), "no such row");
    }

    void destroyingAJobNeitherWaitsForItNorDeliversIt() {
        QSemaphore started;
        QSemaphore mayEnd;
        bool isDelivered = false;
        {
            BackgroundJob job;
            job.start(
                [&](Progress&) {
                    started.release();
                    mayEnd.acquire();
                    return 1;
                },
                [&](int) { isDelivered = true; });
            started.acquire();
        }
        QVERIFY(Task::isAnyRunning());
        mayEnd.release();
        BackgroundJob::finishAll();
        QVERIFY(!isDelivered);
    }
};

TOWER_SUITE(BackgroundJobTest)
#include "background_job_test.moc"
