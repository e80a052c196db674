#include "tests/support/window.h"
#include "views/adventure/game/board_panel.h"

class UndoHistoryTest : public QObject {
    Q_OBJECT

private slots:
    void typingInOneFieldIsOneUndoStep() {
        Driver user("enemies");
        user.type("Sword", "43");
        user.type("Hearts", "50");
        user.shortcut(Qt::Key_Z);
        QVERIFY(user.session.profiles.open().adventure.player == (adventure::Player{43, 30, 20}));
        user.shortcut(Qt::Key_Z);
        QCOMPARE(user.the<QLineEdit>("Sword")->text(), "39");
        VERIFY_CONTAINS(user.answers(), "Safe up to distance 82");
        user.shortcut(Qt::Key_Y);

        VERIFY_CONTAINS(user.answers(), "Safe up to distance 93");
    }

    void eachPaneUndoesItsOwnEdits() {
        const Driver user("enemies");
        const Profile& profile = user.session.profiles.open();
        user.type("Sword", "50");
        user.open("maze");
        user.type("Seed", "7");
        user.open("neutral");
        user.shortcut(Qt::Key_Z);
        QCOMPARE(profile.adventure.player.sword, 50);
        QCOMPARE(profile.maze.seed, 7);
        user.open("enemies");
        user.shortcut(Qt::Key_Z);
        QCOMPARE(profile.adventure.player.sword, 39);
        QCOMPARE(profile.maze.seed, 7);
    }

    void anEditIsUndoneWhereverItsFieldIsInView() {
        const Driver user("enemies");
        const Profile& profile = user.session.profiles.open();
        user.type("Sword", "50");
        user.open("neutral");
        user.type("Essencer", "7");
        user.open("cheats");
        user.shortcut(Qt::Key_Z);
        QCOMPARE(profile.adventure.player.sword, 39);
        QCOMPARE(profile.neutral.state.levels[0], 7);

        Driver::withDialogs({Driver::pressing("Replace them")}, [&] { user.press("Start blank"); });
        user.open("prestige");
        user.shortcut(Qt::Key_Z);
        QCOMPARE(profile.neutral.state.levels[0], 7);
        QCOMPARE(profile.adventure.player.sword, 1);
        user.shortcut(Qt::Key_Z);
        QCOMPARE(profile.neutral.state.levels[0], 1200);
    }

    void practiceUndoesItsMovesAndFields() {
        const Driver user("enemies");
        user.type("Sword", "50");
        user.open("maze");
        const adventure::GameState& state = user.the<adventure::BoardPanel>()->controller().state();
        user.shortcut(Qt::Key_Z);
        QCOMPARE(user.session.layout->pane, "maze");
        QCOMPARE(user.session.profiles.open().adventure.player.sword, 50);

        const adventure::GameState entered = state;
        QTest::keyClicks(user.the<adventure::BoardView>(), "  ");
        const adventure::GameState waited = state;
        user.shortcut(Qt::Key_Z);
        user.shortcut(Qt::Key_Z);
        QVERIFY(state == entered);
        user.shortcut(Qt::Key_Y);
        user.shortcut(Qt::Key_Y);
        QVERIFY(state == waited);
        QVERIFY(waited != entered);

        user.press("More");
        user.type("Hearts", "9");
        user.shortcut(Qt::Key_Z);
        QVERIFY(state == entered);
    }

    void aRuleEditOutlastsASwitchOfProfile() {
        Driver user("rules");
        user.session.rules.edit("Edit", overriding("'adventure.enemy.count': '7'"));
        user.open("enemies");
        user.type("Sword", "50");
        user.trigger("Duplicate");
        QVERIFY(!user.session.history.canUndo());
        user.press("Use the built-in rules");
        user.shortcut(Qt::Key_Z);
        QCOMPARE(user.cell(83, "count"), "7");
        user.open("rules");
        user.session.history.undo();
        QVERIFY(user.session.rules.book() == Rulebook::builtIn());
    }
};

TOWER_SUITE(UndoHistoryTest)
#include "undo_history_test.moc"
