#include "models/rulebook/rule_edits.h"
#include "tests/support/suite.h"

class RuleEditsTest : public QObject {
    Q_OBJECT

private slots:
    void anEditKeepsOnlyWhatDiffers() {
        const RulebookPtr builtIn = Rulebook::builtIn();
        ListCells rows = listCells(builtIn->rule("neutral.modules"), NumberFormat());
        rows[0][1] = "50";
        const RulebookPtr edited = withListEdited(*withRuleEdited(*builtIn, "neutral.purer.rate", "11"),
                                                  "neutral.modules", rows, NumberFormat());
        QCOMPARE(overridesFile(*edited).oneLine(),
                 QString(json("{'format':2,'rules':{'neutral.purer.rate':'11','neutral.modules':[{'name':'Simple "
                              "Evasion','size':'50','confidence':'assumed'}]}}")));
        QCOMPARE(edited->rule("neutral.modules").rows.at(0).provenance.confidence, Confidence::Assumed);
        QCOMPARE(edited->rule("neutral.modules").rows.at(1).provenance.confidence, Confidence::Wiki);
        QVERIFY(withRuleReverted(*withRuleEdited(*edited, "neutral.purer.rate", "10"), "neutral.modules") ==
                builtIn);
    }
};

TOWER_SUITE(RuleEditsTest)
#include "rule_edits_test.moc"
