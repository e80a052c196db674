#include "models/rulebook/rule_checks.h"
#include "models/subjects/usable_rules.h"
#include "tests/support/suite.h"

class RuleChecksTest : public QObject {
    Q_OBJECT

    /// The rule my.slow takes 3,000 inexact powers each time.
    static QByteArray slowRules() {
        return "'my.powers': {'variables': {'x': [0, 299]}, 'value': '" + QByteArray("(x+2)^1.37+").repeated(100) +
               "0'}, 'my.slow': {'variables': {'x': [0, 299]}, 'value': '" +
               QByteArray("my.powers(x)+").repeated(30) + "0'}";
    }

private slots:
    void slowRulesOpenWhole() {
        const RulebookPtr book = Rulebook::withOverrides(contentsOf(TOWER_TEST_DATA "/slow-rules.json"), {});
        // The reference is 30 * 90 * 2^1.37 in doubles.
        QVERIFY(agrees(book->rule("my.r0")({0}), Number::fromDouble(30 * 90 * std::pow(2, 1.37)), "1e-12"));
    }

    void aSlowRuleIsCheckedInPartAndHidesNoOtherFault() {
        const QByteArray late = ", 'my.late': {'variables': {'x': [0, 299]}, 'value': 'my.slow(x) / (299 - x)'}";
        const RulebookPtr book = overriding(slowRules() + late);
        VERIFY_CONTAINS(refusal([&] { book->rule("my.late")({299}); }), "Division by zero");
        const QByteArray quick = ", 'my.quick': {'variables': {'x': [0, 299]}, 'value': '1 / (299 - x)'}";
        VERIFY_CONTAINS(refusal([&] { overriding(slowRules() + quick); }), "rule my.quick at x = 299");
    }

    void aSlowSubjectHidesNoOtherSubjectsFault() {
        const QStringList problems = unusableOverrides(overriding(
            slowRules() + ", 'adventure.enemy.health': 'min(9, ceil(my.slow(d)))', 'wheel.rewards': [{'name': 'x', "
                          "'kind': 'nonsense', 'weight': 1, 'width': 1, 'amount': 1}]"));
        QCOMPARE(problems.size(), 1);
        VERIFY_CONTAINS(problems.first(), "Lucky Wheel");
    }

    void manyStepsInThreeVariablesMakeFewSamples() {
        QByteArray steps = "steps(x";
        for (int start = 0; start < 2000; start += 10) {
            steps += ", " + QByteArray::number(start) + ": 1";
        }
        const RulebookPtr book = overriding(
            "'my.a': {'variables': {'x': [0, 5000], 'y': [0, 5000], 'z': [0, 5000]}, 'value': '" + steps + ")'}");
        const auto inputs = sampleInputs(book->rule("my.a"));
        QVERIFY(inputs.size() <= 10'000);
        QCOMPARE(inputs.front(), std::vector<Number>({0, 0, 0}));
        QCOMPARE(inputs.back(), std::vector<Number>({5000, 5000, 5000}));
    }
};

TOWER_SUITE(RuleChecksTest)
#include "rule_checks_test.moc"
