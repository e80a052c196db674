#include "models/report/table_model.h"
#include "tests/support/suite.h"
#include "tests/support/tables.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>

class TableModelTest : public QObject {
    Q_OBJECT

private slots:
    void editsAreAnnouncedOnlyWhereTheyAreAllowed() {
        TableModel model;
        const QAbstractItemModelTester tester(&model);
        const QSignalSpy edits(&model, &TableModel::edited);
        Table table = sampleTable({{"a", Number(1)}, {"b", false}});
        table.columns.back().isEditable = true;
        model.setTable(table, NumberFormat());
        QVERIFY(!model.setData(model.index(0, 1), "2", Qt::EditRole));
        model.setEditable(true);
        QVERIFY(!model.setData(model.index(0, 0), "c", Qt::EditRole));
        QVERIFY(!model.setData(model.index(0, 1), "1", Qt::EditRole));
        QVERIFY(!model.setData(model.index(1, 1), "true", Qt::EditRole));
        QVERIFY(!model.setData(model.index(1, 1), Qt::Unchecked, Qt::CheckStateRole));
        QVERIFY(model.setData(model.index(0, 1), "2", Qt::EditRole));
        QVERIFY(model.setData(model.index(1, 1), Qt::Checked, Qt::CheckStateRole));
        QCOMPARE(edits.mid(0), (QList<QVariantList>{{0, 1, "2"}, {1, 1, "true"}}));
        QCOMPARE(model.index(0, 1).data().toString(), "1");
        QVERIFY(!model.index(0, 1).data(Qt::CheckStateRole).isValid());
    }
};

TOWER_SUITE(TableModelTest)
#include "table_model_test.moc"
