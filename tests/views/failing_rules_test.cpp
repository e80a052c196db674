#include "tests/support/calc.h"
#include "tests/support/window.h"
#include "views/adventure/game/game_view.h"

#include <QPlainTextEdit>

class FailingRulesTest : public QObject {
    Q_OBJECT

    static adventure::GameController& gameOf(const Driver& user) {
        return user.the<adventure::GameView>()->controller();
    }

    static void autoplayUntilItStops(const Driver& user) {
        user.choose("Max");
        user.press("Autoplay");
        QTRY_COMPARE_WITH_TIMEOUT(gameOf(user).activity(), adventure::GameController::Activity::Idle, 60'000);
    }

private slots:
    void aRunPausesWhereItsRuleFailsAndCanLeaveTheRuleBehind() {
        const QTemporaryDir folder;
        adventure::GameState paused;
        {
            Driver user("enemies", {}, folder.path());
            user.session.rules.edit("Edit", overriding("'adventure.damage': 'max(0,attack-armor)+0/(attack-7)'"));
            user.open("adventure");
            autoplayUntilItStops(user);
            VERIFY_CONTAINS(user.the<QPlainTextEdit>()->toPlainText(), "adventure.damage");
            paused = gameOf(user).state();
            QVERIFY(paused.isAlive() && paused.stats.turns > 0 && !user.window->grab().isNull());
            QVERIFY(!user.labels().contains("rules of its own"));
            user.press("Use the built-in rules");
        }
        const Driver user("adventure", "run", folder.path());
        QVERIFY(gameOf(user).state() == paused);
        VERIFY_CONTAINS(user.labels(), "rules of its own, kept from when it began: adventure.damage");
        autoplayUntilItStops(user);
        paused = gameOf(user).state();
        user.press("Use the current rules");
        QVERIFY(gameOf(user).state() == paused && !user.labels().contains("rules of its own"));
        user.press("Autoplay");
        QTRY_VERIFY_WITH_TIMEOUT(gameOf(user).state().stats.furthest > paused.stats.furthest + 1, 60'000);
    }

    void aRunOfFormat1HasNoRulesOfItsOwn() {
        const QTemporaryDir folder;
        QVERIFY(QFile::copy(TOWER_TEST_DATA "/saved/3d4bb05/adventure.json", folder.filePath("adventure.json")));
        const Driver user("adventure", "run", folder.path());
        QVERIFY(gameOf(user).state().stats.turns > 0 && !user.labels().contains("rules of its own"));
    }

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
};

TOWER_SUITE(FailingRulesTest)
#include "failing_rules_test.moc"
