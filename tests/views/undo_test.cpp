#include "tests/support/window.h"
#include "views/adventure/game/game_view.h"

class UndoTest : public QObject {
    Q_OBJECT

private slots:
    void eachPaneUndoesItsOwnEdits() {
        const Driver user("enemies");
        const Profile& profile = user.session.profiles.open();
        user.type("Sword", "50");
        user.open("maze");
        user.type("Seed", "7");
        user.open("neutral");
        user.shortcut(Qt::Key_Z);
        QVERIFY(profile.adventure.player.sword == 50 && profile.maze.seed == 7);
        user.open("enemies");
        user.shortcut(Qt::Key_Z);
        QVERIFY(profile.adventure.player.sword == 39 && profile.maze.seed == 7);
    }

    void practiceUndoesItsMovesAndFields() {
        const Driver user("enemies");
        user.type("Sword", "50");
        user.open("adventure");
        user.choose("Practice");
        const adventure::GameState& state = user.the<adventure::GameView>()->controller().state();
        user.shortcut(Qt::Key_Z);
        QCOMPARE(user.session.layout->pane, "adventure");
        QCOMPARE(user.session.profiles.open().adventure.player.sword, 50);

        const adventure::GameState entered = state;
        QTest::keyClicks(user.the<adventure::BoardView>(), "  ");
        const adventure::GameState waited = state;
        user.shortcut(Qt::Key_Z);
        user.shortcut(Qt::Key_Z);
        QVERIFY(state == entered);
        user.shortcut(Qt::Key_Y);
        user.shortcut(Qt::Key_Y);
        QVERIFY(state == waited && waited != entered);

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

TOWER_SUITE(UndoTest)
#include "undo_test.moc"
