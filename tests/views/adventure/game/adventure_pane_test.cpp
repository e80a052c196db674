#include "models/adventure/game/walking.h"
#include "models/profile/starting_points.h"
#include "tests/support/adventure_window.h"
#include "tests/support/calc.h"
#include "tests/support/window.h"
#include "views/adventure/game/board_panel.h"

#include <QClipboard>
#include <QDialog>
#include <QPlainTextEdit>

namespace tower::adventure {

class AdventurePaneTest : public QObject {
    Q_OBJECT

    using Activity = GameController::Activity;

    static QString logOf(const Driver& user) { return user.the<QPlainTextEdit>()->toPlainText(); }

    static void keys(const Driver& user, const QString& letters) {
        QTest::keyClicks(user.the<BoardView>(), QString(letters).replace('.', ' '));
    }

    static void keyAndWait(const Driver& user, const QString& letter) {
        keys(user, letter);
        QVERIFY(QTest::qWaitFor([&] { return gameOf(user).activity() == Activity::Idle; }, 20000));
    }

private slots:
    void aRunIsPlayedWithKeysSavedAndResumed() {
        const QTemporaryDir folder;
        GameState left;
        arcade::Wallet won;
        {
            Driver user("adventure", "run", folder.path());
            const GameState& state = gameOf(user).state();
            Bot bot;
            while (state.stats.furthest < 6 || state.stats.tokens == 0) {
                keys(user, movesText({bot.next(*gameOf(user).game().rules, state).value()}));
            }
            VERIFY_CONTAINS(logOf(user), "You find ");
            QCOMPARE(user.session.sharedWallet->tokens, Number(state.stats.tokens));
            QCOMPARE(user.session.sharedWallet->bestDistance, state.stats.furthest);
            QVERIFY(user.session.profiles.open() == withExample({}, Example::Middle));
            Driver::withFile(folder.filePath("replay.json"), [&] { user.press("Save replay"); });
            QCOMPARE(calcJson("replay --run \"" + folder.filePath("replay.json") + '"').summary["turns"],
                     state.stats.turns);
            left = state;
            won = user.session.sharedWallet.get();
        }
        const Driver user("adventure", "run", folder.path());
        QVERIFY(gameOf(user).state() == left);
        QVERIFY(user.session.sharedWallet.get() == won);
        user.open("maze");
        Driver::withFile(folder.filePath("replay.json"), [&] { user.pick("Quick start", "Open a replay"); });
        QVERIFY(gameOf(user).state() == left);
        keys(user, "u");
        QCOMPARE(gameOf(user).state().stats.turns, left.stats.turns - 1);
    }

    void aDamagedRunIsReportedAndKept() {
        const QTemporaryDir folder;
        writtenTo(folder.filePath("adventure.json"), json("{\n'format': 1,\n'seed': }"));
        const Driver user("adventure", "run", folder.path());
        VERIFY_CONTAINS(user.labels(), "line 3");
        QVERIFY(QFile::exists(folder.filePath("adventure.unreadable.json")));
        QVERIFY(gameOf(user).state().isAlive());
    }

    void oneKeyWaitsForAnEnemyAndOneWalksToAChest() {
        Driver user("maze");
        user.pick("Quick start", "Distance 5,");
        const GameState& state = gameOf(user).state();
        QCOMPARE(state.distance, 5);
        QCOMPARE(state.hero.sword, 7);
        keyAndWait(user, "f");
        QVERIFY(adjacentEnemy(state));
        QCOMPARE(state.stats.kills, 0);
        while (!state.enemies.empty()) {
            keyAndWait(user, "f");
        }
        const GameState before = state;
        keyAndWait(user, "e");
        QCOMPARE(state.stats.chests, 1);
        keys(user, "u");
        QVERIFY(state == before);
        QVERIFY(user.session.sharedWallet->won == arcade::Winnings());
        keys(user, "r");
        QCOMPARE(state.stats.chests, 1);
        user.press("Undo");
        keys(user, "h");
        VERIFY_CONTAINS(user.the<BoardView>()->notice(), "Open the marked chest");
    }

    void aDeadlyDoorTakesASecondPushAndDeathASummary() {
        Driver user("maze");
        user.press("More");
        user.type("Hearts", "1");
        user.type("Sword", "17");
        user.type("Armor", "15");
        user.type("Room x", "142");
        const GameState& state = gameOf(user).state();
        const QString outward = movesText({moveToward(gameOf(user).game().rules->sideFacingStart(state.place))});
        keys(user, outward);
        QCOMPARE(state.distance, 42);
        VERIFY_CONTAINS(user.labels(), "That room would cost 7 hearts, and you have 1");
        keys(user, outward);
        QCOMPARE(state.distance, 41);
        keys(user, QString(200, '.'));
        QVERIFY(!state.isAlive());
        QTest::keyClick(user.the<BoardView>(), Qt::Key_Return);
        QVERIFY(state.isAlive());
        QCOMPARE(state.distance, 41);
    }

