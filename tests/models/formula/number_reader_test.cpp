#include "tests/support/suite.h"

class NumberReaderTest : public QObject {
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
};

TOWER_SUITE(NumberReaderTest)
#include "number_reader_test.moc"
