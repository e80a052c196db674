#include "app/window/shutdown.h"
#include "app/window/single_instance.h"
#include "tests/support/wiki.h"
#include "tests/support/window.h"
#include "views/adventure/game/game_view.h"
#include "views/state/background_job.h"
#include "views/wiki/saved_pairings.h"
#include "views/wiki/source_view.h"

#include <QClipboard>
#include <QComboBox>
#include <QDir>
#include <QSessionManager>

class DataFolderTest : public QObject {
    Q_OBJECT

    static adventure::GameController& gameOf(const Driver& user) {
        return user.the<adventure::GameView>()->controller();
    }

    static void copySavedFiles(const QString& name, const QTemporaryDir& folder) {
        for (const QFileInfo& file : QDir(TOWER_TEST_DATA "/saved/" + name).entryInfoList({"*.json"})) {
            writtenTo(folder.filePath(file.fileName()), contentsOf(file.filePath()));
        }
    }

private slots:
    void aReleasedFolderOpensInEveryPaneWithoutANotice() {
        const QTemporaryDir folder;
        copySavedFiles("35f0af5", folder);
        Driver user("wiki", {}, folder.path());
        BackgroundJob::finishAll();
        VERIFY_CONTAINS(user.the<wiki::SourceView>()->source(), "Draft note");
        QCOMPARE(wiki::SavedPairings(user.session.folder).all().values(), QStringList{"my.fire_upgrade_price"});
        for (const QString& pane : paneIds()) {
            user.open(pane);
        }
        user.open("adventure");
        QCOMPARE(gameOf(user).state().stats.turns, 2407);
        QCOMPARE(user.session.notices.all(), QStringList());
    }

    void aRunOutlastsChangesToOwnRules_data() {
        QTest::addColumn<QString>("files");
        QTest::newRow("another was added") << "own-rule-loses-run";
        QTest::newRow("it was deleted") << "deleted-own-rule";
    }

    void aRunOutlastsChangesToOwnRules() {
        QFETCH(QString, files);
        const QTemporaryDir folder;
        copySavedFiles(files, folder);
        const QJsonDocument saved = QJsonDocument::fromJson(contentsOf(folder.filePath("adventure.json")));
        Driver user("adventure", "run", folder.path());
        user.session.rules.edit("Revert", Rulebook::builtIn());
        QTest::keyClicks(user.the<adventure::BoardView>(), " ");
        QCOMPARE(gameOf(user).state().world.seed, saved["seed"].toInteger());
        QCOMPARE(gameOf(user).state().stats.turns, saved["stats"]["turns"].toInteger() + 1);
        QCOMPARE(user.session.notices.all(), QStringList());
    }

    void aListenerThatFailsDoesNotSilenceTheRest() {
        Driver user("rules");
        observe({&user.session.rules}, user.window.get(),
                [] { throw InputError(Cause::Syntax, "A listener failed."); });
        user.open("enemies");
        user.session.rules.edit("Edit", overriding("'adventure.enemy.health': 77"));
        QCOMPARE(user.cell(10, "health"), "77");
        QCOMPARE(user.session.notices.all(), QStringList{"A listener failed."});
    }

    void aLockFromAnotherMachineCanBeTakenOver() {
        const QTemporaryDir folder;
        writtenTo(folder.filePath("profile.json.lock"), "4242\ntower-companion\nold-laptop\nabc\ndef\n");
        Session session(folder.path());
        Driver::withDialogs({Driver::pressing("Quit")}, [&] { QVERIFY(!claimDataFolder(session.folder, {})); });
        Driver::withDialogs({Driver::pressing("Take over")}, [&] { QVERIFY(claimDataFolder(session.folder, {})); });
    }

