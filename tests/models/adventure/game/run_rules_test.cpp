#include "models/adventure/game/run_rules.h"
#include "tests/support/suite.h"

namespace tower::adventure {

class RunRulesTest : public QObject {
    Q_OBJECT

    static RulebookPtr reopened(const QByteArray& savedRules, const RulebookPtr& current = Rulebook::builtIn()) {
        return runRulesFromJson(Json::parse(json('{' + savedRules + '}')), current);
    }

    static Number healthAt10(const RulebookPtr& book) { return book->rule("adventure.enemy.health")({10}); }

    /// Its variables are declared in another order than that of their use.
    static RulebookPtr withOwnRuleInPlay() {
        return overriding("'my.f': {'value': 'b*100+a', 'variables': {'a': [0, 9], 'b': [0, 9]}}, "
                          "'my.unused': '7', 'adventure.enemy.health': 'my.f(d, 2)'");
    }

private slots:
    void anOwnRuleOutlastsItsDeletion() {
        const RulebookPtr run = runRulesFromJson(runRulesToJson(*withOwnRuleInPlay()), Rulebook::builtIn());
        QCOMPARE(healthAt10(run), 210);
        QCOMPARE(differingRunRules(*run, *Rulebook::builtIn()), QStringList({"adventure.enemy.health", "my.f"}));
    }

    void anOwnRuleThatTheRunDoesNotCallIsNoPartOfIt() {
        const RulebookPtr book = overriding("'my.f': {'value': '2*lvl', 'variables': {'lvl': [0, 9]}}");
        QVERIFY(runRulesFromJson(runRulesToJson(*book), Rulebook::builtIn()) == Rulebook::builtIn());
        QCOMPARE(differingRunRules(*book, *Rulebook::builtIn()), QStringList());
    }

    void ownRulesSavedWithoutVariablesOpen_data() {
        QTest::addColumn<QByteArray>("saved");
        QTest::addColumn<int>("health");
        const auto row = [](const char* health, const QByteArray& own, int expected) {
            QTest::newRow(health) << "'adventure.enemy.health': '" + QByteArray(health) + "', " + own << expected;
        };
        row("d+1", "'my.f': '2*lvl'", 11);
        row("my.f(d)+1", "'my.f': '2*lvl'", 21);
        row("my.f+1", "'my.f': 'round(3*d)'", 31);
        row("my.f(max(d, 1), 2)", "'my.f': 'a*b+1'", 21);
        row("my.f(d, 5)", "'my.f': '4'", 4);
        row("my.f(d)", "'my.f': 'my.g+triangle(2)', 'my.g': 'x*x'", 100 + 4);
        row("round(d*0,38)+1", "'my.f': '1'", 1);
    }

    void ownRulesSavedWithoutVariablesOpen() {
        QFETCH(QByteArray, saved);
        QFETCH(int, health);
        QCOMPARE(healthAt10(reopened(saved)), health);
    }

    void theRulesInForceGiveTheOrderOfVariables() {
        QCOMPARE(
            healthAt10(reopened("'adventure.enemy.health': 'my.f(d, 3)', 'my.f': 'b*100+a'", withOwnRuleInPlay())),
            310);
    }

    void aCircleInADamagedFileIsRefused() {
        VERIFY_CONTAINS(
            refusal([] { reopened("'adventure.enemy.health': 'my.f', 'my.f': 'my.g', 'my.g': 'my.f'"); }),
            "in a circle");
    }
};

TOWER_SUITE(RunRulesTest)

} // namespace tower::adventure

#include "run_rules_test.moc"
