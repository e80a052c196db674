#include "tests/support/window.h"
#include "views/common/background_job.h"
#include "views/desk/formula_field.h"

#include <QPlainTextEdit>

class DeskPanesTest : public QObject {
    Q_OBJECT

    static void enterRule(const Driver& user, const QString& value) {
        auto* text = user.the<QPlainTextEdit>();
        QTest::keyClick(text, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(text, value);
        user.press("Apply");
    }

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

    void anEditedRuleIsCheckedSavedFollowedAndUndone() {
        const QTemporaryDir folder;
        {
            Driver user("rules", {}, folder.path());
            user.type("Search", "enemy.health");
            enterRule(user, "1/(d-3)");
            VERIFY_CONTAINS(user.labels(), "rule adventure.enemy.health at d = 0");
            QVERIFY(user.session.rules.book() == Rulebook::builtIn());
            enterRule(user, "d+5");
            user.press("Revert");
            user.session.history.undo();
            VERIFY_CONTAINS(user.exported("Your overrides"), "\"adventure.enemy.health\": \"d+5\"");
        }
        Driver user("enemies", {}, folder.path());
        QCOMPARE(user.cell(10, "health"), "15");
    }

    void importedRulesCanBeFilteredOut() {
        const QTemporaryDir folder;
        Driver user("rules");
        Driver::withFile(writtenTo(folder.filePath("mine.json"), rulesFile("'neutral.purer.rate': 11")),
                         [&] { user.press("Import"); });
        user.choose("Yours");
        QCOMPARE(user.the<TableView>()->model()->rowCount(), 1);
        QCOMPARE(user.cell(0, "value"), "11");
    }

    void aBrokenOverridesFileIsKeptAndTheBuiltInRulesAreUsed() {
        const QTemporaryDir folder;
        writtenTo(folder.filePath("rules.previous.json"), rulesFile("'neutral.purer.rate': 11"));
        writtenTo(folder.filePath("rules.json"), rulesFile("'neutral.purer.rat': 12"));
        const Driver user("rules", {}, folder.path());
        VERIFY_CONTAINS(user.labels(), "Unknown rule id");
        QVERIFY(user.session.rules.book() == Rulebook::builtIn() &&
                QFile::exists(folder.filePath("rules.unreadable.json")));
    }
};

TOWER_SUITE(DeskPanesTest)
#include "desk_panes_test.moc"
