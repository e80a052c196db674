#include "models/fit/observations.h"
#include "models/tabulate/formula_report.h"
#include "tests/support/suite.h"

namespace tower::tabulate {

class FormulaReportTest : public QObject {
    Q_OBJECT

    static QString answersTo(const QString& formula, const QString& other, const QString& observed = {}) {
        Progress progress;
        QStringList texts;
        for (const Answer& answer : formulaReport(Rulebook::builtIn(), {formula, other, "d", 0, 256, 1, observed},
                                                  NumberFormat(), progress)
                                        .answers) {
            texts += answer.headline + ": " + answer.detail;
        }
        return texts.join('\n');
    }

private slots:
    void formulasAreComparedByValue() {
        VERIFY_CONTAINS(answersTo("1+19*d/50", "d*0.38+1"), "No row differs");
        VERIFY_CONTAINS(answersTo("d*0.381+1", "d*0.38+1"), "256 of the rows: The first is at d = 1.");
        VERIFY_CONTAINS(answersTo("d/d", "1"), "1 of the rows: The first is at d = 0.");
        VERIFY_CONTAINS(refusal([] { answersTo("d", "x"); }), "Second formula: column 1");
    }

    void halvesAreFlagged() {
        // 0.38 d ends in .5 at d = 25, 75, 125, 175 and 225.
        VERIFY_CONTAINS(answersTo("adventure.enemy.health", {}), "5 of the rows: The first is at d = 25.");
        VERIFY_CONTAINS(answersTo("adventure.enemy.attack", {}), "None");
    }

    void aHalfIsFlaggedOnlyWhereItReachesTheResult() {
        // Of 10.5, 29.5, 48.5, 67.5 and 86.5, the cap hides the last three.
        VERIFY_CONTAINS(answersTo("min(40, adventure.enemy.health)", {}), "2 of the rows: The first is at d = 25.");
        VERIFY_CONTAINS(answersTo("0 * round(d/2)", {}), "None");
        VERIFY_CONTAINS(answersTo("d", "adventure.enemy.health"), "5 of the rows: The first is at d = 25.");
        Progress progress;
        const auto remarkAt = [&](const QString& formula, int row) {
            const Report report =
                formulaReport(Rulebook::builtIn(), {formula, {}, "d", 0, 80, 1, {}}, NumberFormat(), progress);
            return report.sections.front().table.shown("rounding", row, NumberFormat());
        };
        QCOMPARE(remarkAt("round(d*0.38+1)", 25), "11 if .5 rounds up");
        QCOMPARE(remarkAt("round(d*0.38+1)", 75), "29 if .5 rounds down");
        QCOMPARE(remarkAt("1/round(d/2)", 1), "1 if .5 rounds up");
    }

    void observationsAreReadAsPastedAndCheckedToTheirPrecision() {
        for (const char* text : {"25=10, 75=31", "25 = 10; 75 = 31", "Distance\tHealth\r\n25\t10\r\n\r\n75\t31\r\n",
                                 "25;10,0\n75;31,0", "25, 10\n75, 31", "25,10\n75,31"}) {
            VERIFY_CONTAINS(answersTo("adventure.enemy.health", {}, text),
                            "1 of your values: The first is at d = 75.");
        }
        QVERIFY(markup::readShownFigure("6.5M").agreesWith(6'540'000));
        QVERIFY(!markup::readShownFigure("6.50M").agreesWith(6'540'000));
        QVERIFY(markup::readShownFigure("0.030").agreesWith(num("0.0304")));
        QVERIFY(!markup::readShownFigure("1,200").agreesWith(1201));
        VERIFY_CONTAINS(refusal([] { fit::splitObservations("1=2, 3=x"); }),
                        "Observed pair 2: \"x\" is not a number");
    }
};

TOWER_SUITE(FormulaReportTest)

} // namespace tower::tabulate

#include "formula_report_test.moc"
