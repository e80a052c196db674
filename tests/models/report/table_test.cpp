#include "tests/support/suite.h"
#include "tests/support/tables.h"

class TableTest : public QObject {
    Q_OBJECT

private slots:
    void aPartOfATableKeepsWhatItsColumnsAre() {
        Table table = sampleTable({{"a", Number(1)}, {"b", Number(2)}, {"c", Number(3)}});
        Column& cost = table.columns.back();
        cost.changesEveryRow = cost.isEditable = cost.isPersonal = true;
        cost.ratings = {Rating::Better, Rating::None, Rating::Worse};
        const Column kept = table.picked({2, 0}, {1}).columns.front();
        QVERIFY(kept.changesEveryRow);
        QVERIFY(kept.isEditable);
        QVERIFY(kept.isPersonal);
        QVERIFY(kept.ratings == (std::vector{Rating::Worse, Rating::Better}));
        QCOMPARE(table.withColumns({"name", "cost"}).thinned(1, true).rowCount, 1);
        QCOMPARE(table.indexOf("cost"), 1);
        QVERIFY_THROWS_EXCEPTION(std::out_of_range, table.indexOf("price"));
    }
};

TOWER_SUITE(TableTest)
#include "table_test.moc"
