#include "models/formula/figures_in_text.h"
#include "tests/support/suite.h"

class FiguresInTextTest : public QObject {
    Q_OBJECT

private slots:
    void onlyLongFiguresOfAStepAreShortened() {
        const QString step = "max(18432100000, 1234.567…) × round(10.5) + log10(123456) - 1.234567…e30";
        QCOMPARE(withShortFigures(step, Notation::Short),
                 "max(18.43B, 1235) × round(10.5) + log10(123456) - 1.235e30");
        QCOMPARE(withShortFigures(step, Notation::Full), step);
    }

    void suffixesGiveWayToAScientificFigure() {
        const NumberFormat german(Notation::Short, QLocale::German);
        QString headline = "19,63Qa für 1.200 Stufen";
        QString detail = "Das kostet 5B.";
        useOneNotation({&headline, &detail}, german);
        QCOMPARE(detail, "Das kostet 5B.");
        detail = "Das kostet 1,2e21.";
        useOneNotation({&headline, &detail}, german);
        QCOMPARE(headline, "1,963e16 für 1.200 Stufen");
    }
};

TOWER_SUITE(FiguresInTextTest)
#include "figures_in_text_test.moc"
