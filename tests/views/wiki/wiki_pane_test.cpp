#include "tests/support/wiki.h"
#include "tests/support/window.h"
#include "views/state/background_job.h"
#include "views/wiki/source_view.h"

#include <QClipboard>
#include <QComboBox>
#include <QMimeData>
#include <QPushButton>
#include <QScrollBar>
#include <QSpinBox>

namespace tower::wiki {

class WikiPaneTest : public QObject {
    Q_OBJECT

    static void paste(const Driver& app, const QString& text) {
        QGuiApplication::clipboard()->setText(text);
        app.press("Paste");
        BackgroundJob::finishAll();
    }

private slots:
    void correctsAFileAndKeepsItsBytes() {
        const QTemporaryDir folder;
        const QByteArray page =
            "\xEF\xBB\xBF<b>\xC2\xA0x</b>\r\n== Adventure ==\r\nEnemy health: round(d*0.48+1)\r\n";
        const Driver app("wiki");
        Driver::withFile(writtenTo(folder.filePath("a.wiki"), page), [&] { app.press("Open"); });
        BackgroundJob::finishAll();
        VERIFY_CONTAINS(app.labels(), "Differs from the rules of 2023-08-12");
        QCOMPARE(app.the<SourceView>()->extraSelections().at(0).cursor.selectedText(), "round(d*0.48+1)");
        app.press("Correct the page");
        BackgroundJob::finishAll();
        VERIFY_CONTAINS(app.labels(), "No figure differs");
        QCOMPARE(app.exported("Save the page"), QByteArray(page).replace("0.48", "0.38"));

        QTest::keyClick(app.the<SourceView>(), Qt::Key_Z, Qt::ControlModifier);
        BackgroundJob::finishAll();
        VERIFY_CONTAINS(app.labels(), "1 difference");
    }

