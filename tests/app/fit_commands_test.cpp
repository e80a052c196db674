#include "tests/support/calc.h"

#include <QTemporaryDir>

class FitCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void fitGivesItsFields() {
        const Printed printed = calcJson("fit \"" TOWER_TEST_DATA "/wiki/observed.tsv\" --formula round(d*a+b)");
        QCOMPARE(printed.summary["formula"], "round(d*0.43+2)");
        QCOMPARE(printed.summary["fits"], true);
        QVERIFY(amountIn(printed.summary["next"]) > 104);
        QCOMPARE(printed.rows.at(0)["name"].toString() + printed.rows.at(0)["value"].toString(), "a0.43");
        QVERIFY(agrees(amountIn(printed.rows.at(0)["least"]), num("0.428"), "2e-3"));
        QVERIFY(agrees(amountIn(printed.rows.at(0)["most"]), num("0.441"), "2e-3"));
    }

    void whereNothingFitsTheTypoIsNamed() {
        const Printed printed = calcJson("fit \"" TOWER_TEST_DATA "/wiki/own-formula.wiki\"");
        QCOMPARE(printed.summary["fits"], false);
        QCOMPARE(printed.summary["typo"], "3");
    }

    void anOwnRuleExportsWithItsFormula() {
        const QTemporaryDir folder;
        const QString rules = writtenTo(
            folder.filePath("r.json"),
            rulesFile("'my.fire': {'name': 'Fire price', 'variables': {'lvl': [0, 9]}, 'value': '100*2.5^lvl'}"));
        const QString text =
            calc("tabulate my.fire --range 0..2 --format wikitext --rules \"" + rules + '"').output;
        VERIFY_CONTAINS(text, "| 2 || 625");
        VERIFY_CONTAINS(text, "<code>100*2.5<sup>lvl</sup></code>");
    }

    void aVariableMayStillHaveAnyName() {
        QCOMPARE(calcJson("eval \"mod mod 4 + 2e + 0.5d\" mod=7 e=10 d=4").summary["value"], "25");
        QCOMPARE(calcJson("eval 2k+2e3 e=1").summary["value"], "4000");
        VERIFY_CONTAINS(calc("eval 2k k=3").error, "your variable or a suffix");
    }
};

TOWER_SUITE(FitCommandsTest)
#include "fit_commands_test.moc"
