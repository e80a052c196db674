#include "models/fit/fit_report.h"
#include "models/fit/nearest_rules.h"
#include "models/fit/observation_table.h"
#include "models/formula/evaluator.h"
#include "models/formula/parser.h"
#include "tests/support/suite.h"

#include <cmath>

namespace tower::fit {

class FitTest : public QObject {
    Q_OBJECT

    static FitResult fitted(const QString& observed, const QString& shape = {}) {
        return fitOf(Rulebook::builtIn(), {.observed = observed, .shape = shape}, DecimalMark::Point, {});
    }

    static QString formulaFor(const QString& observed, const QString& shape = {}) {
        const FitResult result = fitted(observed, shape);
        return result.whole    ? result.whole->formula
               : result.nearly ? "typo at " + plainText(*result.nearly->misses)
                               : "none";
    }

    static QString sample() {
        return joinedObservations(
            readObservedTable(contentsOf(TOWER_TEST_DATA "/wiki/observed.tsv"), DecimalMark::Point).rows);
    }

    static bool holds(const Interval& range, const Number& value) {
        return (!range.least || *range.least <= value) && (!range.most || value <= *range.most);
    }

private slots:
    void theSampleHasARegionOfSlopes() {
        const Fit fit = fitted(sample()).whole.value();
        QCOMPARE(fit.formula, "round(d*0.43+2)");
        // Of all pairs of observations, 1 and 104 bound the slope most from below, and 18 and 104 from above.
        QCOMPARE(*fit.spread.ranges[0].least, Number(47 - 2 - 1) / (104 - 1));
        QCOMPARE(*fit.spread.ranges[0].most, Number(47 - 10 + 1) / (104 - 18));
    }

    void theNextInputTellsTheFormulasApart() {
        const FitResult result = fitted(sample());
        const auto [least, most] = result.whole->bandAt(*result.next).value();
        QVERIFY(*result.next > 104);
        QVERIFY(most - least >= 2);
    }

    void theSimplestFormulaIsFound_data() {
        QTest::addColumn<QString>("observed");
        QTest::addColumn<QString>("formula");
        const auto row = [](const char* observed, const char* formula) {
            QTest::newRow(formula) << observed << formula;
        };
        row("1=7, 2=7, 9=7", "7");
        row("1=3, 2=6, 5=15", "d*3");
        row("0=20, 1=17, 4=8, 9=-7", "-d*3+20");
        row("1=1, 2=4, 3=9, 4=16, 7=49, 10=100", "d^2");
        row("0=1, 1=2, 2=4, 3=7, 4=11, 10=56, 20=211", "d^2*0.5+d*0.5+1");
        row("0=5, 1=6, 2=7.2, 3=8.64, 10=30.96", "5*1.2^d");
        row("0=10K, 5=371K, 10=13.8M, 20=18.9B", "10000*2.06^d");
        row("1=3, 4=24, 9=81, 16=192, 100=3000", "3*d^1.5");
        row("1=1, 5=2, 10=4, 23=9, 41=16, 59=24, 100=39, 150=59, 218=86, 255=99, 270=99, 300=99",
            "min(99, ceil(d*0.39))");
        row("0=100, 1=250, 2=625, 3=1652, 4=3906", "typo at 3");
        row("1=9, 2=400, 3=7, 4=-800, 5=12, 6=9000, 7=1, 8=77", "none");
    }

    void theSimplestFormulaIsFound() {
        QFETCH(QString, observed);
        QTEST(formulaFor(observed), "formula");
    }

    void aShapeOfOnesOwnIsFitted() {
        QCOMPARE(formulaFor(sample(), "round(lvl*a+b)"), "round(lvl*0.43+2)");
        QCOMPARE(formulaFor("1=12, 2=14, 7=24, 30=70", "2(x*k+c)"), "2(x*1+5)");
        QCOMPARE(formulaFor("0=50, 1=100, 2=200, 3=350", "a*triangle(lvl)"), "50*triangle(lvl)");
        QCOMPARE(formulaFor("0=8, 1=11, 2=17, 3=29, 6=197, 10=3077", "a*b^d+c"), "3*2^d+5");
        QCOMPARE(formulaFor("1=1, 3=9, 6=36, 9=81", "d*a+b"), "none");
        QCOMPARE(formulaFor("1=2, 2=4", "d*2"), "d*2");
        VERIFY_CONTAINS(refusal([] { fitted("1=2, 2=4", "a^(d*b+c)+e^(d*f)"); }), "Put a number in");
        VERIFY_CONTAINS(refusal([] { fitted("1=2, 2=4", "rund(d*a)"); }), "round");
    }

