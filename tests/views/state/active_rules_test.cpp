#include "tests/support/calc.h"
#include "tests/support/window.h"

#include <QTemporaryDir>

class ActiveRulesTest : public QObject {
    Q_OBJECT

private slots:
    void anOverrideThatASubjectCannotUseIsRefused_data() {
        QTest::addColumn<QByteArray>("rules");
        QTest::addColumn<QString>("cause");
        QTest::newRow("room") << QByteArray("'adventure.room.size': 21") << "adventure.room.size";
        QTest::newRow("wager") << QByteArray("'arcade.wager.most': 1") << "arcade.wager.most";
        QTest::newRow("space") << QByteArray("'space.tuning': [{'id': 'steering', 'value': 5}]") << "steering";
        QTest::newRow("cavern") << QByteArray("'cavern.layers': [{'name': 'New', 'symbol': 'too long', 'from': 99, "
                                              "'hardness': 1, 'color': '#000000'}]")
                                << "symbol";
    }

    void anOverrideThatASubjectCannotUseIsRefused() {
        QFETCH(QByteArray, rules);
        QFETCH(QString, cause);
        const QTemporaryDir folder;
        {
            Driver user("rules");
            VERIFY_CONTAINS(refusal([&] { user.session.rules.edit("Import", overriding(rules)); }), cause);
            QVERIFY(user.session.rules.book() == Rulebook::builtIn());
        }

        const QString path = writtenTo(folder.filePath("rules.json"), rulesFile(rules));
        const CommandResult outcome = calc("eval 1+1 --rules \"" + path + '"');
        QCOMPARE(outcome.exitCode, badInputExit);
        VERIFY_CONTAINS(outcome.error, cause);

        // Overrides that are already saved still open.
        Driver user("enemies", {}, folder.path());
        QCOMPARE(user.session.rules.book()->overriddenIds().size(), 1);
        VERIFY_CONTAINS(user.labels(), "cannot work under these rules");
        for (const QString& pane : paneIds()) {
            user.open(pane);
        }
    }

    void overridesReachAnOpenPaneAndShowABanner() {
        Driver user("enemies");
        user.session.rules.open(overriding("'adventure.enemy.count': {'value': '7', 'note': '<b>mine</b>'}"));
        QCOMPARE(user.cell(83, "count"), "7");
        VERIFY_CONTAINS(user.labels(), "overrides 1 rule: adventure.enemy.count");
        user.clickCell(83, "count");
        VERIFY_CONTAINS(user.why(), "<b>mine</b>");
        user.press("Use the built-in rules");
        QCOMPARE(user.cell(83, "count"), "11");
    }
};

TOWER_SUITE(ActiveRulesTest)
#include "active_rules_test.moc"