    void keysCanBeRebound() {
        Driver user("maze");
        const auto rebindBomb = [&](QWidget& dialog) {
            auto* button = user.the<QAbstractButton>("Place a bomb, key 1");
            QTest::mouseClick(button, Qt::LeftButton);
            QTest::keyClick(button, Qt::Key_B);
            dialog.close();
        };
        Driver::withDialogs({rebindBomb}, [&] { user.press("Keys"); });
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
        QTRY_VERIFY(game.state().stats.tokens > 0);
        user.shortcut(Qt::Key_1);
        QCOMPARE(game.activity(), Activity::Idle);
        QCOMPARE(user.session.sharedWallet->bestDistance, 0);
        QVERIFY(user.session.sharedWallet->won == arcade::Winnings());
        user.open("adventure");
        Driver::withDialogs({Driver::pressing("End the run")}, [&] { user.press("New game"); });
        user.choose("History");
        QCOMPARE(user.cell(0, "player"), "The bot");
    }

    void autoplayAsksBeforeItTakesOverARun() {
        const Driver user("adventure", "run");
        keys(user, ".");
        Driver::withDialogs({Driver::pressing("Cancel")}, [&] { user.press("Autoplay"); });
        QCOMPARE(gameOf(user).activity(), Activity::Idle);
        Driver::withDialogs({Driver::pressing("Hand it over")}, [&] { user.press("Autoplay"); });
        QCOMPARE(gameOf(user).activity(), Activity::Autoplay);
    }

    void cheatsAreBoughtWithTokensFromPlay() {
        Driver user("adventure", "run");
        arcade::Wallet wallet;
        wallet.tokens = 105;
        user.session.sharedWallet.set(wallet);
        user.choose("Shop");
        QVERIFY(user.all<TableView>().isEmpty());
        user.press("Buy Hearts +1");
        user.press("Buy Loot Table");
        QCOMPARE(user.cell(0, "name"), "Tokens");
        QVERIFY(!user.the<QAbstractButton>("Buy Hearts +1")->isEnabled());
        user.choose("Run");
        QCOMPARE(gameOf(user).state().hero.hearts, 4);
    }

    void deathLeadsToPracticeTheSameSeedAndTheRecords() {
        const QTemporaryDir folder;
        {
            Driver user("adventure", "run", folder.path());
            const auto typeSeed = [](QWidget& dialog) {
                childOf<QLineEdit>(dialog)->setText("12 345");
                Driver::pressing("New game")(dialog);
            };
            Driver::withDialogs({typeSeed}, [&] { user.press("Seed"); });
            const GameState& state = gameOf(user).state();
            QVERIFY(state.world == (World{12345, Generator::Second}));
            keys(user, movesText(movesTo(state, state.room.door(Direction::Up))) + "w" + QString(200, '.'));
            VERIFY_CONTAINS(logOf(user), "An enemy hits you for 1 damage. (3×)");
            QTRY_VERIFY(user.labels().contains("An enemy hit you for 1 damage, when you had 1 heart left."));
            VERIFY_CONTAINS(user.labels(), "Had you waited in the doorway and struck first");
            user.press("Practise this room");
            const GameState& again = gameOf(user).state();
            QVERIFY(again.place == state.place);
            QCOMPARE(again.hero.hearts, 3);
            QCOMPARE(again.enemies.size(), 3);
            user.open("adventure");
            user.press("Same seed again");
            QVERIFY(state.isAlive());
            QCOMPARE(state.world.seed, 12345);
            QCOMPARE(state.distance, 0);
            user.press("New game");
        }
        const Driver user("adventure", "history", folder.path());
        QCOMPARE(user.the<TableView>()->model()->rowCount(), 1);
        QCOMPARE(user.cell(0, "furthest") + ' ' + user.cell(0, "end"), "1 An enemy");
        user.press("Copy the seed");
        QCOMPARE(QGuiApplication::clipboard()->text(), "12345");
        user.press("Play this seed again");
        QCOMPARE(gameOf(user).state().world.seed, 12345);
    }
};

TOWER_SUITE(AdventurePaneTest)

} // namespace tower::adventure

#include "adventure_pane_test.moc"
