#include "tests/support/suite.h"

class NotationTest : public QObject {
    Q_OBJECT

private slots:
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
        QCOMPARE(format.duration(num("59.7")), "1 min");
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
};

TOWER_SUITE(NotationTest)
#include "notation_test.moc"
