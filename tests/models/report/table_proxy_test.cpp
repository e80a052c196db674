#include "models/adventure/enemy_tables.h"
#include "models/report/table_proxy.h"
#include "models/report/writers.h"
#include "tests/support/suite.h"
#include "tests/support/tables.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>

class TableProxyTest : public QObject {
    Q_OBJECT

private slots:
    void itSortsByValueAndKeepsItsRows() {
        TableModel source;
        TableProxy& proxy = *new TableProxy(&source);
        const QAbstractItemModelTester tester(&proxy);
        source.setTable(sampleTable({{"a", num("9e400")}, {"b", Missing{}}, {"c", num("1e500")}, {"d", num("2M")}}),
                        NumberFormat());
        const auto names = [&] {
            QString order;
            for (int row = 0; row < proxy.rowCount(); ++row) {
                order += proxy.index(row, 0).data().toString();
            }
            return order;
        };
        const QPersistentModelIndex held = proxy.index(0, 1);
        proxy.sort(1, Qt::AscendingOrder);
        QCOMPARE(names(), "dacb");
        QCOMPARE(held.data().toString(), "9e400");
        QCOMPARE(written(proxy.shown(), OutputFormat::Csv), "name,cost\nd,2000000\na,9e400\nc,1e500\nb,\n");
        source.setTable(sampleTable({{"a", Number(1)}, {"b", Number(4)}, {"c", Number(3)}, {"d", Number(2)}}),
                        NumberFormat());
        QCOMPARE(names(), "adcb");
        QCOMPARE(held.row(), 0);
        proxy.sort(-1, Qt::AscendingOrder);
        QCOMPARE(names(), "abcd");
        source.setTable(adventure::enemiesTable(Rulebook::builtIn(), 0, 256, adventure::Player{5, 1, 9}),
                        NumberFormat());
        proxy.sort(7, Qt::DescendingOrder);
        QCOMPARE(proxy.rowCount(), 257);
        source.setTable({}, NumberFormat());
        QCOMPARE(proxy.columnCount(), 0);
    }

    void anUpdateThatKeepsTheOrderOnlyChangesData() {
        TableModel source;
        TableProxy& proxy = *new TableProxy(&source);
        source.setTable(sampleTable({{"a", Number(30)}, {"b", Number(10)}, {"c", Number(20)}}), NumberFormat());
        proxy.sort(1);
        QCOMPARE(proxy.tableRow(0), 1);
        const QSignalSpy resets(&proxy, &TableProxy::modelReset);
        const QSignalSpy layouts(&proxy, &TableProxy::layoutChanged);
        const QSignalSpy changes(&proxy, &TableProxy::dataChanged);
        source.setTable(sampleTable({{"a", Number(31)}, {"b", Number(11)}, {"c", Number(21)}}), NumberFormat());
        QCOMPARE(resets.count(), 0);
        QCOMPARE(layouts.count(), 0);
        QCOMPARE(changes.count(), 1);
    }

    void theSortingOutlastsNewRowsButNotNewColumns() {
        TableModel source;
        TableProxy& proxy = *new TableProxy(&source);
        const QAbstractItemModelTester tester(&proxy);
        source.setTable(sampleTable({}), NumberFormat());
        proxy.sort(1);
        const Table table = sampleTable({{"b", Number(2)}, {"a", Number(1)}});
        source.setTable(table, NumberFormat());
        QCOMPARE(proxy.tableRow(0), 1);
        source.setTable(table.withColumns({"cost", "name"}), NumberFormat());
        QCOMPARE(proxy.sortColumn(), -1);
        QCOMPARE(proxy.tableRow(0), 0);
    }

    void filteredRowsComeBackInTheirPlaces() {
        TableModel source;
        TableProxy& proxy = *new TableProxy(&source);
        const QAbstractItemModelTester tester(&proxy);
        source.setTable(sampleTable({{"a", Number(5)}, {"b", Number(5)}, {"c", Number(1)}}), NumberFormat());
        proxy.sort(1);
        proxy.setRowFilter([](int row) { return row != 0; });
        QCOMPARE(written(proxy.shown(), OutputFormat::Csv), "name,cost\nc,1\nb,5\n");
        QVERIFY(!proxy.indexOf(0, 0).isValid());
        proxy.setRowFilter({});
        QCOMPARE(written(proxy.shown(), OutputFormat::Csv), "name,cost\nc,1\na,5\nb,5\n");
    }
};

TOWER_SUITE(TableProxyTest)
#include "table_proxy_test.moc"
