#include "tests/support/suite.h"

class NumberTest : public QObject {
    Q_OBJECT

private slots:
    void readsEveryWayOfTypingOneNumber() {
        for (const char* text :
             {"1500000", "1,500,000", "1.500.000", "1 500 000", "1.5M", "1,5 m", "1.5e6", "1.5E+06", " +1500000 ",
              "1\u00A0500\u202F000", "1'500'000", "1,500,000.00", "1.500.000,00", "1500k", "0.0015B", "1,500M",
              "15,00,000", "1.5×10^6", "１５０００００"}) {
            QCOMPARE(readNumber(QString(text), DecimalMark::Point), Number(1'500'000));
            QCOMPARE(readNumber(QString(text), DecimalMark::Comma), Number(1'500'000));
        }
    }

    void onlyThreeDigitsAfterOneSeparatorDependOnTheLanguage() {
        QCOMPARE(readNumber(u"1,500", DecimalMark::Point), Number(1500));
        QCOMPARE(readNumber(u"1.500", DecimalMark::Point), Number(3) / 2);
        QCOMPARE(readNumber(u"1,500", DecimalMark::Comma), Number(3) / 2);
        QCOMPARE(readNumber(u"1.500", DecimalMark::Comma), Number(1500));
        for (const DecimalMark mark : {DecimalMark::Point, DecimalMark::Comma}) {
            QCOMPARE(readNumber(u"0.125", mark), Number(1) / 8);
            QCOMPARE(readNumber(u"0,125", mark), Number(1) / 8);
            QCOMPARE(readNumber(u"5.236E+16", mark), Number(52'360'000'000'000'000));
            QCOMPARE(readNumber(u"1.234Qa", mark), Number(1'234'000'000'000'000));
            QCOMPARE(readNumber(u"1234,500", mark), Number(2469) / 2);
        }
        QCOMPARE(num("2dvi"), Number(2) * Number(10).pow(69));
        QCOMPARE(num("−3"), Number(-3));
    }

    void refusesWhatIsNoNumber() {
        for (const char* text : {"abc", "1.5X", "inf", "NaN", "1e", "--1", ".", "K", "0x10", "12%", "1/2"}) {
            VERIFY_CONTAINS(refusal([&] { num(text); }), "not a number");
        }
        for (const char* text : {"1,50,0", "1..5", "1 5", "1.5.5", "1,000.000,0", "12 34 567"}) {
            VERIFY_CONTAINS(refusal([&] { num(text); }), "separator");
        }
        VERIFY_CONTAINS(refusal([] { num(" "); }), "needed");
        VERIFY_CONTAINS(refusal([] { num("1e99999999999999999999"); }), "too large");
        VERIFY_CONTAINS(refusal([] { num("1e-99999999999999999999"); }), "too close to 0");
        VERIFY_CONTAINS(refusal([] { readCount(u"1.5", 0, 9); }), "whole");
        VERIFY_CONTAINS(refusal([] { readAmount(u"-1"); }), "negative");
    }

    void printsEachNotation() {
        const std::vector<QStringList> rows{
            // value, short, scientific, engineering, full
            {"0", "0", "0", "0", "0"},
            {"8.64", "8.64", "8.64", "8.64", "8.64"},
            {"1225", "1,225", "1,225", "1,225", "1,225"},
            {"6500000", "6.5M", "6.5e6", "6.5e6", "6,500,000"},
            {"-44660.9", "-44.66K", "-4.466e4", "-44.66e3", "-44,660.9"},
            {"999960", "1M", "1e6", "1e6", "999,960"},
            {"12345", "12.34K", "1.234e4", "12.34e3", "12,345"},
            {"2.5e20", "250Qi", "2.5e20", "250e18", "250,000,000,000,000,000,000"},
            {"4e62477", "4e62477", "4e62477", "400e62475", "4e62477"},
            {"0.00002", "2e-5", "2e-5", "20e-6", "2e-5"},
        };
        for (const QStringList& row : rows) {
            for (int notation = 0; notation < 4; ++notation) {
                QCOMPARE(NumberFormat(Notation(notation)).amount(num(row[0])), row[notation + 1]);
            }
        }
        QCOMPARE(NumberFormat(Notation::Full, QLocale::German).amount(num("44660.9")), "44.660,9");
        QCOMPARE(plainText(Number(1) / 3), "0.33333333333333333333");
        QCOMPARE(plainText(num("1e308")), "1e308");
    }

    void printsTimesFactorsAndShares() {
        const NumberFormat format;
        QCOMPARE(format.duration(num("0.2")), "<1 s");
        QCOMPARE(format.duration(num("59.7")), "1 min 0 s");
        QCOMPARE(format.duration(7500), "2 h 5 min");
        QCOMPARE(format.duration(90000), "1 d 1 h");
        QCOMPARE(format.duration(num("3.1536e37")), "1e30 years");
        QCOMPARE(format.factor(num("1.2562")), "×1.26");
        QCOMPARE(format.factor(num("1.002")), "×1.002");
        QCOMPARE(format.percent(Number(1) / 8), "12.5%");
        QCOMPARE(format.percent(num("1e-9")), "<0.01%");
    }

    void printingThenReadingGivesTheNumberBack() {
        Dice dice(1);
        for (int round = 0; round < 1500; ++round) {
            const int exponent = round % 3 == 0 ? dice.between(-9000, 9000) : dice.between(-12, 25);
            const Number brief = Number(dice.between(-9999, 9999)) * Number(10).pow(exponent);
            for (const auto language : {QLocale::English, QLocale::German, QLocale::French}) {
                const NumberFormat format(Notation(dice.between(0, 3)), language);
                QCOMPARE(readNumber(format.amount(brief), format.decimalMark()), brief);
                const Number lengthy = brief * dice.between(1, 999'999'999);
                QCOMPARE(readNumber(format.editable(lengthy), format.decimalMark()), lengthy);
                QCOMPARE(num(plainText(lengthy)), lengthy);
            }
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
