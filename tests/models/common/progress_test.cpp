#include "models/fit/fit_report.h"
#include "models/fit/region.h"
#include "models/formula/evaluator.h"
#include "models/formula/parser.h"
#include "models/jumble/jumble_report.h"
#include "models/markup/readers.h"
#include "models/neutral/rules/neutral_rules.h"
#include "models/tabulate/formula_report.h"
#include "tests/support/suite.h"

class ProgressTest : public QObject {
    Q_OBJECT

private slots:
    void whatIsPassedNoProgressStopsWithTheCurrentOne() {
        Progress progress;
        progress.cancel();
        const Formula sum = parseFormula("1+2", {});
        const RulebookPtr book = overriding("'neutral.essencer.rate': '0.2'");
        fit::Region region;
        region.require({1}, 5);
        {
            const Progress::Current current(progress);
            QVERIFY_THROWS_EXCEPTION(Cancelled, evaluate(sum));
            QVERIFY_THROWS_EXCEPTION(Cancelled, region.furthest({1}));
            QVERIFY_THROWS_EXCEPTION(Cancelled, compiled<neutral::NeutralRules>(book));
            QVERIFY_THROWS_EXCEPTION(Cancelled, markup::readWikitext("* a"));
            QVERIFY_THROWS_EXCEPTION(Cancelled, markup::readMarkdown("* a"));
            QVERIFY_THROWS_EXCEPTION(Cancelled, markup::readBbCode("[b]a[/b]"));
            QVERIFY_THROWS_EXCEPTION(Cancelled, markup::readPlainText("a\tb", u'\t'));
        }
        // Nothing half built is left behind.
        QCOMPARE(evaluate(sum), Number(3));
        QCOMPARE(compiled<neutral::NeutralRules>(book)->baseRate(0), num("0.2"));
    }

    void cancelledReportsStop() {
        Progress progress;
        progress.cancel();
        const RulebookPtr book = Rulebook::builtIn();
        const fit::FormulaInputs inputs{.observed = "1=3, 2=6, 3=11, 4=18", .shape = "a*d^b+c"};
        QVERIFY_THROWS_EXCEPTION(Cancelled, fit::fitReport(book, inputs, NumberFormat(), progress));
        QVERIFY_THROWS_EXCEPTION(Cancelled, tabulate::formulaReport(book, inputs, NumberFormat(), progress));
        QVERIFY_THROWS_EXCEPTION(Cancelled, jumble::jumbleReport(book, {}, NumberFormat(), progress));
    }
};

TOWER_SUITE(ProgressTest)
#include "progress_test.moc"
