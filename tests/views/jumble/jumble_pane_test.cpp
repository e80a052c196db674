#include "tests/support/window.h"
#include "views/jumble/jumble_board.h"
#include "views/state/background_job.h"

namespace tower::jumble {

class JumblePaneTest : public QObject {
    Q_OBJECT

private slots:
    void jumbleTakesTheWagerAndPaysItsRows() {
        Driver user("jumble");
        // Every tile a token, so that every paying row has five.
        user.session.rules.open(
            overriding("'jumble.tiles': [{'id': 'rock', 'weight': 0}, {'id': 'keys', 'weight': 0}, {'id': "
                       "'resources', 'weight': 0},"
                       "{'id': 'cards', 'weight': 0}, {'id': 'modules', 'weight': 0}], 'jumble.run_factor': 1"));
        user.session.sharedWallet.change(
            [](arcade::Wallet& wallet) { wallet.skills[arcade::Skill::ExtendedPossibilities] = true; });
        auto* board = user.the<JumbleBoard>();
        user.press("Play");
        QCOMPARE(user.session.sharedWallet->resources, Number(4900));
        for (int stop = 0; stop < 4; ++stop) {
            QTest::keyClick(board, Qt::Key_Space);
        }
        QTest::mouseClick(board, Qt::LeftButton);
        VERIFY_CONTAINS(user.labels(), "5 rows won");
        QCOMPARE(user.session.sharedWallet->tokens, Number(5 * 20));
        VERIFY_CONTAINS(user.labels(), "in 1 game: \u2212100 resources, +100 tokens");
        VERIFY_CONTAINS(user.labels(), "returns 0 resources and 100 tokens on average");
        QTRY_VERIFY(!board->isAnimating());
        user.press("Play");
        QVERIFY(board->isAnimating());
        user.shortcut(Qt::Key_1);
        QVERIFY(!board->isAnimating());
        const Number whileStaked = user.session.sharedWallet->resources;
        QVERIFY(user.window->close());
        QCOMPARE(user.session.sharedWallet->resources, whileStaked + 100);
    }

    void theTrainersAccuracyCarriesOverToTheSimulation() {
        Driver user("jumble", "train");
        auto* board = user.the<JumbleBoard>();
        do {
            QTest::keyClick(board, Qt::Key_Right);
        } while (board->game().nextIn(2) != 3);
        auto* speeds = user.the<QTabBar>("Speed");
        QTest::keyClick(speeds, Qt::Key_Right);
        QTest::keyClick(board, Qt::Key_Space);
        VERIFY_CONTAINS(user.labels(), "You hit 1 of 1");
        QCOMPARE(board->game().at(2, 0), 3);
        for (int stop = 1; stop < jumbleSide; ++stop) {
            user.choose("Step");
            QTest::keyClick(board, Qt::Key_Space);
        }
        VERIFY_CONTAINS(user.labels(), "Press again");
        QTest::keyClick(board, Qt::Key_Space);
        QVERIFY(!user.labels().contains("Press again"));
        user.press("Simulate with my accuracy");
        BackgroundJob::finishAll();
        VERIFY_CONTAINS(user.answers(), "Chance of five in a row: 100%");
        user.choose("No");
        BackgroundJob::finishAll();
        VERIFY_CONTAINS(user.answers(), "→ 100%");
        VERIFY_CONTAINS(user.answers(), "The wiki confirms aiming only for the top row");
        user.choose("1");
        BackgroundJob::finishAll();
        VERIFY_CONTAINS(user.answers(), "What aiming is worth: Nothing");
    }

    void theTrainerAndTheSimulationFollowEditedTiles() {
        Driver user("jumble", "train");
        user.choose("Simulate");
        user.session.rules.edit("Edit",
                                overriding("'jumble.tiles': [{'id': 'rock', 'name': 'Pebble', 'weight': 7}]"));
        QCOMPARE(user.the<QLineEdit>("Pebble")->text(), "7");
        user.choose("Train");
        QCOMPARE(user.the<QTabBar>("Target tile")->accessibleTabName(0), "Pebble");
        user.press("Use the built-in rules");
        QCOMPARE(user.the<QTabBar>("Target tile")->accessibleTabName(0), "Rock");
    }
};

TOWER_SUITE(JumblePaneTest)

} // namespace tower::jumble

#include "jumble_pane_test.moc"
