#include "tests/support/suite.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>
#include <QThread>

/// Real processes on one data folder. Each prints the number that its profile holds, twice, and its notices.
class NothingLostTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    QString path(const QString& name = "profile.json") const { return m_folder->filePath(name); }

    QString start(QProcess& process, const QString& mode) const {
        process.start(QDir(QCoreApplication::applicationDirPath()).filePath("profile_keeper"),
                      {m_folder->path(), mode});
        while (!process.canReadLine() && process.waitForReadyRead()) {
        }
        return process.readLine().trimmed();
    }

    QString run(const QString& mode) const {
        QProcess process;
        QString line = start(process, mode);
        process.waitForFinished();
        return line;
    }

private slots:
    void init() {
        m_folder.emplace();
        run("save");
        QCOMPARE(run("save"), "2502|2502");
    }

    void killedWhileSaving200Times() {
        Dice dice(9);
        qint64 last = 2502;
        for (int round = 0; round <= 200; ++round) {
            QProcess process;
            const QStringList opened = start(process, "loop").split('|');
            QCOMPARE(opened.value(1), opened.value(0));
            QVERIFY(opened[0].toLongLong() >= last);
            last = opened[0].toLongLong();
            QCOMPARE(opened.size(), round == 0 ? 2 : 3);
            QVERIFY(round == 0 || opened[2].contains("did not close properly"));
            QThread::usleep(static_cast<unsigned long>(dice.between(0, 8000)));
            process.kill();
            process.waitForFinished();
        }
        QVERIFY(last > 2502);
    }

    void aRequestToEndSavesAndIsNoCrash() {
#ifndef Q_OS_UNIX
        QSKIP("There is no SIGTERM.");
#endif
        QProcess process;
        QCOMPARE(start(process, "pending"), "2503|2503");
        process.terminate();
        QVERIFY(process.waitForFinished());
        QCOMPARE(process.exitStatus(), QProcess::NormalExit);
        QCOMPARE(process.exitCode(), 0);
        QCOMPARE(run("look"), "2503|2503");
    }

    void killedWhileTakingTheLock() {
        writtenTo(path("profile.json.lock"), "");
        VERIFY_CONTAINS(run("save"), "2503|2503");
        QCOMPARE(run("look"), "2503|2503");
    }

    void noRoomOrNoRightToWrite() {
#ifndef Q_OS_UNIX
        QSKIP("The limits are set in POSIX's way.");
#endif
        VERIFY_CONTAINS(run("full"), "Cannot write the file");
        QCOMPARE(run("look"), "2502|2502");
        const auto readable =
            QFile::ReadOwner | QFile::ExeOwner | QFile::ExeGroup | QFile::ReadOther | QFile::ExeOther;
        QVERIFY(QFile::setPermissions(m_folder->path(), readable));
        const QString denied = run("stranger");
        QVERIFY(QFile::setPermissions(m_folder->path(), readable | QFile::WriteOwner));
        VERIFY_CONTAINS(denied, "2503|2503|");
        VERIFY_CONTAINS(denied, "Cannot write the file");
        QCOMPARE(run("look"), "2502|2502");
    }

    void aDamagedFileIsKeptAndTheLastGoodOneOpens_data() {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::addColumn<QString>("cause");
        QTest::newRow("cut off") << QByteArray("\"others\": []\n}") << QByteArray("\"oth") << "line ";
        QTest::newRow("empty") << QByteArray() << QByteArray() << "empty";
        QTest::newRow("a wrong value") << QByteArray("\"sword\": 39") << QByteArray("\"sword\": \"big\"")
                                       << "enemies.sword";
        QTest::newRow("a misspelt field") << QByteArray("\"sword\": 39") << QByteArray("\"swrod\": 39") << "swrod";
    }

    void aDamagedFileIsKeptAndTheLastGoodOneOpens() {
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        QFETCH(QString, cause);
        const QByteArray damaged = from.isEmpty() ? QByteArray() : contentsOf(path()).replace(from, to);
        writtenTo(path(), damaged);
        const QString opened = run("look");
        VERIFY_CONTAINS(opened, "2501|2501|");
        VERIFY_CONTAINS(opened, cause);
        QVERIFY(QFile::exists(path("profile.unreadable.json")));
        QCOMPARE(contentsOf(path("profile.unreadable.json")), damaged);
    }

    void aSoundEditByHandIsTaken() {
        writtenTo(path(), contentsOf(path()).replace("\"2502\"", "\"1,5 k\" /* mine */").replace("\n", "\r\n"));
        QCOMPARE(run("look"), "1500|1500");
    }

    void aNewerFileIsLeftAlone() {
        const QByteArray newer = contentsOf(path()).replace("\"format\": 3", "\"format\": 4");
        writtenTo(path(), newer);
        const QString opened = run("save");
        VERIFY_CONTAINS(opened, "2502|2502|");
        VERIFY_CONTAINS(opened, "It stays untouched");
        QCOMPARE(contentsOf(path()), newer);
    }

    void aSecondStartHandsOverToTheFirstWindow() {
#ifdef Q_OS_WIN
        // With a static Qt the program has only the system's own platform.
        qunsetenv("QT_QPA_PLATFORM");
#endif
        const QString program = QDir(QCoreApplication::applicationDirPath()).filePath("tower-companion");
        const auto lastPane = [&] { return QJsonDocument::fromJson(contentsOf(path("preferences.json")))["pane"]; };
        QProcess first;
        first.start(program, {"--data", m_folder->path(), "--pane", "cheats"});
        QTRY_COMPARE_WITH_TIMEOUT(lastPane(), "cheats", 60'000);
        QCOMPARE(QProcess::execute(program, {"--data", m_folder->path(), "--pane", "rules"}), 0);
        QTRY_COMPARE_WITH_TIMEOUT(lastPane(), "rules", 60'000);
        QCOMPARE(first.state(), QProcess::Running);
        first.kill();
        QVERIFY(first.waitForFinished());
    }
};

TOWER_SUITE(NothingLostTest)
#include "nothing_lost_test.moc"
