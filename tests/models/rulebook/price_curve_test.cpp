#include "models/rulebook/price_curve.h"
#include "tests/support/suite.h"

class PriceCurveTest : public QObject {
    Q_OBJECT

private slots:
    void totalsEqualSummedPrices() {
        Dice dice(2);
        for (int round = 0; round < 40; ++round) {
            const QStringList forms{"%1*lvl^3 + %2*lvl + 1",
                                    "%1 * 1.%2^lvl",
                                    "%1 * 0.%2^(lvl+1)",
                                    "%1 * 1^lvl + 0*%2",
                                    "min(%1*lvl, 40*%2)",
                                    "if(lvl == 7*%1, 1000, %2)",
                                    "%1 + %2"};
            const QString form = forms[round % forms.size()].arg(dice.between(1, 9)).arg(dice.between(1, 9));
            const RulebookPtr book = overriding("'adventure.cheat.key.cost': '" + form.toUtf8() + '"');
            const PriceCurve curve(book->rule("adventure.cheat.key.cost"));
            Number sum;
            const int levels = dice.between(0, 200);
            for (int level = 0; level < levels; ++level) {
                sum += curve.price(level);
            }
            QCOMPARE(curve.total(levels), sum);
            QCOMPARE(curve.affordableLevel(0, 500, sum), levels + (curve.price(levels).isZero() ? 1 : 0));
        }
    }

    void neutralTotalsMatchTheKnownSum() {
        const PriceCurve curve(Rulebook::builtIn()->rule("neutral.dragger.cost"), {3});
        for (const Number n : {0, 1, 2, 40000, 691'703'232}) {
            QCOMPARE(curve.total(*n.toInteger()), 50 * (n * n * n + 5 * n) / 6 * 8);
        }
    }
};

TOWER_SUITE(PriceCurveTest)
#include "price_curve_test.moc"
