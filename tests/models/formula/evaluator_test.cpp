#include "models/formula/evaluator.h"
#include "models/formula/parser.h"
#include "models/formula/shape.h"
#include "tests/support/suite.h"

class EvaluatorTest : public QObject {
    Q_OBJECT

    static Number valueOf(const QString& text) {
        return evaluate(parseFormula(text, {}, Rulebook::builtIn().get()));
    }

    static QStringList stepsOf(const QString& text, const Number& d) {
        const Formula formula = parseFormula(text, {"d"});
        Trace trace;
        evaluate(formula, std::array{d}, &trace);
        return workedSteps(trace);
    }

private slots:
    void evaluates_data() {
        QTest::addColumn<QString>("formula");
        QTest::addColumn<QString>("expected");
        for (const QString& line :
             QString(contentsOf(TOWER_TEST_DATA "/formulas.txt")).split('\n', Qt::SkipEmptyParts)) {
            if (!line.startsWith('#')) {
                QTest::newRow(line.toUtf8()) << line.section(" => ", 0, 0) << line.section(" => ", 1);
            }
        }
    }

    void evaluates() {
        QFETCH(QString, formula);
        QFETCH(QString, expected);
        if (expected.startsWith('!')) {
            VERIFY_CONTAINS(refusal([&] { valueOf(formula); }), expected.mid(1));
        } else {
            QCOMPARE(plainText(valueOf(formula)), expected);
        }
    }

    void refusesWhatIsBeyondItsLimits() {
        VERIFY_CONTAINS(refusal([] { valueOf(QString(50000, '(') + '1' + QString(50000, ')')); }), "limit is 2000");
        VERIFY_CONTAINS(refusal([] { valueOf(QString(65, '(') + '1' + QString(65, ')')); }), "nested deeper");
        VERIFY_CONTAINS(refusal([] { valueOf(QString(1900, '-') + '1'); }), "nested deeper");
        QCOMPARE(valueOf(QString(64, '(') + '1' + QString(64, ')')), Number(1));
        QCOMPARE(valueOf(QString("1+").repeated(999) + '1'), Number(1000));
    }

    void anErrorKeepsItsSpan() {
        try {
            parseFormula("1 + helth * 2", {"health"});
            QFAIL("accepted");
        } catch (const InputError& error) {
            QCOMPARE(error.span()->start, 4);
            QCOMPARE(error.span()->length, 5);
            VERIFY_CONTAINS(error.message(), "Did you mean health?");
        }
    }

    void aVariableIsNeverTakenForASuffix() {
        VERIFY_CONTAINS(refusal([] { parseFormula("2k", {"k"}); }), "your variable or a suffix");
    }

    void recordsItsSteps() {
        QCOMPARE(stepsOf("round(d*0.38+1)", 25),
                 (QStringList{"round(25 × 0.38 + 1)", "round(9.5 + 1)", "round(10.5)", "10"}));
        QCOMPARE(stepsOf("(d+1)^2 + d + d", -3),
                 (QStringList{"((-3) + 1)^2 + (-3) + (-3)", "(-2)^2 + (-3) + (-3)", "4 + (-3) + (-3)", "-2"}));
        QCOMPARE(stepsOf("if(d>0, 1/d, 0)", 3),
                 (QStringList{"if(3 > 0, 1 / 3, …)", "if(1, 0.3333333…, …)", "0.3333333…"}));
        QCOMPARE(stepsOf("steps(d, 0: 1, 10: 2, 15: 4)", 12), (QStringList{"steps(12, 10: 2)", "2"}));
    }

    void knowsTheShapeOfAPrice() {
        using Kind = Shape::Kind;
        const auto shape = [](const char* text) {
            return shapeOf(parseFormula(text, {"n", "p"}, Rulebook::builtIn().get()));
        };
        QCOMPARE(shape("10 * triangle(n) * 2^p").degree, 2);
        QCOMPARE(shape("(n+1)^3 / sqrt(p)").degree, 3);
        QCOMPARE(shape("5 * 1.2^(2*n+1) / 3").kind, Kind::Geometric);
        for (const char* text : {"min(n, 5000)", "1.2^n + 1", "n * 2^n", "2^(n*n)", "1/n", "n^0.5", "floor(n/2)"}) {
            QCOMPARE(shape(text).kind, Kind::Other);
        }
    }
};

TOWER_SUITE(EvaluatorTest)
#include "evaluator_test.moc"
