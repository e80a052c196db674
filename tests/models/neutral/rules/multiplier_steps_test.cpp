#include "models/neutral/rules/neutral_rules.h"
#include "tests/support/suite.h"

namespace tower::neutral {

class MultiplierStepsTest : public QObject {
    Q_OBJECT

    const RulebookPtr m_book = Rulebook::builtIn();

private slots:
    void findsTheMultipliersSteps() {
        const MultiplierSteps& steps = compiled<NeutralRules>(m_book)->steps;
        qint64 level = 0;
        for (const qint64 expected : {10, 15, 20, 50, 100, 150, 200, 500, 1000, 2000, 3000, 4000}) {
            level = steps.nextAfter(level).value();
            QCOMPARE(level, expected);
        }
        QCOMPARE(steps.nextAfter(123'456'789), 123'457'000);
        QVERIFY(agrees(steps.tail()->ratio, num("1.148698354997035")));

        const auto uneven = compiled<NeutralRules>(overriding("'neutral.multiplier': 'floor(sqrt(count)) + 1'"));
        QVERIFY(!uneven->steps.isComplete());
        QCOMPARE(uneven->steps.nextAfter(1'000'000), 1001 * 1001);
        const auto flat = compiled<NeutralRules>(overriding("'neutral.multiplier': 'if(count < 7, 1, 3)'"));
        QCOMPARE(flat->steps.nextAfter(0), 7);
        QVERIFY(!flat->steps.nextAfter(7));
    }
};

TOWER_SUITE(MultiplierStepsTest)

} // namespace tower::neutral

#include "multiplier_steps_test.moc"
