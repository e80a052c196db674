#include "tests/support/window.h"
#include "views/rules/list_grid.h"
#include "views/state/background_job.h"

#include <QClipboard>
#include <QPlainTextEdit>

class RulesPaneTest : public QObject {
    Q_OBJECT

    static void enterRule(const Driver& user, const QString& value) {
        auto* text = user.the<QPlainTextEdit>();
        QTest::keyClick(text, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(text, value);
        user.press("Apply");
    }

private slots:
    void theValuesAreInViewWhenDocked() {
        const Driver user("rules");
        auto* table = user.the<TableView>();
        table->window()->resize(480, 800);
        QCoreApplication::processEvents();
        QVERIFY(table->columnViewportPosition(user.index(0, "value").column()) + 60 < table->viewport()->width());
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

    void anEditAsksForItsSource() {
        const Driver user("rules");
        user.type("Search", "purer.rate");
        QTest::keyClicks(user.the<QPlainTextEdit>(), "1");
        user.type("Where is this from?", "patch 1.1");
        user.press("Apply");
        const Provenance& origin = user.session.rules.book()->rule("neutral.purer.rate").provenance;
        QCOMPARE(origin.source, "patch 1.1");
        QCOMPARE(origin.confidence, Confidence::Community);
    }

    void aRulesFileCarriesObservationsAndCheckAsChoices() {
        Driver user("rules");
        user.session.pairings().set("|speed", "=d");
        Driver::withDialogs(
            {Driver::choosingFile(TOWER_TEST_DATA "/saved/0.2.0/rules.json"), Driver::pressing("Import")},
            [&] { user.press("Import"); });
        QCOMPARE(user.session.pairings().all(), wiki::Pairings({{"|speed", "=d"}, {"|fireprice", "my.fire"}}));
        const QJsonObject file = QJsonDocument::fromJson(user.exported("Your overrides")).object();
        QCOMPARE(file["check_as"]["|fireprice"].toString(), "my.fire");
        QCOMPARE(file["rules"]["my.fire"]["observations"][3][1].toString(), "1.56K");
        user.type("Search", "my.fire");
        user.press("4 observations");
        QCOMPARE(user.session.profiles.open().formula.observed, "0\t100\n1\t250\n2\t625\n3\t1.56K\n");
    }

    void theRulesArePublishedWithoutThoseThatAreRefused() {
        Driver user("rules");
        user.session.rules.edit("Edit", overriding("'my.x': {'value': '3^d mod 7', 'variables': {'d': [0, 99]}}"));
        QString labels;
        const auto copy = [&](QWidget& dialog) {
            Driver::pressing("Copy")(dialog);
            for (const QLabel* label : dialog.findChildren<QLabel*>()) {
                labels += label->text();
            }
            Driver::pressing("Close")(dialog);
        };
        Driver::withDialogs({copy}, [&] { user.pick("Export", "As a Lua module"); });
        VERIFY_CONTAINS(labels, "The rule my.x cannot be published.");
        VERIFY_CONTAINS(labels, "Module:TowerRules");
        VERIFY_CONTAINS(QGuiApplication::clipboard()->text(), "define('adventure.enemy.health'");
    }

    void aBrokenOverridesFileIsKeptAndTheBuiltInRulesAreUsed() {
        const QTemporaryDir folder;
        writtenTo(folder.filePath("rules.previous.json"), rulesFile("'neutral.purer.rate': 11"));
        writtenTo(folder.filePath("rules.json"), rulesFile("'neutral.purer.rat': 12"));
        const Driver user("rules", {}, folder.path());
        VERIFY_CONTAINS(user.labels(), "Unknown rule id");
        QVERIFY(user.session.rules.book() == Rulebook::builtIn());
        QVERIFY(QFile::exists(folder.filePath("rules.unreadable.json")));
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

    void theSearchAndTheConfidenceNarrowTheListTogether() {
        Driver user("rules");
        const QAbstractItemModel* listed = user.the<TableView>()->model();
        user.type("Search", "ENEMY.health");
        QCOMPARE(listed->rowCount(), 1);
        user.choose("Yours");
        QCOMPARE(listed->rowCount(), 0);
        VERIFY_CONTAINS(user.labels(), "No rule matches.");
        user.session.rules.edit("Edit", overriding("'adventure.enemy.health': 'd+5', 'neutral.forcer.rate': 12"));
        QCOMPARE(listed->rowCount(), 1);
        user.the<QLineEdit>("Search")->clear();
        QCOMPARE(listed->rowCount(), 2);
        QCOMPARE(user.the<QPlainTextEdit>()->toPlainText(), "d+5");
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
};

TOWER_SUITE(RulesPaneTest)
#include "rules_pane_test.moc"
