#include "models/rulebook/rule_import.h"
#include "tests/support/suite.h"

class RuleImportTest : public QObject {
    Q_OBJECT

    static RulebookPtr imported(const RulebookPtr& book, const QByteArray& rules) {
        return withRulesImported(*book, Json::parse(rulesFile(rules)));
    }

private slots:
    void theUsersOverridesStayUnlessTheFileSetsThemToo() {
        const RulebookPtr own = overriding("'neutral.purer.rate': 11, 'neutral.forcer.rate': 12, 'my.x': '5'");
        const RulebookPtr merged = imported(own, "'neutral.forcer.rate': 'my.x*4', 'my.y': '1'");
        QCOMPARE(merged->rule("neutral.purer.rate")(), 11);
        QCOMPARE(merged->rule("neutral.forcer.rate")(), 20);
        const std::vector<RuleChange> changes = ruleChanges(*own, *merged);
        QCOMPARE(changes.size(), 2U);
        VERIFY_CONTAINS(changes[0].before, "12 [");
        VERIFY_CONTAINS(changes[0].after, "my.x*4 [");
        QVERIFY(changes[0].replacesUsersValue);
        QCOMPARE(changes[1].before, "");
        QVERIFY(!changes[1].replacesUsersValue);
    }

    void listsMergeByRowAndField() {
        const RulebookPtr own = overriding("'adventure.gear_caps': {'source': 'seen', 'value': ["
                                           "{'distance': 200, 'armor': 55, 'sword': 70}]}");
        const QByteArray file =
            "'adventure.gear_caps': [{'distance': 200, 'sword': 71}, {'distance': 210, 'armor': 60}]";
        const RulebookPtr merged = imported(own, file);
        const std::vector<ListRow>& rows = merged->rule("adventure.gear_caps").rows;
        QCOMPARE(rows[rows.size() - 2].count("armor"), 55);
        QCOMPARE(rows[rows.size() - 2].count("sword"), 71);
        QCOMPARE(rows.back().count("armor"), 60);
        QCOMPARE(ruleChanges(*own, *merged).at(0).after.count('\n'), 1);

        const RulebookPtr again = imported(merged, file);
        QCOMPARE(again->overrides().oneLine(), merged->overrides().oneLine());
        QVERIFY(ruleChanges(*merged, *again).empty());
    }

    void aDecimalCommaIsRefusedInAnImportButOpensWhereItWasSaved() {
        const QByteArray rules = "'adventure.enemy.armor': 'round(d*0,1)'";
        VERIFY_CONTAINS(refusal([&] { imported(Rulebook::builtIn(), rules); }),
                        "This comma can be read in two ways");
        QStringList warnings;
        const RulebookPtr saved = Rulebook::withSavedOverrides(Json::parse(rulesFile(rules)),
                                                               [&](const QString& text) { warnings += text; });
        QCOMPARE(saved->rule("adventure.enemy.armor")({50}), 0);
        VERIFY_CONTAINS(warnings.join(' '), "is read as round(d*0, 1)");
        QCOMPARE(imported(saved, "'my.x': '5'")->rule("my.x")(), 5);
    }

    void aSavedRuleThatNoLongerEvaluatesOpensWithAWarning() {
        QStringList warnings;
        const RulebookPtr saved =
            Rulebook::withSavedOverrides(Json::parse(rulesFile("'my.x': '(10^5000+1) mod 10', 'my.y': '2'")),
                                         [&](const QString& text) { warnings += text; });
        QCOMPARE(saved->rule("my.y")(), 2);
        VERIFY_CONTAINS(warnings.join(' '), "rule my.x");
    }
};

TOWER_SUITE(RuleImportTest)
#include "rule_import_test.moc"