    void aPowerWithAnOffsetIsFitted() {
        QCOMPARE(formulaFor("1=3, 2=6, 3=11, 4=18, 5=27", "a*d^b+c"), "d^2+2");
        QCOMPARE(formulaFor("0=8, 2=17, 4=53, 6=197, 8=773", "a*b^d+c"), "3*2^d+5");
        QCOMPARE(formulaFor("1=9, 2=400, 3=7, 4=-800, 5=12, 900=9000", "a*b^d+c"), "none");
    }

    void searchedShapesGiveEveryValue_data() {
        QTest::addColumn<QString>("text");
        for (const char* text : {"a*d^b+c", "a*b^d+c"}) {
            QTest::newRow(text) << text;
        }
    }

    void searchedShapesGiveEveryValue() {
        QFETCH(QString, text);
        const Formula shape = parseFormula(text, {"d", "a", "b", "c"});
        Dice dice(25);
        for (int round = 0; round < 12; ++round) {
            const double a = dice.between(1, 90);
            const double b = dice.between(105, 320) / 100.0;
            const double c = dice.between(-50, 200);
            std::map<int, double> truth;
            QString observed;
            for (int d = 1, count = dice.between(5, 8); count > 0; --count, d += dice.between(1, 2)) {
                truth[d] = a * (text == u"a*d^b+c" ? std::pow(d, b) : std::pow(b, d)) + c;
                observed += QString("%1\t%2\n").arg(d).arg(truth[d], 0, 'f', 2);
            }
            const FitResult result = fitted(observed, text);
            QVERIFY2(result.whole, qPrintable(observed));
            for (const auto& [d, value] : truth) {
                // Both lie within half a unit of the second decimal that was observed.
                const double found = valueWith(shape, result.whole->values, d).value().toDouble();
                QVERIFY2(std::abs(found - value) < 0.0101, qPrintable(observed));
            }
        }
    }

    void aRegionIsExactBeyondTheDigitsOfANumber() {
        // With p = 7^2500 and q = 11^2000, p*x + y <= p + 1 and x + q*y <= q + 1 meet at (1, 1).
        const Number p = Number(7).pow(2500);
        const Number q = Number(11).pow(2000);
        Region region;
        region.require({p, 1}, p + 1);
        region.require({1, q}, q + 1);
        QCOMPARE(region.furthest({1, 1}).point.value(), Point({1, 1}));
    }

    void theTruthLiesInTheRanges() {
        const QStringList shapes{"round(d*a+b)",   "ceil(d*a+b)",        "floor(d^2*a+d*b)",
                                 "round(a*b^d)",   "ceil(a*d^b)",        "min(40, round(d*a+b))",
                                 "5*floor(d*a+b)", "min(c, ceil(d*a+b))"};
        Dice dice(17);
        for (int round = 0; round < 64; ++round) {
            const QString& text = shapes[round % shapes.size()];
            const QStringList names =
                text.contains("(c,") ? QStringList{"d", "c", "a", "b"} : QStringList{"d", "a", "b"};
            const Formula shape = parseFormula(text, names);
            Point truth{Number(dice.between(5, 900)) / 100, Number(dice.between(101, 250)) / 100};
            if (names.size() == 4) {
                truth.insert(truth.begin(), dice.between(20, 99));
            }
            QString observed;
            for (int input = 1, count = dice.between(6, 14); count > 0; --count, input += dice.between(1, 6)) {
                observed += QString("%1\t%2\n").arg(input).arg(plainText(*valueWith(shape, truth, input)));
            }
            const FitResult result = fitted(observed, text);
            QVERIFY2(result.whole, qPrintable(text + '\n' + observed));
            for (size_t index = 0; index < truth.size(); ++index) {
                QVERIFY2(holds(result.whole->spread.ranges.at(index), truth[index]),
                         qPrintable(text + '\n' + observed));
            }
            // Without the shape, whatever is found has to give every value too.
            const FitResult free = fitted(observed);
            QVERIFY2(free.whole || text.startsWith('5') || text.startsWith("min"),
                     qPrintable(text + '\n' + observed));
            for (const auto& [input, figure] : readObservations(splitObservations(observed), DecimalMark::Point)) {
                QVERIFY(!free.whole ||
                        figure.agreesWith(evaluate(parseFormula(free.whole->formula, {"d"}), {&input, 1})));
            }
        }
    }

    void aTypoIsNamedWhereverItStands() {
        const std::vector<ObservedRow> rows = splitObservations(sample());
        for (size_t index = 0; index < rows.size(); ++index) {
            std::vector<ObservedRow> spoilt = rows;
            spoilt[index].value += '1';
            QCOMPARE(formulaFor(joinedObservations(spoilt)), "typo at " + rows[index].input);
        }
    }

