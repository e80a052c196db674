#include "models/fit/fit_report.h"
#include "models/fit/observation_table.h"
#include "tests/support/suite.h"

namespace tower::fit {

class ObservationTableTest : public QObject {
    Q_OBJECT

    static QString pairsIn(const QString& text, const ColumnChoice& choice = {}) {
        QString pairs;
        const QString problem =
            refusal([&] { pairs = joinedObservations(readObservedTable(text, DecimalMark::Point, choice).rows); });
        return pairs.isEmpty() ? problem : pairs;
    }

    static FitResult fittedFile(const QString& name) {
        const QString text = contentsOf(TOWER_TEST_DATA "/fit/" + name + ".tsv");
        return fitOf(Rulebook::builtIn(), withObservations({}, readObservedTable(text, DecimalMark::Point)),
                     DecimalMark::Point, {});
    }

private slots:
    void everySpellingOfATableGivesTheSame_data() {
        QTest::addColumn<QString>("text");
        for (const char* text :
             {"Level\tCost\n0\t100\n3\t1,652\n", "Prices\n\nLevel,Cost\n0,100\n3,\"1,652\"\n",
              "Stufe;Preis\n0;100\n3;1.652\n", "0=100, 3=1652", "0 100\n3 1,652",
              "{|\n! Level !! Cost\n|-\n| 0 || '''100''' tokens\n|-\n| 3 || 1,652\n|}",
              "| Level | Cost |\n|--|--|\n| 0 | 100 |\n| 3 | 1,652 |\n", "Level\t0\t3\t4\nCost\t100\t1652\t\n",
              "0,100\n3,1652\n", "Cost\tLevel\n100\t0\n1652\t3",
              "# Exported: 2026\n# Game: 1.0\nLevel,Cost\n0,100\n3,1652\n",
              "Level\tCost\nLv. 0\t$100\nLevel 3\t$1,652\n", "Tier\tCost\nT0\t100 €\nT3 (max)\t1,652 €\n",
              "Level\tCost\tLevel\tCost\n0\t100\t3\t1652\n",
              "Name\tLevel\tTier 1 cost\tTier 2 cost\nWood\t0\t100\t7\nMk 2\t3\t1652\t9\n",
              "Level\tLv 0\tLv 3\tLv 4\nCost\t100 gold\t1652 gold\tMAX\nTime\t1\t2\t3\n",
              "Level\t0\t1\t2\nCost\t100\t\t\nLevel\t3\t4\t5\nCost\t1652\t?\t-\n",
              "Level\tCost\nBase\t5 coins\n0\t100 coins\n3\t1652 coins\nTotal\t1,757 coins\n"}) {
            QTest::newRow(text) << text;
        }
    }

    void everySpellingOfATableGivesTheSame() {
        QFETCH(QString, text);
        QCOMPARE(pairsIn(text), "0\t100\n3\t1652\n");
    }

    void aFigureKeepsItsPrecision() {
        QCOMPARE(pairsIn("0\t1.250\n1\t2.5"), "0\t1.250e0\n1\t2.5\n");
        QCOMPARE(pairsIn("Level\tCost\n1\t1.50 Million gold\n2\t2 sextillion gold\n3\t4 M gold"),
                 "1\t1.50e6\n2\t2e21\n3\t4 M\n");
    }

    void whatWouldBeMisreadIsRefused() {
        VERIFY_CONTAINS(pairsIn("a\tb\n1\t2\n3\t4-5\n4\t5"), "line 3: \"4-5\" is not a number");
        VERIFY_CONTAINS(pairsIn("a\tb\n1\t30 s\n2\t2 min\n"), "different units");
        VERIFY_CONTAINS(pairsIn("a\tb\n1\t500\n2\t1.5 zillion\n"), "different units");
        VERIFY_CONTAINS(pairsIn("a\tb\n1\tx\n2\ty\n"), "This table has 1");
    }

    void columnsAreNamedAndCanBeChosen() {
        const QString text = "Level\tCost\tTotal cost\n1\t10\t10\n2\t30\t40\n";
        const ColumnChoice used = readObservedTable(text, DecimalMark::Point).used;
        QCOMPARE(used.input + '/' + used.value, "Level/Cost");
        QCOMPARE(pairsIn(text, {{}, "total COST"}), "1\t10\n2\t40\n");
        QCOMPARE(pairsIn(text, {"Cost"}), "10\t10\n30\t40\n");
        QCOMPARE(pairsIn(text, {"3", "1"}), "10\t1\n40\t2\n");
        QCOMPARE(pairsIn("Cost Level\n10 1\n30 2\n"), "1\t10\n2\t30\n");
        VERIFY_CONTAINS(pairsIn(text, {{}, "Price"}), "This table has: Level, Cost, Total cost");
        VERIFY_CONTAINS(pairsIn(text, {"Cost", "Cost"}), "different columns");
    }

    void rowsWithoutFiguresAreNamed() {
        const ObservedTable table =
            readObservedTable(contentsOf(TOWER_TEST_DATA "/fit/rows-without-figures.tsv"), DecimalMark::Point);
        QCOMPARE(table.leftOut, QStringList({"\"0: Free\"", "\"5: MAX\""}));
    }

    void tablesAsWikisPublishThemAreFitted() {
        for (const auto& [name, formula] : {std::pair("three-columns-with-words", "50*2^d"),
                                            {"from-level-1", "100*3^(d-1)"},
                                            {"units", "50*2^d"},
                                            {"number-words", "30000000000000*10^d"},
                                            {"several-columns", "10*3^d"},
                                            {"rows-without-figures", "30*2^d"}}) {
            QCOMPARE(fittedFile(name).whole.value().formula, formula);
        }
        const FitResult halfOff = fittedFile("half-off");
        QVERIFY(!halfOff.whole || halfOff.whole->formula != u"d*2+0.5");
        QVERIFY(!fittedFile("hand-picked").nearly);
    }
};

TOWER_SUITE(ObservationTableTest)

} // namespace tower::fit

#include "observation_table_test.moc"
