#include "models/adventure/game/turn.h"
#include "models/adventure/game/walking.h"
#include "tests/support/calc.h"
#include "tests/support/window.h"
#include "views/adventure/game/game_view.h"
#include "views/adventure/maze/world_map.h"

#include <QDialog>
#include <QPlainTextEdit>
#include <QSlider>

class AdventureTest : public QObject {
    Q_OBJECT

    using Activity = GameController::Activity;

    static GameController& gameOf(const Driver& user) { return user.the<GameView>()->controller(); }
    static QString logOf(const Driver& user) { return user.the<QPlainTextEdit>()->toPlainText(); }

    static void keys(const Driver& user, const QString& letters) {
        QTest::keyClicks(user.the<BoardView>(), QString(letters).replace('.', ' '));
    }

    static void keyAndWait(const Driver& user, const QString& letter) {
        keys(user, letter);
        QVERIFY(QTest::qWaitFor([&] { return gameOf(user).activity() == Activity::Idle; }, 20000));
    }

    static void playRoom(const Driver& user, const QByteArray& room) {
        const QTemporaryDir folder;
        Driver::withFile(writtenTo(folder.filePath("room.txt"), room), [&] { user.press("Play a room file"); });
    }

private slots:
    void aRunIsPlayedWithKeysSavedAndResumed() {
        const QTemporaryDir folder;
        GameState left;
        Wallet won;
        {
            Driver user("adventure", "run", folder.path());
            const GameState& state = gameOf(user).state();
            Bot bot;
            while (state.stats.furthest < 6 || state.stats.tokens == 0) {
                keys(user, movesText({bot.next(*gameOf(user).game().rules, state).value()}));
            }
            VERIFY_CONTAINS(logOf(user), "You find ");
            QCOMPARE(user.session.purse->tokens, Number(state.stats.tokens));
            QCOMPARE(user.session.purse->bestDistance, state.stats.furthest);
            QVERIFY(user.session.profiles.open() == Profile());
            Driver::withFile(folder.filePath("replay.json"), [&] { user.press("Replay"); });
            QCOMPARE(calcJson("replay --run \"" + folder.filePath("replay.json") + '"').summary["turns"],
                     state.stats.turns);
            left = state;
            won = user.session.purse.get();
        }
        const Driver user("adventure", "run", folder.path());
        QVERIFY(gameOf(user).state() == left && user.session.purse.get() == won);
        user.choose("Practice");
        Driver::withFile(folder.filePath("replay.json"), [&] { user.press("Open a replay"); });
        QVERIFY(gameOf(user).state() == left);
        keys(user, "u");
        QCOMPARE(gameOf(user).state().stats.turns, left.stats.turns - 1);
    }

    void aDamagedRunIsReportedAndKept() {
        const QTemporaryDir folder;
        writtenTo(folder.filePath("adventure.json"), json("{\n'format': 1,\n'seed': }"));
        const Driver user("adventure", "run", folder.path());
        VERIFY_CONTAINS(user.labels(), "line 3");
        QVERIFY(QFile::exists(folder.filePath("adventure.unreadable.json")) && gameOf(user).state().isAlive());
    }

    void oneKeyWaitsForAnEnemyAndOneWalksToAChest() {
        Driver user("adventure", "practice");
        user.pick("Quick start", "Distance 5,");
        const GameState& state = gameOf(user).state();
        QVERIFY(state.distance == 5 && state.hero.sword == 7);
        keyAndWait(user, "f");
        QVERIFY(adjacentEnemy(state) && state.stats.kills == 0);
        while (!state.enemies.empty()) {
            keyAndWait(user, "f");
        }
        const GameState before = state;
        keyAndWait(user, "e");
        QCOMPARE(state.stats.chests, 1);
        keys(user, "u");
        QVERIFY(state == before && user.session.purse->won == Winnings());
    }

