#include "models/publish/publisher.h"
#include "models/publish/rule_code.h"
#include "tests/support/suite.h"

namespace tower::publish {

/// The values that the code gives are tested in MediaWiki itself, by MediaWikiTest.
class PublisherTest : public QObject {
    Q_OBJECT

    static QString outcomeOf(const QByteArray& formula, const QByteArray& range, Target target = Target::Lua) {
        Publisher publisher(overriding("'my.x': {'value': '" + formula + "', 'variables': {'d': [" + range + "]}}"),
                            target);
        const PublishedRule& rule = publisher.rule("my.x");
        return rule.refusal.isEmpty() ? codeOf(rule, target) : rule.refusal;
    }

private slots:
    void whatIsRoundedBecomesOneDivision() {
        VERIFY_CONTAINS(outcomeOf("round(d*0.38+1)", "0, 256"), "return round((d * 38 + 100) / 100)\n");
        VERIFY_CONTAINS(outcomeOf("floor(50*1.05^d)", "0, 99"), "return floor(50 * 21^d / 20^d)\n");
        VERIFY_CONTAINS(outcomeOf("5*1.2^d", "0, 99"), "return 5 * 1.2^d\n");
        VERIFY_CONTAINS(outcomeOf("ceil(adventure.enemy.health(d)/1.2)", "0, 99"),
                        "ceil(rules['adventure.enemy.health'](d) * 10 / 12)");
    }

    void aRuleThatDoublesGetWrongIsRefused() {
        VERIFY_CONTAINS(outcomeOf("floor(log(d, 10))", "1, 2000"), "d = 1000: The wiki would give 2 instead of 3.");
        VERIFY_CONTAINS(outcomeOf("floor(log10(d))", "1, 2000"), "return floor(log10(d))");
        VERIFY_CONTAINS(outcomeOf("floor(log10(d))", "1, 2000", Target::Template), "would give 2 instead of 3");
        VERIFY_CONTAINS(outcomeOf("3^d mod 7", "0, 100"), "would give");
        VERIFY_CONTAINS(outcomeOf("floor(sqrt(d))", "0, 1000000000"), "too many inputs");
        VERIFY_CONTAINS(outcomeOf("ln(10^d)", "0, 400"), "could not work out");
    }

    void aRuleThatWouldGrowWithoutEndIsRefused() {
        const QByteArray nested = QByteArray("round(").repeated(20) + "d" + QByteArray("*1.1)").repeated(20);
        VERIFY_CONTAINS(outcomeOf(nested, "0, 9", Target::Template), "too long");
        VERIFY_CONTAINS(outcomeOf(QByteArray("sign(").repeated(40) + "d" + QByteArray(")").repeated(40), "0, 9"),
                        "too long");
    }

    void onlyInputsThatAreRoundedAreRestricted() {
        Publisher publisher(Rulebook::builtIn(), Target::Lua);
        const PublishedRule& rate = publisher.rule("neutral.tier_rate");
        QCOMPARE(rate.objectionTo(std::array{num("0.1"), Number(10)}), "");
        VERIFY_CONTAINS(rate.objectionTo(std::array{Number(1), num("9.5")}), "level must be a whole number");
        VERIFY_CONTAINS(publisher.rule("adventure.items").refusal, "list");
    }
};

TOWER_SUITE(PublisherTest)

} // namespace tower::publish

#include "publisher_test.moc"
