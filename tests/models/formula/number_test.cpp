#include "tests/support/suite.h"

#include <gmpxx.h>

/// Small fractions are worked out in machine integers. GMP says what must come out, on both sides of their limit.
class NumberTest : public QObject {
    Q_OBJECT

    struct Both {
        Number ours;
        mpq_class gmp;
    };

    static qint64 drawPart(Dice& dice) {
        const std::array<qint64, 5> around{4, 100, 46'341, 1LL << 30, 1LL << 31};
        return around.at(static_cast<size_t>(dice.between(0, 4))) + dice.between(-3, 3);
    }

    static Both draw(Dice& dice) {
        const qint64 above = drawPart(dice) * dice.between(-1, 1);
        const qint64 below = dice.between(0, 3) == 0 ? 1 : drawPart(dice);
        return {Number(above) / below, mpq_class(std::to_string(above)) / mpq_class(std::to_string(below))};
    }

    static mpz_class floorOf(const mpq_class& value) {
        mpz_class result;
        mpz_fdiv_q(result.get_mpz_t(), value.get_num_mpz_t(), value.get_den_mpz_t());
        return result;
    }

    /// To 45 places, which tell any two of these results apart.
    static bool agree(const Number& ours, const mpq_class& gmp) {
        const std::string scale = '1' + std::string(45, '0');
        const Decimal digits = (ours * Number::fromDigits(scale, 0)).floor().toExactDecimal().value();
        std::string text = digits.digits;
        text.resize(static_cast<size_t>(digits.exponent) + 1, '0');
        return mpz_class((digits.negative ? "-" : "") + text) == floorOf(gmp * mpz_class(scale)) &&
               ours.isInteger() == (gmp.get_den() == 1) && ours.toInteger().has_value() == ours.isInteger();
    }

private slots:
    void agreeWithGmp() {
        Dice dice(7);
        for (int trial = 0; trial < 3000; ++trial) {
            const Both left = draw(dice);
            const Both right = draw(dice);
            const std::string pair = left.gmp.get_str() + " and " + right.gmp.get_str();
            QVERIFY2(agree(left.ours + right.ours, left.gmp + right.gmp), pair.c_str());
            QVERIFY2(agree(left.ours - right.ours, left.gmp - right.gmp), pair.c_str());
            QVERIFY2(agree(left.ours * right.ours, left.gmp * right.gmp), pair.c_str());
            QVERIFY2(right.gmp == 0 || agree(left.ours / right.ours, left.gmp / right.gmp), pair.c_str());
            QVERIFY2(agree(left.ours.floor(), floorOf(left.gmp)), pair.c_str());
            QVERIFY2(agree(left.ours.ceil(), -floorOf(-left.gmp)), pair.c_str());
            QVERIFY2((left.ours <=> right.ours) == (cmp(left.gmp, right.gmp) <=> 0), pair.c_str());
            QCOMPARE(left.ours.toDouble(), left.gmp.get_d());
        }
    }

    void integersSurviveTheEdgeOfTheSmallForm() {
        for (const qint64 value : {qint64(2147483647), qint64(2147483648), qint64(-2147483648), qint64(1) << 62}) {
            QCOMPARE(Number(value).toInteger(), value);
            QCOMPARE(plainText(Number(value) + 1), QString::number(value + 1));
            QCOMPARE(Number(value) * value / value, Number(value));
        }
        QVERIFY(!num("1e19").toInteger());
        QVERIFY(std::isfinite(num("1e400").toDouble()));
    }
};

TOWER_SUITE(NumberTest)
#include "number_test.moc"
