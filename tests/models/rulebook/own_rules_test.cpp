#include "models/formula/evaluator.h"
#include "models/formula/parser.h"
#include "models/rulebook/rule_edits.h"
#include "tests/support/wiki.h"

class OwnRulesTest : public QObject {
    Q_OBJECT

    static RulebookPtr withFire() {
        return overriding("'my.fire': {'name': 'Fire price', 'variables': {'lvl': [0, 50]}, 'value': "
                          "'100*2.5^lvl', 'source': 'seen'}");
    }

private slots:
    void canBeCalledAndShared() {
        const RulebookPtr book = Rulebook::withOverrides(overridesFile(*withFire()).serialise(), {});
        QCOMPARE(evaluate(parseFormula("2 * my.fire(2)", {}, book.get())), 1250);
        QCOMPARE(book->rule("my.fire").provenance.source, "seen");
    }

    void badOnesAreRefusedWithTheirCause() {
        const auto refused = [](const QByteArray& rules) { return refusal([&] { overriding(rules); }); };
        VERIFY_CONTAINS(refused("'mine.fire': '1'"), "Unknown rule id");
        VERIFY_CONTAINS(refused("'my.a b': '1'"), "words with points");
        VERIFY_CONTAINS(refused("'my.a': {'value': 'x', 'variables': {'x': [5]}}"), "first and last value");
        VERIFY_CONTAINS(refused("'my.a': {'value': '1/x', 'variables': {'x': [0, 5]}}"), "rule my.a at x = 0");
        VERIFY_CONTAINS(refused("'my.a': 'my.b', 'my.b': 'my.a'"), "in a circle");
        VERIFY_CONTAINS(refused("'adventure.enemy.health': {'value': '1', 'name': 'x'}"), "name");
    }

    void anEditKeepsItsDeclaration() {
        const RulebookPtr edited = withRuleEdited(*withFire(), "my.fire", "lvl+1");
        QCOMPARE(edited->rule("my.fire")({4}), 5);
        QCOMPARE(edited->rule("my.fire").name, "Fire price");
        QVERIFY(withRuleReverted(*edited, "my.fire") == Rulebook::builtIn());
        VERIFY_CONTAINS(refusal([&] { withOwnRule(*edited, {"fire", "Other", {}, "1", {}}); }), "already a rule");
    }

    void aColumnIsCheckedAgainstOneOrAgainstATypedFormula() {
        const QByteArray page = contentsOf(TOWER_TEST_DATA "/wiki/own-formula.wiki");
        const RulebookPtr book = withFire();
        for (const char* formula : {"my.fire", "100*2.5^lvl", "=my.fire(x)"}) {
            const wiki::PageCheck check = checkOf(
                page, {false, {{wiki::placeOfColumn("Cost"), wiki::pairingWithFormula(*book, formula)}}}, book);
            QCOMPARE(only(wiki::Status::Agrees, check.findings).size(), 4U);
            QCOMPARE(only(wiki::Status::Differs, check.findings).size(), 1U);
            QCOMPARE(only(wiki::Status::Differs, check.findings).front().found, "1,652");
        }
    }

    void itIsNoOverrideAndOutlastsAReturnToTheBuiltInRules() {
        QVERIFY(withFire()->overriddenIds().isEmpty());
        const RulebookPtr book = withOnlyOwnRules(*withRuleEdited(*withFire(), "neutral.purer.rate", "11"));
        QVERIFY(book->overriddenIds().isEmpty());
        QCOMPARE(book->rule("my.fire")({1}), 250);
    }
};

TOWER_SUITE(OwnRulesTest)
#include "own_rules_test.moc"
