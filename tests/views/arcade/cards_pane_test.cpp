#include "tests/support/window.h"
#include "views/arcade/card_table.h"

#include <QAccessible>

#include <bit>

namespace tower::arcade {

class CardsPaneTest : public QObject {
    Q_OBJECT

    static CardTable* tableOf(const Driver& user, int category) { return user.all<CardTable>().at(category); }

    static QPoint centreOf(const CardTable* table, int row, int column) {
        return table->visualRect(table->model()->index(row, column)).center();
    }

    static void click(const Driver& user, int category, int row, int column) {
        QCoreApplication::processEvents();
        const CardTable* table = tableOf(user, category);
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {}, centreOf(table, row, column));
    }

private slots:
    void aScreenReaderFindsEachCardWithItsState() {
        const Driver user("cards");
        const Card& first = compiled<ArcadeRules>(Rulebook::builtIn())->cards().front();
        QAccessibleInterface* table = QAccessible::queryAccessibleInterface(tableOf(user, 0));
        QCOMPARE(table->text(QAccessible::Name), first.category());
        const auto cell = [&] { return table->tableInterface()->cellAt(1, 1); };
        QCOMPARE(cell()->role(), QAccessible::Cell);
        QCOMPARE(cell()->text(QAccessible::Name), first.name() + ", Common");
        QVERIFY(!cell()->state().checked);
        click(user, 0, 1, 1);
        QVERIFY(cell()->state().checked);
        VERIFY_CONTAINS(cell()->text(QAccessible::Description), "owned");
    }

    void theTablesActAsOneControl() {
        const Driver user("cards");
        click(user, 0, 5, 3);
        QTest::keyClick(tableOf(user, 0), Qt::Key_Down);
        CardTable* second = tableOf(user, 1);
        QCOMPARE(user.window->focusWidget(), second);
        QCOMPARE(second->currentIndex(), second->model()->index(1, 3));
        QTest::keyClick(second, Qt::Key_Space, Qt::ControlModifier);
        QCOMPARE(second->model()->index(5, 3).data(Qt::CheckStateRole).toInt(), Qt::Checked);
        QTest::keyClick(second, Qt::Key_Space, Qt::ShiftModifier);
        QCOMPARE(second->model()->index(1, 6).data(Qt::CheckStateRole).toInt(), Qt::Checked);
        QTest::keyClick(second, Qt::Key_Backtab, Qt::ShiftModifier);
        QVERIFY(!qobject_cast<CardTable*>(user.window->focusWidget()));
        QTest::keyClick(user.window->focusWidget(), Qt::Key_Tab);
        QCOMPARE(user.window->focusWidget(), second);
    }

    void cardsAreTickedOffByMouseAndKeys() {
        Driver user("cards");
        click(user, 0, 1, 6);
        for (int card = 1; card < 5; ++card) {
            QTest::keyClick(tableOf(user, 0), Qt::Key_Down);
            QTest::keyClick(tableOf(user, 0), Qt::Key_Space);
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
        const auto marks = [&] {
            int count = 0;
            for (const qint64 tiers : user.session.profiles.open().cards.owned.tiers) {
                count += std::popcount(quint64(tiers));
            }
            return count;
        };
        QWidget* viewport = tableOf(user, 0)->viewport();
        QTest::mousePress(viewport, Qt::LeftButton, {}, centreOf(tableOf(user, 0), 1, 1));
        QTest::mouseMove(viewport, centreOf(tableOf(user, 0), 1, 4));
        QTest::mouseRelease(viewport, Qt::LeftButton);
        QCOMPARE(marks(), 4);
        click(user, 1, 2, CardModel::nameColumn);
        QCOMPARE(marks(), 4 + 6);
        click(user, 0, CardModel::headingRow, 1);
        QCOMPARE(marks(), 4 + 6 + 4);
        click(user, 2, CardModel::headingRow, CardModel::nameColumn);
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