    void correctsAllAsOneStep() {
        const Driver app("wiki");
        const QString page = "== Adventure in The Perfect Tower II ==\n=== Enemies ===\n{|\n! Distance !! "
                             "Health\n|-\n| 20 || 9\n|-\n| 25 || 10\n"
                             "|-\n| 50 || 21\n|-\n| 100 || '''40'''\n|}\n";
        QGuiApplication::clipboard()->setText(page);
        app.press("Paste");
        BackgroundJob::finishAll();
        const auto confirm = [](QWidget& dialog) {
            Driver::pressing("Copy")(dialog);
            Driver::pressing("Correct 2 figures")(dialog);
        };
        Driver::withDialogs({confirm}, [&] { app.press("Correct all\u2026"); });
        VERIFY_CONTAINS(QGuiApplication::clipboard()->text(), "21 \u2192 20; ");
        VERIFY_CONTAINS(QGuiApplication::clipboard()->text(), "40 \u2192 39");
        QCOMPARE(app.the<SourceView>()->source(), QString(page).replace("21", "20").replace("40", "39"));
        QTest::keyClick(app.the<SourceView>(), Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(app.the<SourceView>()->source(), page);
    }

    void whatIsAdoptedReachesOtherPanesAndCanBeUndone() {
        Driver app("wiki");
        paste(app, "Enemy health: round(d*0.4+1)");
        const auto giveSource = [](QWidget& dialog) {
            QTest::keyClicks(childOf<QLineEdit>(dialog), "seen in 1.0");
            Driver::pressing("Adopt")(dialog);
        };
        Driver::withDialogs({giveSource}, [&] { app.press("Adopt\u2026"); });
        BackgroundJob::finishAll();
        VERIFY_CONTAINS(app.labels(), "Agrees with your override");
        VERIFY_CONTAINS(app.labels(), "seen in 1.0");
        app.open("enemies");
        QCOMPARE(app.cell(100, "health"), "41");
        app.open("wiki");
        app.session.history.undo();
        app.open("enemies");
        QCOMPARE(app.cell(100, "health"), "39");
    }

    void aDroppedExportShowsItsHistory() {
        const QTemporaryDir folder;
        const Driver app("wiki");
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(
            writtenTo(folder.filePath("a.xml"),
                      exportXml(revisionXml(11, "{{Building|Tier=4}}") + revisionXml(12, "{{Building|Tier=5}}") +
                                revisionXml(13, "words {{Building|Tier=5}}"))))});
        QWidget* target = app.the<SourceView>()->viewport();
        QDragEnterEvent enter({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(target, &enter);
        QCoreApplication::sendEvent(target, &drop);
        BackgroundJob::finishAll();
        VERIFY_CONTAINS(app.the<QComboBox>()->currentText(), "Editor13");
        app.choose("History  1");
        BackgroundJob::finishAll();
        QCOMPARE(app.cell(0, "revision") + app.cell(0, "before") + app.cell(0, "after"), "1245");
        QCOMPARE(app.the<SourceView>()->source(), "{{Building|Tier=5}}");
        VERIFY_CONTAINS(app.labels(), "edit 12");
    }

    void typingIsCheckedAndACutOffTableIsNamed() {
        const Driver app("wiki");
        paste(app, "words\n");
        VERIFY_CONTAINS(app.labels(), "Nothing to check");
        QTest::keyClicks(app.the<SourceView>(), "{|");
        BackgroundJob::finishAll();
        VERIFY_CONTAINS(app.labels(), "A table opens here");
    }

    void anyTableExportsAsAWikitable() {
        const Driver app("enemies");
        const auto choose = [](QWidget& dialog) {
            for (QSpinBox* box : dialog.findChildren<QSpinBox*>()) {
                if (box->accessibleName() == "Every nth row") {
                    box->setValue(100);
                }
            }
            Driver::pressing("Sortable")(dialog);
            Driver::pressing("Copy")(dialog);
        };
        Driver::withDialogs({choose}, [&] { app.pick("Export", "Table as a wikitable"); });
        const QString text = QGuiApplication::clipboard()->text();
        VERIFY_CONTAINS(text, "wikitable sortable");
        QCOMPARE(text.count("|-"), 3);
        VERIFY_CONTAINS(text, "| 100 || 13 || 39 || 8 || 39 ||");
        QVERIFY(!text.contains("Hearts lost per room"));
        QVERIFY(!text.contains("sword 39"));
    }

    void aColumnIsCheckedAsTheEditorSaysFromThenOn() {
        const QTemporaryDir folder;
        const QString page = wikitable({"Far; Toughness", "100; 40"});
        {
            const Driver app("wiki", {}, folder.path());
            paste(app, page);
            VERIFY_CONTAINS(app.labels(), "0 of 3 item");
            app.clickCell(2, "found");
            const auto choose = [](QWidget& dialog) {
                QTest::keyClicks(childOf<QLineEdit>(dialog), "enemy health");
                Driver::pressing("Check")(dialog);
            };
            Driver::withDialogs({choose}, [&] { app.press("Check as\u2026"); });
            BackgroundJob::finishAll();
            QCOMPARE(app.cell(0, "found") + " for " + app.cell(0, "expected"), "40 for 39");
        }
        const Driver app("wiki", {}, folder.path());
        paste(app, page);
        VERIFY_CONTAINS(app.labels(), "1 of 1 item");
        app.press("Forget my choice");
        BackgroundJob::finishAll();
        VERIFY_CONTAINS(app.labels(), "0 of 3 item");
    }

    void aFindingOffScreenIsShownBeforeItIsCorrected() {
        const Driver app("wiki");
        const QString page = "Enemy health: round(d*0.48+1)\n" + QString("\nwords").repeated(200);
        paste(app, page);
        app.the<SourceView>()->verticalScrollBar()->setValue(150);
        app.press("Show in the text");
        QCOMPARE(app.the<SourceView>()->source(), page);
        app.press("Correct the page");
        QCOMPARE(app.the<SourceView>()->source(), QString(page).replace("0.48", "0.38"));
        VERIFY_CONTAINS(app.labels(), "Line 1 now has 0.38 instead of 0.48.");
    }

    void aColumnOfDifferencesGoesToFit() {
        const Driver app("wiki");
        paste(app, contentsOf(TOWER_TEST_DATA "/wiki/observed.tsv"));
        app.press("Fit a formula");
        BackgroundJob::finishAll();
        VERIFY_CONTAINS(app.answers(), "round(d*0.43+2)");
    }
};

TOWER_SUITE(WikiPaneTest)

} // namespace tower::wiki

#include "wiki_pane_test.moc"
