#include "tests/support/window.h"
#include "views/formula/formula_field.h"
#include "views/rules/list_grid.h"
#include "views/state/background_job.h"

#include <QClipboard>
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

    void anImportShowsItsChangesAndJoinsYourOverrides() {
        const QTemporaryDir folder;
        Driver user("rules");
        user.session.rules.edit("Edit", overriding("'neutral.forcer.rate': 12"));
        const auto chooseFile = [&](QWidget& dialog) {
            auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
            name->setText(writtenTo(folder.filePath("mine.json"), rulesFile("'neutral.purer.rate': 11")));
            QTest::keyClick(name, Qt::Key_Return);
        };
        const auto readAndImport = [](QWidget& dialog) {
            const QString changes = dialog.findChild<QPlainTextEdit*>()->toPlainText();
            Driver::pressing("Import")(dialog);
            VERIFY_CONTAINS(changes, "New: 11");
        };
        Driver::withDialogs({chooseFile, Driver::pressing("Cancel")}, [&] { user.press("Import"); });
        QCOMPARE(user.session.rules.book()->overriddenIds(), QStringList{"neutral.forcer.rate"});
        Driver::withDialogs({chooseFile, readAndImport}, [&] { user.press("Import"); });
        user.choose("Yours");
        QCOMPARE(user.the<TableView>()->model()->rowCount(), 2);
        QCOMPARE(user.cell(0, "value"), "12");
        QCOMPARE(user.cell(1, "value"), "11");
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

    void observationsArePastedTypedSavedAndMadeTheRule() {
        const QTemporaryDir folder;
        {
            const Driver user("formula", "fit", folder.path());
            QGuiApplication::clipboard()->setText(contentsOf(TOWER_TEST_DATA "/wiki/observed.tsv"));
            user.press("Paste");
            BackgroundJob::finishAll();
            VERIFY_CONTAINS(user.answers(), "round(d*0.43+2)");
            for (const auto& [key, text] : {std::pair("input", "200"), std::pair("observed", "88")}) {
                user.the<TableView>()->model()->setData(user.index(12, key), text);
                QCoreApplication::processEvents();
                BackgroundJob::finishAll();
            }
        }
        const Driver user("formula", "fit", folder.path());
        BackgroundJob::finishAll();
        QCOMPARE(user.cell(12, "value"), "88");
        const auto choose = [](QWidget& dialog) {
            QTest::keyClicks(dialog.findChildren<QLineEdit*>().first(), "enemy health");
            QTest::keyClicks(dialog.findChildren<QLineEdit*>().last(), "patch 1.1");
            Driver::pressing("Use it")(dialog);
        };
        Driver::withDialogs({choose}, [&] { user.press("Make this the rule\u2026"); });
        const Rule& health = user.session.rules.book()->rule("adventure.enemy.health");
        QCOMPARE(health.formula.text + ' ' + health.provenance.source, "round(d*0.43+2) patch 1.1");
    }

    void aRuleOfOnesOwnIsAddedAndCharted() {
        const Driver user("rules");
        const auto fill = [](QWidget& dialog) {
            QTest::keyClicks(dialog.findChildren<QLineEdit*>().at(0), "Fire price");
            QTest::keyClicks(dialog.findChildren<QLineEdit*>().at(1), "100*2.5^lvl");
            Driver::pressing("Save the rule")(dialog);
        };
        Driver::withDialogs({fill}, [&] { user.press("New"); });
        QCOMPARE(user.cell(0, "name"), "Fire price");
        user.press("Chart");
        BackgroundJob::finishAll();
        QCOMPARE(user.session.profiles.open().formula.formula, "my.fire_price(lvl)");
        QCOMPARE(user.cell(2, "value"), "625");
    }

    void aListIsEditedAsATable() {
        const Driver user("rules");
        user.type("Search", "neutral.modules");
        QCOMPARE(user.the<ListGrid>()->horizontalHeaderItem(1)->text(), "Sphere size");
        user.the<ListGrid>()->item(0, 1)->setText("big");
        user.press("Apply");
        VERIFY_CONTAINS(user.labels(), "row 1: Sphere size: ");
        user.the<ListGrid>()->item(0, 1)->setText("1.5k");
        user.press("Apply");
        QCOMPARE(user.session.rules.book()->rule("neutral.modules").rows.at(0).number("size"), 1500);
    }

    void tabAndEnterGoOnToTheNextObservation() {
        const Driver user("formula", "fit");
        BackgroundJob::finishAll();
        user.clickCell(0, "input");
        for (const char* text : {"1", "3", "2", "6"}) {
            QTest::keyClick(QApplication::focusWidget(), *text);
            QTest::keyClick(QApplication::focusWidget(), *text == '1' ? Qt::Key_Tab : Qt::Key_Return);
            // The commit is queued, and so is the edit that it makes.
            QCoreApplication::processEvents();
            QCoreApplication::processEvents();
            BackgroundJob::finishAll();
        }
        QCOMPARE(user.session.profiles.open().formula.observed, "1\t3\n2\t6\n");
    }
};

TOWER_SUITE(DeskPanesTest)
#include "desk_panes_test.moc"
