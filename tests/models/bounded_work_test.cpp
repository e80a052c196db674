#include "models/fit/fit_report.h"
#include "models/fit/region.h"
#include "models/formula/evaluator.h"
#include "models/formula/parser.h"
#include "models/formula/work_budget.h"
#include "models/jumble/jumble_report.h"
#include "models/markup/readers.h"
#include "models/neutral/rules/neutral_rules.h"
#include "models/rulebook/rule_checks.h"
#include "models/subjects/usable_rules.h"
#include "models/tabulate/formula_report.h"
#include "tests/support/suite.h"

class BoundedWorkTest : public QObject {
    Q_OBJECT

    /// The rule my.slow takes 3,000 inexact powers each time.
    static QByteArray slowRules() {
        return "'my.powers': {'variables': {'x': [0, 299]}, 'value': '" + QByteArray("(x+2)^1.37+").repeated(100) +
               "0'}, 'my.slow': {'variables': {'x': [0, 299]}, 'value': '" +
               QByteArray("my.powers(x)+").repeated(30) + "0'}";
    }

    static Work workOf(const QString& text) {
        constexpr Work plenty = 1000 * workPerMillisecond;
        WorkBudget budget(plenty);
        budget.run([&] { evaluate(parseFormula(text, {})); });
        return plenty - budget.left();
    }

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

    void longNumbersAndSeriesCostMoreWork() {
        QVERIFY(workOf("2^1.37") > 10 * workOf("2^3"));
        QVERIFY(workOf("3^5000/7^2000") > 50 * workOf("3^5/7^2"));
    }

    void aBudgetStopsAnEvaluationHalfway() {
        const Formula formula = parseFormula("2^1.37 + 2^1.37 + 1/0", {});
        QVERIFY(!WorkBudget(workOf("2^1.37")).run([&] { evaluate(formula); }));
        VERIFY_CONTAINS(refusal([&] { evaluate(formula); }), "Division by zero");
    }

    void slowRulesOpenWhole() {
        const RulebookPtr book = Rulebook::withOverrides(contentsOf(TOWER_TEST_DATA "/slow-rules.json"), {});
        // The reference is 30 * 90 * 2^1.37 in doubles.
        QVERIFY(agrees(book->rule("my.r0")({0}), Number::fromDouble(30 * 90 * std::pow(2, 1.37)), "1e-12"));
    }

    void aSlowRuleIsCheckedInPartAndHidesNoOtherFault() {
        const QByteArray late = ", 'my.late': {'variables': {'x': [0, 299]}, 'value': 'my.slow(x) / (299 - x)'}";
        const RulebookPtr book = overriding(slowRules() + late);
        VERIFY_CONTAINS(refusal([&] { book->rule("my.late")({299}); }), "Division by zero");
        const QByteArray quick = ", 'my.quick': {'variables': {'x': [0, 299]}, 'value': '1 / (299 - x)'}";
        VERIFY_CONTAINS(refusal([&] { overriding(slowRules() + quick); }), "rule my.quick at x = 299");
    }

    void aSlowSubjectHidesNoOtherSubjectsFault() {
        const QStringList problems = unusableOverrides(overriding(
            slowRules() + ", 'adventure.enemy.health': 'min(9, ceil(my.slow(d)))', 'wheel.rewards': [{'name': 'x', "
                          "'kind': 'nonsense', 'weight': 1, 'width': 1, 'amount': 1}]"));
        QCOMPARE(problems.size(), 1);
        VERIFY_CONTAINS(problems.first(), "Lucky Wheel");
    }

    void manyStepsInThreeVariablesMakeFewSamples() {
        QByteArray steps = "steps(x";
        for (int start = 0; start < 2000; start += 10) {
            steps += ", " + QByteArray::number(start) + ": 1";
        }
        const RulebookPtr book = overriding(
            "'my.a': {'variables': {'x': [0, 5000], 'y': [0, 5000], 'z': [0, 5000]}, 'value': '" + steps + ")'}");
        const auto inputs = sampleInputs(book->rule("my.a"));
        QVERIFY(inputs.size() <= 10'000);
        QCOMPARE(inputs.front(), std::vector<Number>({0, 0, 0}));
        QCOMPARE(inputs.back(), std::vector<Number>({5000, 5000, 5000}));
    }
};

TOWER_SUITE(BoundedWorkTest)
#include "bounded_work_test.moc"
