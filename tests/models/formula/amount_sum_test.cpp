#include "models/formula/amount_sum.h"
#include "tests/support/suite.h"

class AmountSumTest : public QObject {
    Q_OBJECT

    static QString refusalOf(const QString& text) {
        try {
            readAmountOrSum(text);
        } catch (const InputError& error) {
            return error.message();
        }
        return "accepted";
    }

private slots:
    void sumsAreWorkedOutExactly() {
        QCOMPARE(readAmountOrSum("40*8*3600"), 1'152'000);
        QCOMPARE(readAmountOrSum("50B+1.2T"), num("1.25e12"));
        QCOMPARE(readAmountOrSum(" (1,500 + 2 500) × 2 k "), 8'000'000);
        QCOMPARE(readAmountOrSum("1e+3 - 2e-1"), num("999.8"));
        QCOMPARE(readAmountOrSum("40 million"), 40'000'000);
        QCOMPARE(readAmountOrSum("2,5 Mrd + 1 Mio", DecimalMark::Comma), num("2.501e9"));
        QCOMPARE(readAmountOrSum("2^10/4−6"), 250);
        QCOMPARE(readAmountOrSum("1.5×10^6"), 1'500'000);
        QCOMPARE(readAmountOrSum("1,5M * 2 + 1.000", DecimalMark::Comma), 3'001'000);
    }

    void aRefusalQuotesWhatWasTyped() {
        VERIFY_CONTAINS(refusalOf("5-7"), "\"5-7\" is negative");
        VERIFY_CONTAINS(refusalOf("50B+lots"), "\"lots\" is not a number");
        for (const QString text : {"50B+", "1/0", "(1+2", "9^9^9^9", "*"}) {
            VERIFY_CONTAINS(refusalOf(text), '"' + text + "\" cannot be worked out");
        }
        VERIFY_CONTAINS(refusalOf(QString("1+").repeated(100'000) + '1'), "at most");
    }
};

TOWER_SUITE(AmountSumTest)
#include "amount_sum_test.moc"
