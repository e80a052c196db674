#include "tests/support/window.h"
#include "views/arcade/card_grid.h"
#include "views/jumble/jumble_board.h"
#include "views/state/background_job.h"
#include "views/wheel/wheel_view.h"

#include <bit>

class MinigamesTest : public QObject {
    Q_OBJECT

private slots:
    void jumbleTakesTheWagerAndPaysItsRows() {
        Driver user("jumble");
        // Every tile a token, so that every paying row has five.
        user.session.rules.open(
            overriding("'jumble.tiles': [{'id': 'rock', 'weight': 0}, {'id': 'keys', 'weight': 0}, {'id': "
                       "'resources', 'weight': 0},"
                       "{'id': 'cards', 'weight': 0}, {'id': 'modules', 'weight': 0}], 'jumble.run_factor': 1"));
        user.press("Extended Possibilities");
        auto* board = user.the<jumble::JumbleBoard>();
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

    void aWagerAboveTheWalletCostsNothing() {
        for (const auto& [pane, button] : {std::pair("jumble", "Play"), std::pair("wheel", "Spin")}) {
            Driver user(pane);
            const arcade::Wallet before = user.session.sharedWallet.get();
            user.type("Wager", "6000");
            user.press(button);
            VERIFY_CONTAINS(user.labels(), "more than your 5000 resources");
            QVERIFY(user.session.sharedWallet.get() == before);
            user.type("Wager", "1 200 ");
            QVERIFY(!user.labels().contains("more than your"));
            QTRY_COMPARE(user.session.sharedWallet->resources, Number(3800));
        }
    }

    void theTrainersAccuracyCarriesOverToTheSimulation() {
        Driver user("jumble", "train");
        auto* board = user.the<jumble::JumbleBoard>();
        do {
            QTest::keyClick(board, Qt::Key_Right);
        } while (board->game().nextIn(2) != 3);
        auto* speeds = user.the<QTabBar>("Speed");
        QTest::keyClick(speeds, Qt::Key_Right);
        QTest::keyClick(board, Qt::Key_Space);
        VERIFY_CONTAINS(user.labels(), "You hit 1 of 1");
        QCOMPARE(board->game().at(2, 0), 3);
        for (int stop = 1; stop < jumble::jumbleSide; ++stop) {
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

    void theSegmentUnderThePointerIsPaid() {
        Driver user("wheel");
        auto* wheel = user.the<wheel::WheelView>();
        for (int spin = 0; spin < 12; ++spin) {
            const arcade::Winnings before = user.session.sharedWallet->won;
            QTest::keyClick(wheel, Qt::Key_Space);
            QVERIFY(wheel->isSpinning() && user.session.sharedWallet->won == before);
            if (spin == 0) {
                QTRY_VERIFY_WITH_TIMEOUT(!wheel->isSpinning(), 20000);
            } else {
                QTest::mouseClick(wheel, Qt::LeftButton);
            }
            const arcade::Prize shown =
                rowOf(wheel->wheel().segments(), wheel->wheel().segmentAt(wheel->angle())).prize;
            QCOMPARE(user.session.sharedWallet->won.total(shown.kind) - before.total(shown.kind), shown.amount);
        }
        QVERIFY(!user.the<QAbstractButton>("Refresh")->isEnabled());
        user.press("Fate Forging");
        user.press("Refresh");
        QVERIFY(user.session.sharedWallet->wheelSeed != 0);
    }

    void cardsAreTickedOffByMouseAndKeys() {
        Driver user("cards");
        auto* grid = user.the<arcade::CardGrid>();
        QTest::mouseClick(grid, Qt::LeftButton, {}, grid->markArea(0, 5).center().toPoint());
        for (int card = 1; card < 5; ++card) {
            QTest::keyClick(grid, Qt::Key_Down);
            QTest::keyClick(grid, Qt::Key_Space);
        }
        VERIFY_CONTAINS(user.answers(), "13 of 288");
        user.shortcut(Qt::Key_Z);
        user.choose("What to hunt");
        user.choose("Jumble");
        QCOMPARE(user.cell(0, "game") + ' ' + user.cell(0, "tier"), "Jumble Common");
        user.choose("Won here");
        VERIFY_CONTAINS(user.answers(), "Cards owned: 0 of 270");
    }

    void manyCardsAreFilledInOneUndoStep() {
        const Driver user("cards");
        auto* grid = user.the<arcade::CardGrid>();
        const auto marks = [&] {
            int count = 0;
            for (const qint64 tiers : user.session.profiles.open().cards.owned.tiers) {
                count += std::popcount(quint64(tiers));
            }
            return count;
        };
        const auto click = [&](const QRectF& area) {
            QTest::mouseClick(grid, Qt::LeftButton, {}, area.center().toPoint());
        };
        QTest::mousePress(grid, Qt::LeftButton, {}, grid->markArea(0, 0).center().toPoint());
        QTest::mouseMove(grid, grid->markArea(0, 3).center().toPoint());
        QTest::mouseRelease(grid, Qt::LeftButton);
        QCOMPARE(marks(), 4);
        click(grid->nameArea(6));
        QCOMPARE(marks(), 4 + 6);
        click(grid->headingArea(0, 0));
        QCOMPARE(marks(), 4 + 6 + 4);
        click(grid->headingArea(2, -1));
        VERIFY_CONTAINS(user.answers(), "33 of 288");
        for (const int left : {14, 10, 4, 0}) {
            user.shortcut(Qt::Key_Z);
            QCOMPARE(marks(), left);
        }
    }

    void theArcadeShowsTheBuilding() {
        Driver user("arcade");
        VERIFY_CONTAINS(user.answers(), "conversion rate: 25K");
        user.choose("Exotic skills");
        QCOMPARE(user.cell(2, "name") + user.cell(2, "price"), "Charged Tokens50");
        user.choose("Tiers of the building");
        QCOMPARE(user.cell(3, "name"), "Perfect Space");
    }
};

TOWER_SUITE(MinigamesTest)
#include "minigames_test.moc"