    void aClickWalksUntilAnEnemyIsCloseAndAHeldKeyRepeats() {
        Driver user("maze");
        playRoom(user, "@.............E\n");
        auto* board = user.the<BoardView>();
        QTest::mouseClick(board, Qt::LeftButton, {},
                          board->geometryOfRoom().tileAt(Spot::at(12, 0)).center().toPoint());
        QTRY_COMPARE(gameOf(user).activity(), Activity::Idle);
        QCOMPARE(gameOf(user).state().at.x(), 6);
        QTest::keyPress(board, Qt::Key_Left);
        QTRY_VERIFY(gameOf(user).state().at.x() <= 3);
        QTest::keyRelease(board, Qt::Key_Left);
        QCOMPARE(gameOf(user).activity(), Activity::Idle);
        QTRY_VERIFY(!board->isAnimating());
    }

    void aDeadlyDoorTakesASecondPushAndDeathASummary() {
        Driver user("adventure", "practice");
        user.type("Hearts", "1");
        const GameState& state = gameOf(user).state();
        const QString outward = movesText({moveToward(gameOf(user).game().rules->sideFacingStart(state.place))});
        keys(user, outward);
        QCOMPARE(state.distance, 42);
        VERIFY_CONTAINS(logOf(user), "That room would cost 7 hearts, and you have 1");
        keys(user, outward);
        QCOMPARE(state.distance, 41);
        keys(user, QString(200, '.'));
        VERIFY_CONTAINS(logOf(user), "You have no hearts left");
        QTest::keyClick(user.the<BoardView>(), Qt::Key_Return);
        QVERIFY(state.isAlive() && state.distance == 42);
    }

    void keysCanBeRebound() {
        Driver user("adventure", "practice");
        QTimer::singleShot(0, [&] {
            auto* button = user.the<QAbstractButton>("Place a bomb, key 1");
            QTest::mouseClick(button, Qt::LeftButton);
            QTest::keyClick(button, Qt::Key_B);
            QApplication::activeModalWidget()->close();
        });
        user.press("Keys");
        keys(user, "q");
        QVERIFY(gameOf(user).state().bombs.empty());
        keys(user, "b");
        QCOMPARE(gameOf(user).state().bombs.size(), size_t(1));
    }

    void autoplayRunsOnlyWhileInView() {
        Driver user("adventure", "run");
        GameController& game = gameOf(user);
        user.choose("Max");
        user.press("Autoplay");
        QTRY_VERIFY(game.state().stats.furthest >= 2);
        user.shortcut(Qt::Key_1);
        QCOMPARE(game.activity(), Activity::Idle);
    }

    void cheatsAreBoughtWithTokensFromPlay() {
        Driver user("adventure", "run");
        Wallet wallet;
        wallet.tokens = 105;
        user.session.purse.set(wallet);
        user.choose("Cheats");
        QVERIFY(user.all<TableView>().isEmpty());
        user.press("Buy Hearts +1");
        user.press("Buy Loot Table");
        QCOMPARE(user.cell(0, "name"), "Tokens");
        QVERIFY(!user.the<QAbstractButton>("Buy Hearts +1")->isEnabled());
        user.choose("Run");
        QCOMPARE(gameOf(user).state().hero.hearts, 4);
    }

    void theMazeShowsExportsAndPlaysAnyRoom() {
        Driver user("maze");
        auto* map = user.the<WorldMap>();
        for (int zoom = 0; zoom < 3; ++zoom) {
            QTest::keyClick(map, Qt::Key_Plus);
        }
        QTest::mouseClick(map, Qt::LeftButton, {}, map->pixelOf({158.5, 103.5}).toPoint());
        QCOMPARE(user.the<QLineEdit>("Room x")->text() + ',' + user.the<QLineEdit>("Room y")->text(), "158,103");
        user.type("Room x", "130");
        user.type("Room y", "127");
        QCOMPARE(user.exported("Room as text"), contentsOf(TOWER_TEST_DATA "/room-1-130-127.txt"));
        const QByteArray plain = user.exported("Room as PNG");
        user.press("Dead ends");
        QVERIFY(!QImage::fromData(plain).isNull() && user.exported("Room as PNG") != plain);
        QTest::keyClick(user.the<QSlider>(), Qt::Key_Home);
        QTest::keyClick(user.the<QSlider>(), Qt::Key_Right);
        VERIFY_CONTAINS(user.labels(), "The backtracker breaks through");
        user.press("Play from here");
        QVERIFY(gameOf(user).state().place == QPoint(130, 127) && gameOf(user).state().hero.sword == 39);
    }
};

TOWER_SUITE(AdventureTest)
#include "adventure_test.moc"
