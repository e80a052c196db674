#include "tests/support/window.h"
#include "views/arcade/card_grid.h"

#include <bit>

namespace tower::arcade {

class CardsPaneTest : public QObject {
    Q_OBJECT

private slots:
    void cardsAreTickedOffByMouseAndKeys() {
        Driver user("cards");
        auto* grid = user.the<CardGrid>();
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
        auto* grid = user.the<CardGrid>();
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
};

TOWER_SUITE(CardsPaneTest)

} // namespace tower::arcade

#include "cards_pane_test.moc"