    void aFailedSaveIsTriedAgainByItself() {
        const QTemporaryDir folder;
        Driver user("enemies", {}, folder.path());
        QVERIFY(QDir(folder.path()).mkdir("profile.json"));
        user.type("Sword", "77");
        user.session.folder.saveNow();
        VERIFY_CONTAINS(user.labels(), "Your changes are not saved yet");
        QVERIFY(QDir(folder.path()).rmdir("profile.json"));
        QTRY_VERIFY_WITH_TIMEOUT(!user.labels().contains("not saved"), 60'000);
        VERIFY_CONTAINS(contentsOf(folder.filePath("profile.json")), "\"sword\": 77");
    }

    void closingAfterAFailedSaveAsksAndCanSaveElsewhere() {
        const QTemporaryDir folder;
        const QTemporaryDir elsewhere;
        Driver user("enemies", {}, folder.path());
        QVERIFY(QDir(folder.path()).mkdir("profile.json"));
        user.type("Sword", "77");
        Driver::withDialogs({Driver::pressing("Cancel")}, [&] { user.window->close(); });
        QVERIFY(user.window->isVisible());
        const auto chooseFolder = [&](QWidget& dialog) {
            auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
            name->setText(elsewhere.path());
            QTest::keyClick(name, Qt::Key_Return);
        };
        Driver::withDialogs({Driver::pressing("Save elsewhere\u2026"), chooseFolder, Driver::pressing("OK")},
                            [&] { user.window->close(); });
        QVERIFY(!user.window->isVisible());
        const QString copy = QDir(elsewhere.path()).entryList({"tower-companion-*"}).value(0);
        VERIFY_CONTAINS(contentsOf(elsewhere.filePath(copy + "/profile.json")), "\"sword\": 77");
    }

    void closingAsksOfRuleEditsUnderTheRulesFlag() {
        const QTemporaryDir folder;
        Driver user("rules", {}, folder.path());
        user.saved.useRulesForNow(overriding("'neutral.purer.rate': 11"));
        user.session.rules.edit("Edit", overriding("'neutral.purer.rate': 12"));
        Driver::withDialogs({Driver::pressing("Cancel")}, [&] { user.window->close(); });
        user.session.history.undo();
        Driver::withDialogs({}, [&] { QVERIFY(user.window->close()); });
        QVERIFY(!QFile::exists(folder.filePath("rules.json")));
    }

    void anAnnouncedLogoutSavesAndEndsNothing() {
        const QTemporaryDir folder;
        Driver user("space", {}, folder.path());
        closeOnShutdown(user.session.folder);
        user.press("Launch for 100 resources");
        emit qApp->commitDataRequest(*qApp->findChild<QSessionManager*>());
        VERIFY_CONTAINS(contentsOf(folder.filePath("wallet.json")), "\"resources\": \"4900\"");
        QVERIFY(user.session.folder.lock()->isOwned());
        // The question shows that the flight is still on.
        Driver::withDialogs({Driver::pressing("No")}, [&] { user.window->close(); });
    }

    void gamesThatWerePaidForPayOutAtTheEnd() {
        Driver user("wheel");
        user.press("Spin");
        QVERIFY(user.session.sharedWallet->won == arcade::Winnings());
        user.session.folder.close();
        QVERIFY(user.session.sharedWallet->won != arcade::Winnings());
    }

    void textTypedIntoTheExampleOutlastsAPasteACopyAndQuitting() {
        const QTemporaryDir folder;
        {
            const Driver user("wiki", {}, folder.path());
            QTest::keyClicks(user.the<wiki::SourceView>(), "Hi ");
            QGuiApplication::clipboard()->setText("there ");
            QTest::keyClick(user.the<wiki::SourceView>(), Qt::Key_V, Qt::ControlModifier);
            Driver::withDialogs({Driver::pressing("Cancel")}, [&] { user.press("Paste"); });
            user.press("Copy");
            Driver::withDialogs({}, [&] { QVERIFY(user.window->close()); });
        }
        {
            const Driver user("wiki", {}, folder.path());
            QCOMPARE(user.the<wiki::SourceView>()->source().left(9), "Hi there ");
            QVERIFY(user.exported("Save the page").startsWith("Hi there "));
        }
        const Driver user("wiki", {}, folder.path());
        VERIFY_CONTAINS(user.labels(), "An example");
    }

    void editsOfEveryRevisionAreKept() {
        const QTemporaryDir folder;
        const auto showRevision = [](const Driver& user, int index) {
            emit user.the<QComboBox>()->activated(index);
        };
        {
            const Driver user("wiki", {}, folder.path());
            QGuiApplication::clipboard()->setText(
                exportXml(revisionXml(11, "one") + revisionXml(12, "two") + revisionXml(13, "three")));
            user.press("Paste");
            QTest::keyClicks(user.the<wiki::SourceView>(), "3 ");
            showRevision(user, 0);
            QTest::keyClicks(user.the<wiki::SourceView>(), "1 ");
            showRevision(user, 1);
        }
        const Driver user("wiki", {}, folder.path());
        QCOMPARE(user.the<wiki::SourceView>()->source(), "3 three");
        showRevision(user, 0);
        QCOMPARE(user.the<wiki::SourceView>()->source(), "1 one");
        VERIFY_CONTAINS(user.the<QComboBox>()->currentText(), "Editor11");
    }
};

TOWER_SUITE(DataFolderTest)
#include "data_folder_test.moc"
