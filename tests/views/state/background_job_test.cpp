#include "tests/support/window.h"
#include "views/state/background_job.h"

#include <QThread>

class BackgroundJobTest : public QObject {
    Q_OBJECT

private slots:
    void aNewerJobCancelsTheOlderAndALongOneShowsProgress() {
        QWidget page;
        auto* job = new BackgroundJob;
        job->setParent(&page);
        page.show();
        QStringList delivered;
        std::atomic<bool> offThread = false;
        job->start(
            [&](Progress& progress) -> std::function<void()> {
                offThread = QThread::currentThread() != thread();
                for (;;) {
                    progress.reach(0.5);
                    QThread::msleep(1);
                }
            },
            {});
        QTRY_VERIFY(job->isVisible() && job->value() == 50);
        job->start([&](Progress&) { return [&] { delivered += "newer"; }; }, {});
        BackgroundJob::finishAll();
        QCOMPARE(delivered, QStringList{"newer"});
        QVERIFY(offThread);
        QVERIFY(!job->isVisible());

        job->start([](Progress&) -> std::function<void()> { throw std::out_of_range("no such row"); },
                   [&](const QString& cause) { delivered += cause; });
        BackgroundJob::finishAll();
        VERIFY_CONTAINS(delivered.last(), "no such row");
    }
};

TOWER_SUITE(BackgroundJobTest)
#include "background_job_test.moc"
