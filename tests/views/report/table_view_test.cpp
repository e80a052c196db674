#include "tests/support/calc.h"
#include "tests/support/tables.h"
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

    void aColumnFitsItsWidestTextThoughAnotherHasMoreLetters() {
        const auto widthBeside = [](const QString& other) {
            TableView view;
            view.setTable(sampleTable({{other, true}, {QString(20, u'W'), false}}), NumberFormat());
            view.resize(120, 200);
            view.show();
            return view.columnWidth(0);
        };
        QCOMPARE(widthBeside(QString(24, u'i')), widthBeside("i"));
    }

    void aYesOrNoTogglesByClickAndKeyInASortedTable() {
        TableView view;
        Table table = sampleTable({{"a", true}, {"b", false}});
        table.columns.back().isEditable = true;
        view.setEditable(true);
        view.setTable(table, NumberFormat());
        view.horizontalHeader()->setSortIndicator(0, Qt::DescendingOrder);
        view.show();
        QStringList edits;
        connect(&view, &TableView::cellEdited, &view,
                [&](const CellEdit& edit) { edits += edit.row + '=' + edit.text; });
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.visualRect(view.model()->index(0, 1)).center());
        for (const Qt::Key key : {Qt::Key_Space, Qt::Key_Down, Qt::Key_Return, Qt::Key_Delete}) {
            QTest::keyClick(&view, key);
        }
        QCoreApplication::processEvents();
        QCOMPARE(edits.join(' '), "b=true b=true a=false a=false");
    }
};

TOWER_SUITE(TableViewTest)
#include "table_view_test.moc"
