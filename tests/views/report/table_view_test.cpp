#include "tests/support/calc.h"
#include "tests/support/window.h"

#include <QClipboard>
#include <QHeaderView>

class TableViewTest : public QObject {
    Q_OBJECT

private slots:
    void aSortedTableCopiesInItsOrder() {
        Driver user("neutral", "rates");
        auto* table = user.the<TableView>();
        QHeaderView* heading = table->horizontalHeader();
        QTest::mouseClick(heading->viewport(), Qt::LeftButton, {},
                          {heading->sectionViewportPosition(user.index(0, "level").column()) + 20, 20});
        QCOMPARE(user.cell(0, "name"), "Condenser");
        user.clickCell(0, "name");
        QTest::keyClick(table, Qt::Key_Right, Qt::ShiftModifier);
        QTest::keyClick(table, Qt::Key_Down, Qt::ShiftModifier);
        QTest::keyClick(table, Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QGuiApplication::clipboard()->text(), "Condenser\t103\nPurer\t150");
    }
};

TOWER_SUITE(TableViewTest)
#include "table_view_test.moc"