    void aFormulaNeedsMoreObservationsThanConstants() {
        QCOMPARE(fitted("0=10, 1=20, 2=40").needed, 1);
        QCOMPARE(formulaFor("0=10, 1=20, 2=40"), "none");
        QCOMPARE(fitted("1=3, 2=8").needed, 2);
        QCOMPARE(formulaFor("0=10, 1=20, 2=40, 3=80"), "10*2^d");
        QCOMPARE(fitted("0=10, 1=20", "a*b^d").needed, 1);
        QCOMPARE(formulaFor("0=10, 1=20, 2=40", "a*b^d"), "10*2^d");
        // The values at the cap say nothing of the line through the two below it.
        QCOMPARE(formulaFor("1=5, 2=17, 5=30, 6=30, 7=30, 8=30"), "none");
    }

    void oneWayOfRoundingGivesEveryValue() {
        // d*2+0.5 would have to go up at 1, down at 2 and 3, and up again at 4.
        QCOMPARE(formulaFor("1=3, 2=4, 3=6, 4=9, 5=11", "d*a+b"), "none");
        QCOMPARE(fitted("1=3, 2=5, 3=7, 4=9", "d*2+0.5").whole.value().rounding, Rounding::HalvesUp);
        QCOMPARE(fitted("1=2, 2=4, 3=6, 4=8", "d*2+0.5").whole.value().rounding, Rounding::HalvesToEven);
        QCOMPARE(fitted("1=2, 2=4, 3=6, 4=8", "d*2+0.1").whole.value().rounding, Rounding::Nearest);
        QCOMPARE(fitted("1=2, 2=4, 3=6, 4=8").whole.value().rounding, Rounding::None);
    }

    void pricesThatCountFromOneAreRecovered() {
        Dice dice(30);
        for (int round = 0; round < 12; ++round) {
            const int base = dice.between(1, 19) * 10;
            const int percent = dice.between(0, 1) == 0 ? dice.between(21, 39) * 5 : dice.between(107, 119);
            QString observed;
            for (int level = 1; level <= 25; ++level) {
                observed += QString("%1\t%2\n")
                                .arg(level)
                                .arg(plainText((base * (Number(percent) / 100).pow(level - 1)).ceil()));
            }
            // Some such prices can also be written with a shorter base that counts from 0.
            const Formula found = parseFormula(formulaFor(observed), {"d"});
            const Number far = 60;
            QCOMPARE(evaluate(found, {&far, 1}), (base * (Number(percent) / 100).pow(59)).ceil());
        }
    }

    void runningTotalsAreRecognised() {
        QCOMPARE(formulaFor("1=100, 2=300, 3=700, 4=1500, 5=3100, 6=6300"), "100*(2^d-1)");
        QCOMPARE(formulaFor("0=10, 1=40, 2=130, 3=400, 4=1210, 5=3640"), "10*(3^(d+1)-1)/2");
        QCOMPARE(formulaFor("1=100, 5=674, 10=2030, 25=21279, 50=721772"), "round(100*(1.15^d-1)/0.15)");
        QCOMPARE(formulaFor("1=5, 2=25, 3=70, 4=150, 5=275, 10=1925, 30=47275"), "5*d*(d+1)*(2*d+1)/6");
        QString observed;
        for (int level = 1, total = 0; level <= 40; ++level) {
            total += int(std::ceil(15 * std::pow(1.15, level - 1)));
            observed += QString("%1\t%2\n").arg(level).arg(total);
        }
        QCOMPARE(fitted(observed).price, "ceil(15*1.15^(d-1))");
    }

    void theNearestRuleComesFirst() {
        const auto nearestTo = [](const QString& observed) {
            const RulebookPtr book = Rulebook::builtIn();
            return nearestRules(*book, fittedRule(book, {.observed = observed}, DecimalMark::Point)).front();
        };
        QCOMPARE(nearestTo("0=100, 1=360, 2=1296, 3=4666").rule->id, "adventure.cheat.armor.cost");
        QCOMPARE(nearestTo(sample()).rule->id, "adventure.enemy.health");
        QVERIFY(nearestTo(sample()).isLikely());
        QVERIFY(!nearestTo("1=5e20, 2=10e20, 3=15e20").isLikely());
    }

    void tooManyObservationsAreRefused() {
        QString observed;
        for (int input = 0; input <= 1000; ++input) {
            observed += QString("%1\t1\n").arg(input);
        }
        VERIFY_CONTAINS(refusal([&] { fitted(observed); }), "the limit is 1000");
        VERIFY_CONTAINS(refusal([&] { fitted(observed.repeated(2)); }), "and fitted to 1000");
        VERIFY_CONTAINS(refusal([&] { readObservedTable(observed.repeated(2), DecimalMark::Point); }), "too many");
    }
};

TOWER_SUITE(FitTest)

} // namespace tower::fit

#include "fit_test.moc"
