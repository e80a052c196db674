#include "tests/support/window.h"
#include "views/adventure/game/game_view.h"
#include "views/wiki/source_view.h"

#include <QClipboard>
#include <QDir>

class DataFolderTest : public QObject {
    Q_OBJECT

    static GameController& gameOf(const Driver& user) { return user.the<GameView>()->controller(); }

private slots:
    void onlyTheFirstWindowSavesWhicheverOpensAGameFirst() {
        const QTemporaryDir folder;
        GameState played;
        {
            Driver first("enemies", {}, folder.path());
            {
                Driver second("adventure", "run", folder.path());
                VERIFY_CONTAINS(second.labels(), "Another Tower Companion window is open");
                QTest::keyClicks(second.the<BoardView>(), "   ");
                second.session.purse.change([](Wallet& wallet) { wallet.tokens = 1'000'000; });
                second.open("space");
                second.press("Launch for 100 resources");
            }
            QVERIFY(QDir(folder.path()).entryList({"adventure*", "space*", "wallet*"}).isEmpty());
            first.open("adventure");
            QTest::keyClicks(first.the<BoardView>(), " ");
            played = gameOf(first).state();
        }
        const Driver again("adventure", "run", folder.path());
        QVERIFY(gameOf(again).state() == played && played.stats.turns == 1);
    }

    void aLockFromAnotherMachineCanBeTakenOver() {
        const QTemporaryDir folder;
        writtenTo(folder.filePath("profile.json.lock"), "4242\ntower-companion\nold-laptop\nabc\ndef\n");
        Driver user("enemies", {}, folder.path());
        VERIFY_CONTAINS(user.labels(), "old-laptop");
        user.type("Sword", "77");
        user.session.folder.saveNow();
        QVERIFY(!QFile::exists(folder.filePath("profile.json")));
        user.press("Take over");
        QVERIFY(!user.labels().contains("old-laptop"));
        VERIFY_CONTAINS(contentsOf(folder.filePath("profile.json")), "\"sword\": 77");
    }

    void gamesThatWerePaidForPayOutAtTheEnd() {
        Driver user("wheel");
        user.press("Spin");
        QVERIFY(user.session.purse->won == Winnings());
        user.session.folder.close();
        QVERIFY(user.session.purse->won != Winnings());
    }

    void anEditedPageOutlastsALogout() {
        const QTemporaryDir folder;
        {
            const Driver user("wiki", {}, folder.path());
            QGuiApplication::clipboard()->setText("My page");
            user.press("Paste");
            QTest::keyClicks(user.the<SourceView>(), "Hi ");
        }
        const Driver user("wiki", {}, folder.path());
        QCOMPARE(user.the<SourceView>()->source(), "Hi My page");
    }
};

TOWER_SUITE(DataFolderTest)
#include "data_folder_test.moc"
