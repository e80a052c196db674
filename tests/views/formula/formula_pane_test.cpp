#include "tests/support/window.h"
#include "views/formula/formula_field.h"
#include "views/state/background_job.h"

class FormulaPaneTest : public QObject {
    Q_OBJECT

private slots:
    void aFormulaIsUnderlinedCompletedAndWorkedOut() {
        Driver user("formula");
        user.type("Formula", "1 + elite.att");
        auto* field = user.the<FormulaField>("Formula");
        QCOMPARE(field->errorSpan()->start, 4);
        QVERIFY(QApplication::activePopupWidget());
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
        QCOMPARE(user.session.profiles.open().formula.formula, "1 + adventure.elite.attack");
        QVERIFY(!field->errorSpan());
        BackgroundJob::finishAll();
        QCOMPARE(user.cell(100, "value"), "60");
        user.clickCell(100, "value");
        VERIFY_CONTAINS(user.why(), "1 + 59");
    }
};

TOWER_SUITE(FormulaPaneTest)
#include "formula_pane_test.moc"
