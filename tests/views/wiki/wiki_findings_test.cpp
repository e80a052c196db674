#include "tests/support/wiki.h"
#include "tests/support/window.h"
#include "views/state/saved_pairings.h"
#include "views/style/skin.h"
#include "views/wiki/source_view.h"

#include <QClipboard>
#include <QListWidget>
#include <QPushButton>

namespace tower::wiki {

class WikiFindingsTest : public QObject {
    Q_OBJECT

    /// Line 5 is unsure, line 7 agrees, line 9 is doubtful and line 11 differs. Enemies have 9 health at distance
    /// 20, 20 at distance 50 and 39 at distance 100.
    static QString mixedPage() {
        return "== Adventure in The Perfect Tower II ==\n{|\n! Distance !! Health\n|-\n| 50 || 21?\n|-\n| 100 || "
               "39\n|}\n"
               "Under the curse, enemies have 11 health at distance 20.\n\n"
               "Enemy health: round(d*0.48+1)\n\nI own 7 hats.\n";
    }

    static void paste(const Driver& app, const QString& text) {
        QGuiApplication::clipboard()->setText(text);
        app.press("Paste");
        BackgroundJob::finishAll();
    }

    static void open(const Driver& app, const QString& name, const QByteArray& bytes) {
        const QTemporaryDir folder;
        Driver::withFile(writtenTo(folder.filePath(name), bytes), [&] { app.press("Open"); });
        BackgroundJob::finishAll();
    }

private slots:
    void differencesComeFirstWithTheirStatusInView() {
        const Driver app("wiki");
        paste(app, mixedPage());
        settle(app, app.window->minimumSize());
        QCOMPARE(app.cell(0, "status"), "differs");
        QCOMPARE(app.cell(1, "status"), "doubtful");
        QCOMPARE(app.cell(2, "status"), "uncertain");
        const auto* table = app.the<TableView>();
        QCOMPARE(table->currentTableRow(), 0);
        QVERIFY(table->viewport()->rect().contains(table->visualRect(app.index(0, "status"))));
    }

    void theTabsAddUpToTheHeadline() {
        const Driver app("wiki");
        paste(app, mixedPage());
        const auto* tabs = app.the<QTabBar>("Findings");
        QCOMPARE(tabs->tabText(0), "To look at  3");
        QCOMPARE(tabs->tabText(1), "Not checked  1");
        QCOMPARE(tabs->tabText(2), "Agree  1");
        VERIFY_CONTAINS(app.labels(), "4 of 5 item");
        VERIFY_CONTAINS(app.labels(), "1 difference, 1 doubtful figure");
    }

    void theCardAsksTheQuestionAndGivesTheReason() {
        const Driver app("wiki");
        paste(app, mixedPage());
        VERIFY_CONTAINS(app.labels(), "no reason for doubt");
        app.clickCell(1, "found");
        VERIFY_CONTAINS(app.labels(), "Then the rules say 9.");
        VERIFY_CONTAINS(app.labels(), "curse");
        for (const Status other : {Status::Agrees, Status::Differs, Status::Uncertain, Status::Unreadable}) {
            QVERIFY(statusColor(other) != statusColor(Status::Doubtful));
        }
    }

    void buttonsKeepTheirPlaces() {
        const Driver app("wiki");
        paste(app, mixedPage());
        const auto places = [&](QSize size) {
            settle(app, size);
            QList<QPoint> corners;
            for (const QPushButton* button : app.all<QPushButton>()) {
                corners += button->mapTo(app.window.get(), QPoint());
            }
            return corners;
        };
        for (const QSize size : {QSize(1280, 800), app.window->minimumSize()}) {
            const QList<QPoint> first = places(size);
            QVERIFY(first.size() >= 6);
            for (const int row : {1, 2, 0}) {
                app.the<TableView>()->selectCell(row, 0);
                QCOMPARE(places(size), first);
            }
        }
    }

    void pastingWorksOnArrival() {
        const Driver app("enemies");
        app.open("wiki");
        QGuiApplication::clipboard()->setText("A page");
        app.shortcut(Qt::Key_V);
        QCOMPARE(app.the<SourceView>()->source(), "A page");
    }

