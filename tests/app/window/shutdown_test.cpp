#include "app/window/shutdown.h"
#include "tests/support/window.h"

#include <QDir>
#include <QSessionManager>

class ShutdownTest : public QObject {
    Q_OBJECT

private slots:
    void closingAfterAFailedSaveAsksAndCanSaveElsewhere() {
        const QTemporaryDir folder;
        const QTemporaryDir elsewhere;
        Driver user("enemies", {}, folder.path());
        QVERIFY(QDir(folder.path()).mkdir("profile.json"));
        user.type("Sword", "77");
        Driver::withDialogs({Driver::pressing("Cancel")}, [&] { user.window->close(); });
        QVERIFY(user.window->isVisible());
        const auto chooseFolder = [&](QWidget& dialog) {
            auto* name = childOf<QLineEdit>(dialog, "fileNameEdit");
            name->setText(elsewhere.path());
            QTest::keyClick(name, Qt::Key_Return);
        };
        Driver::withDialogs({Driver::pressing("Save elsewhere\u2026"), chooseFolder, Driver::pressing("Close")},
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
        emit qApp->commitDataRequest(*childOf<QSessionManager>(*qApp));
        VERIFY_CONTAINS(contentsOf(folder.filePath("wallet.json")), "\"resources\": \"4900\"");
        QVERIFY(user.session.folder.lock()->isOwned());
        // The question shows that the flight is still on.
        Driver::withDialogs({Driver::pressing("Cancel")}, [&] { user.window->close(); });
    }

    void gamesThatWerePaidForPayOutAtTheEnd() {
        Driver user("wheel");
        user.press("Spin");
        QVERIFY(user.session.sharedWallet->won == arcade::Winnings());
        user.session.folder.close();
        QVERIFY(user.session.sharedWallet->won != arcade::Winnings());
    }
};

TOWER_SUITE(ShutdownTest)
#include "shutdown_test.moc"
