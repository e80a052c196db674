#include "tests/support/calc.h"

#include <QTemporaryDir>

class FormulaCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void evalAndRules() {
        QCOMPARE(calc("eval round(d*0.38+1) d=25").output, "10\n");
        QCOMPARE(calc("--format csv eval -x^2 \"x=1 500\"").output, "value\n-2250000\n");
        QCOMPARE(calcJson("eval adventure.enemy.attack d=1,5").summary["value"], "1");
        VERIFY_CONTAINS(calc("eval triangle(3) --steps").output, "neutral.triangle [wiki");
        const QJsonObject rule = calcJson("rules --find enemy.health").rows.at(0);
        QCOMPARE(rule["value"], "round(d*0.38+1)");
        QCOMPARE(rule["confidence"], "wiki");
        VERIFY_CONTAINS(rule["source"].toString(), "Arcade");
    }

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

TOWER_SUITE(FormulaCommandsTest)
#include "formula_commands_test.moc"