    void findGoesThroughTheMatchesAndWrapsAround() {
        const Driver app("wiki");
        paste(app, "Hat, cap, hat");
        const auto* source = app.the<SourceView>();
        app.shortcut(Qt::Key_F);
        auto* field = app.the<QLineEdit>("Find in the page");
        QVERIFY(field->hasFocus());
        QTest::keyClicks(field, "hat");
        QCOMPARE(source->textCursor().selectedText(), "Hat");
        for (const int start : {10, 0}) {
            app.shortcut(Qt::Key_Return, {});
            QCOMPARE(source->textCursor().selectionStart(), start);
        }
        app.shortcut(Qt::Key_Return, Qt::ShiftModifier);
        QCOMPARE(source->textCursor().selectionStart(), 10);
        QTest::keyClicks(field, "s");
        VERIFY_CONTAINS(app.labels(), "Not found");
        app.shortcut(Qt::Key_Escape, {});
        QVERIFY(!field->isVisible());
        QVERIFY(source->hasFocus());
    }

    void aFileThatIsNoExportSaysSo() {
        const Driver app("wiki");
        open(app, "a.xml", "{{Building|Tier=4}}");
        VERIFY_CONTAINS(app.labels(), "not from the wiki's Special:Export");
        open(app, "b.xml", exportXml(revisionXml(11, "{{Building|Tier=4}}")));
        QVERIFY(!app.labels().contains("Special:Export"));
    }

    void adoptIsTheMainActionOnlyForARevisionNewerThanTheRule() {
        const Driver app("wiki");
        // The rules are of the 12th, and a revision's id is its day.
        paste(app, exportXml(revisionXml(11, "Enemy health: round(d*0.48+1)")));
        QCOMPARE(skinOf(app.the<QPushButton>("Adopt\u2026")), Skin::Plain);
        paste(app, exportXml(revisionXml(20, "Enemy health: round(d*0.48+1)")));
        QCOMPARE(skinOf(app.the<QPushButton>("Adopt\u2026")), Skin::Primary);
        QVERIFY(!app.the<QPushButton>("Correct the page")->isEnabled());
    }

    void textWithALostLetterIsNotCopied() {
        const Driver app("wiki");
        open(app, "a.wiki", "words\ncaf\xE9 au lait");
        QGuiApplication::clipboard()->setText("as before");
        const auto readRefusal = [](QWidget& dialog) {
            const QString message = Driver::wordsIn(dialog);
            dialog.close();
            VERIFY_CONTAINS(message, "Line 2 has a letter that could not be read");
        };
        Driver::withDialogs({readRefusal}, [&] { app.press("Copy"); });
        auto* source = app.the<SourceView>();
        source->selectAll();
        Driver::withDialogs({readRefusal}, [&] { QTest::keyClick(source, Qt::Key_C, Qt::ControlModifier); });
        QCOMPARE(QGuiApplication::clipboard()->text(), "as before");
    }

    void correctAllMakesOnlyTheTickedChanges() {
        const Driver app("wiki");
        paste(app, mixedPage());
        QList<Qt::CheckState> atFirst;
        QString question;
        const auto swapTicks = [&](QWidget& dialog) {
            auto* list = childOf<QListWidget>(dialog);
            for (int row = 0; row < list->count(); ++row) {
                atFirst += list->item(row)->checkState();
                list->setCurrentRow(row);
                QTest::keyClick(list, Qt::Key_Space);
            }
            question = list->item(0)->text();
            Driver::pressing("Copy")(dialog);
            Driver::pressing("Correct 1 figure")(dialog);
        };
        Driver::withDialogs({swapTicks}, [&] { app.press("Correct all\u2026"); });
        QCOMPARE(atFirst, (QList{Qt::Unchecked, Qt::Checked}));
        VERIFY_CONTAINS(question, "Then the rules say 9.");
        QCOMPARE(app.the<SourceView>()->source(), mixedPage().replace("11 health", "9 health"));
        VERIFY_CONTAINS(QGuiApplication::clipboard()->text(), "11 \u2192 9");
        QVERIFY(!QGuiApplication::clipboard()->text().contains("0.48"));
    }

    void pairingsOfFormat1OpenWhole() {
        const QTemporaryDir folder;
        writtenTo(folder.filePath("wiki-pairings.json"),
                  R"({"format": 1, "places": {"a": "adventure.enemy.attack 0", "b": "=2*lvl", "c": ""}})");
        Session session(folder.path());
        QCOMPARE(SavedPairings(session.folder).all(),
                 (Pairings{{"a", "adventure.enemy.attack cap"}, {"b", "=2*lvl"}, {"c", ""}}));
    }
};

TOWER_SUITE(WikiFindingsTest)

} // namespace tower::wiki

#include "wiki_findings_test.moc"
