#include "tests/support/calc.h"
#include "tests/support/window.h"

#include <QClipboard>

#include <cmath>

class ChartTest : public QObject {
    Q_OBJECT

private slots:
    void theChartDrawsTheTablesFigures() {
        Driver user("cheats", "prices");
        user.choose("All four");
        user.press("Copy table");
        const QStringList lines = QGuiApplication::clipboard()->text().split('\n');
        QCOMPARE(lines[0], "From level\tHearts\tArmor\tKey\tBombs");
        for (int series = 0; series < 4; ++series) {
            const QList<QPointF> points = user.the<Chart>()->drawnPoints(series);
            QCOMPARE(points.size(), series == 1 ? 50 : 99);
            for (const QPointF point : points) {
                const double copied = lines[qRound(point.x()) + 1].split('\t')[series + 1].toDouble();
                QVERIFY(std::abs(point.y() - std::log10(copied)) < 1e-9);
            }
        }
    }

    void theChartReadsOffValuesAndSelectsRows() {
        Driver user("enemies");
        user.press("More");
        user.choose("Everything");
        auto* chart = user.the<Chart>();
        const QPoint at(qRound(*chart->overlay().pixelX(200)), chart->height() / 2);
        QTest::mouseMove(user.window->windowHandle(), chart->viewport()->mapTo(user.window.get(), at));
        QTRY_VERIFY(chart->hoveredAt() == Number(200));
        QCOMPARE(chart->overlay().readout(200).at(1), std::pair(QString("Health"), QString("77")));
        QTest::mouseClick(chart->viewport(), Qt::LeftButton, {}, at);
        QCOMPARE(user.the<TableView>()->currentTableRow(), 200);
        QTest::keyClick(chart, Qt::Key_Right);
        QCOMPARE(user.the<TableView>()->currentTableRow(), 201);
        user.clickCell(5, "count");
        QCOMPARE(chart->cursorAt(), Number(5));
    }
};

TOWER_SUITE(ChartTest)
#include "chart_test.moc"
