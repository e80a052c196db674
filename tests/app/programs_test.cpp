#include "tests/support/calc.h"

#include <QDir>
#include <QTemporaryDir>
#include <QtEndian>

/// The two programs as real processes, with no display.
class ProgramsTest : public QObject {
    Q_OBJECT

    static CommandResult run(const QString& program, const QStringList& arguments, const QByteArray& input = {}) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
            environment.remove(name);
        }
        QProcess process;
        process.setProcessEnvironment(environment);
        process.start(QDir(QCoreApplication::applicationDirPath()).filePath(program), arguments);
        process.write(input);
        process.closeWriteChannel();
        const bool ended = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
        return {ended ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
    }

private slots:
    void theCalculatorUsesItsStreamsAndExitCode() {
        QCOMPARE(run("tower-calc", {"eval", "6 × 7"}).output.trimmed(), "42");
        const CommandResult refused = run("tower-calc", {"eval", "9^9^9^9"});
        QCOMPARE(refused.exitCode, 2);
        QCOMPARE(refused.output, "");
        VERIFY_CONTAINS(refused.error, "too large");
    }

    void bytesPassTheStreamsUnchanged() {
        // Windows' text mode would stop at the byte 26, and add to each line end.
        const QByteArray page = "\x1a\r\n\r\nThe first Armor cheat costs 120 tokens.\r\n\r\n6 \xc3\x97 7\r\n";
        QCOMPARE(run("tower-calc", {"wiki-check", "--correct", "--doubtful", "-"}, page).output,
                 QString(page).replace("120", "100"));
    }

    void aScreenshotHasItsSizeAndLeavesTheDataAlone() {
        const QTemporaryDir folder;
        const QString picture = folder.filePath("pane.png");
        const CommandResult outcome =
            run("tower-companion", {"--pane", "neutral", "--screenshot", picture, "--size", "1024x640", "--theme",
                                    "dark", "--language", "de", "--data", folder.filePath("data")});
        QCOMPARE(outcome.error, "");
        QCOMPARE(outcome.exitCode, 0);
        const QByteArray png = contentsOf(picture);
        QCOMPARE(qFromBigEndian<qint32>(png.constData() + 16), 1024);
        QCOMPARE(qFromBigEndian<qint32>(png.constData() + 20), 640);
        QVERIFY(!QFile::exists(folder.filePath("data")));
    }

    void theWindowRefusesBadFlags() {
        const QTemporaryDir folder;
        const CommandResult pane =
            run("tower-companion", {"--pane", "tower", "--screenshot", folder.filePath("a.png")});
        QCOMPARE(pane.exitCode, 2);
        VERIFY_CONTAINS(pane.error, "not one of: enemies");
        const CommandResult path = run("tower-companion", {"--screenshot", folder.filePath("missing/a.png")});
        QCOMPARE(path.exitCode, 2);
        VERIFY_CONTAINS(path.error, "Cannot write");
    }
};

TOWER_SUITE(ProgramsTest)
#include "programs_test.moc"
