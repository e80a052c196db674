#include "models/adventure/enemy_tables.h"
#include "models/report/table_model.h"
#include "models/report/writers.h"
#include "tests/support/suite.h"
#include "tests/support/tables.h"

#include <QAbstractItemModelTester>

class TableModelTest : public QObject {
    Q_OBJECT

private slots:
    void theModelSortsByValueAndKeepsItsRows() {
        TableModel model;
        const QAbstractItemModelTester tester(&model);
        model.setTable(sampleTable({{"a", num("9e400")}, {"b", Missing{}}, {"c", num("1e500")}, {"d", num("2M")}}),
                       NumberFormat());
        const auto names = [&] {
            QString order;
            for (int row = 0; row < model.rowCount(); ++row) {
                order += model.index(row, 0).data().toString();
            }
            return order;
        };
        const QPersistentModelIndex held = model.index(0, 1);
        model.sort(1, Qt::AscendingOrder);
        QCOMPARE(names(), "dacb");
        QCOMPARE(held.data().toString(), "9e400");
        QCOMPARE(written(model.shown(), OutputFormat::Csv), "name,cost\nd,2000000\na,9e400\nc,1e500\nb,\n");
        model.setTable(sampleTable({{"a", Number(1)}, {"b", Number(4)}, {"c", Number(3)}, {"d", Number(2)}}),
                       NumberFormat());
        QCOMPARE(names(), "adcb");
        QCOMPARE(held.row(), 0);
        model.sort(-1, Qt::AscendingOrder);
        QCOMPARE(names(), "abcd");
        model.setTable(adventure::enemiesTable(Rulebook::builtIn(), 0, 256, adventure::Player{5, 1, 9}),
                       NumberFormat());
        model.sort(7, Qt::DescendingOrder);
        QCOMPARE(model.rowCount(), 257);
        model.setTable({}, NumberFormat());
        QCOMPARE(model.columnCount(), 0);
    }
};

TOWER_SUITE(TableModelTest)
#include "table_model_test.moc"
