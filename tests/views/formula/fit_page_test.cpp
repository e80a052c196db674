#include "tests/support/window.h"
#include "views/formula/formula_pane.h"
#include "views/state/background_job.h"

#include <QClipboard>
#include <QComboBox>

class FitPageTest : public QObject {
    Q_OBJECT

private slots:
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
            // The nearest rule is chosen already.
            QTest::keyClicks(dialog.findChildren<QLineEdit*>().last(), "patch 1.1");
            Driver::pressing("Use it")(dialog);
        };
        Driver::withDialogs({choose}, [&] { user.press("Make this the rule\u2026"); });
        const Rule& health = user.session.rules.book()->rule("adventure.enemy.health");
        QCOMPARE(health.formula.text + ' ' + health.provenance.source, "round(d*0.43+2) patch 1.1");
        QCOMPARE(health.observations.back(), ObservedRow({"200", "88"}));
    }

    void aWideTableAsksForItsColumns() {
        const Driver user("formula", "fit");
        QGuiApplication::clipboard()->setText(contentsOf(TOWER_TEST_DATA "/fit/three-columns-with-words.tsv") +
                                              "MAX\t0\t3100\n");
        const auto chooseTotal = [](QWidget& dialog) {
            dialog.findChildren<QComboBox*>().last()->setCurrentText("Total");
            Driver::pressing("Fit these")(dialog);
        };
        Driver::withDialogs({chooseTotal}, [&] { user.press("Paste"); });
        BackgroundJob::finishAll();
        VERIFY_CONTAINS(user.answers(), "100*(2^d-1)");
        VERIFY_CONTAINS(user.labels(), "MAX: 3100");
        QCOMPARE(user.the<TableView>()->tableModel().table().column("observed").title, "Observed (Total)");
    }

    void observationsAreNotReplacedUnasked() {
        const Driver user("formula", "fit");
        auto* pane = user.the<FormulaPane>();
        pane->fit({{{"1", "2"}}}, {});
        Driver::withDialogs({Driver::pressing("Cancel")}, [&] { pane->fit({{{"3", "4"}}}, {}); });
        QCOMPARE(user.session.profiles.open().formula.observed, "1\t2\n");
        Driver::withDialogs({Driver::pressing("Replace")}, [&] { pane->fit({{{"3", "4"}}}, {}); });
        QCOMPARE(user.session.profiles.open().formula.observed, "3\t4\n");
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

TOWER_SUITE(FitPageTest)
#include "fit_page_test.moc"
