#include "models/formula/evaluator.h"
#include "models/formula/parser.h"
#include "models/formula/work_budget.h"
#include "tests/support/suite.h"

class WorkBudgetTest : public QObject {
    Q_OBJECT

    static Work workOf(const QString& text) {
        constexpr Work plenty = 1000 * workPerMillisecond;
        WorkBudget budget(plenty);
        budget.run([&] { evaluate(parseFormula(text, {})); });
        return plenty - budget.left();
    }

private slots:
    void longNumbersAndSeriesCostMoreWork() {
        QVERIFY(workOf("2^1.37") > 10 * workOf("2^3"));
        QVERIFY(workOf("3^5000/7^2000") > 50 * workOf("3^5/7^2"));
    }

    void aBudgetStopsAnEvaluationHalfway() {
        const Formula formula = parseFormula("2^1.37 + 2^1.37 + 1/0", {});
        QVERIFY(!WorkBudget(workOf("2^1.37")).run([&] { evaluate(formula); }));
        VERIFY_CONTAINS(refusal([&] { evaluate(formula); }), "Division by zero");
    }
};

TOWER_SUITE(WorkBudgetTest)
#include "work_budget_test.moc"
