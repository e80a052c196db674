#include "models/rulebook/rule_edits.h"
#include "tests/support/wiki.h"

namespace tower::wiki {

class FactsTest : public QObject {
    Q_OBJECT

    static QString expectedCap(const QString& formula) {
        const RulebookPtr book = withRuleEdited(*Rulebook::builtIn(), "adventure.enemy.attack", formula);
        const auto findings = findingsIn("== Adventure ==\nEnemy attack is capped at 90.", book);
        return findings.empty() ? QString() : findings.front().expected;
    }

private slots:
    void everyNamedConstantIsInItsRule() {
        for (const Fact& fact : compiled<Facts>(Rulebook::builtIn())->all()) {
            QVERIFY2(fact.target.constantName.isEmpty() || fact.target.constant, qPrintable(fact.id));
        }
    }

    void aConstantIsFoundHoweverItsRuleIsWritten() {
        QCOMPARE(expectedCap("(min(99, ceil(d*0.39)))"), "99");
        QCOMPARE(expectedCap("min(ceil(0.39*d), 120)"), "120");
    }

    void aRuleOfAnotherShapeHasNoSuchConstant() { QCOMPARE(expectedCap("2*d+7"), ""); }
};

TOWER_SUITE(FactsTest)

} // namespace tower::wiki

#include "facts_test.moc"
