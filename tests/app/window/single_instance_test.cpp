#include "app/window/single_instance.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QSignalSpy>
#include <QTemporaryDir>

class SingleInstanceTest : public QObject {
    Q_OBJECT

private slots:
    /// The request becomes free with no change in the folder, so the watcher does not report it again.
    void aRequestThatIsStillHeldIsTakenOnceItIsFree() {
        const QTemporaryDir folder;
        const QString request = folder.filePath("second-start.json");
        const QByteArray words = R"(["--pane", "rules"])";
#ifdef Q_OS_WIN
        writtenTo(request, words);
        QFile holder(request);
        QVERIFY(holder.open(QIODevice::ReadOnly));
        const auto release = [&] { holder.close(); };
#else
        // Nothing holds a file here, but a link to a folder cannot be opened either.
        const QTemporaryDir elsewhere;
        const QString target = elsewhere.filePath("request");
        QVERIFY(QDir().mkdir(target) && QFile::link(target, request));
        const auto release = [&] {
            QDir().rmdir(target);
            writtenTo(target, words);
        };
#endif
        const tower::LaterStarts laterStarts(folder.path());
        QSignalSpy starts(&laterStarts, &tower::LaterStarts::started);
        QCoreApplication::processEvents();
        QCOMPARE(starts.size(), 0);
        release();
        QVERIFY(starts.wait());
        QCOMPARE(starts.size(), 1);
        QCOMPARE(starts.at(0).at(0).toStringList().join(' '), "--pane rules");
        QVERIFY(!QFile::exists(request));
    }
};

TOWER_SUITE(SingleInstanceTest)
#include "single_instance_test.moc"
