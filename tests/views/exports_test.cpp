#include "tests/support/calc.h"
#include "tests/support/window.h"

#include <QClipboard>
#include <QHeaderView>
#include <QSvgRenderer>

#include <cmath>

/// Chart, table, clipboard, files and command line all give the same figures.
class ExportsTest : public QObject {
    Q_OBJECT

private slots:
    void theWindowExportsWhatTheCommandPrints() {
        Driver user("neutral", "rates");
        user.type("Essencer", "17");
        for (const QString format : {"CSV", "TSV", "JSON", "Markdown"}) {
            QCOMPARE(user.exported("Table as " + format),
                     (format.endsWith("SV") ? "\xEF\xBB\xBF" : "") +
                         calc("neutral --levels 17,640,500,210,150,103 --production 3 --notation short --format " +
                              format)
                             .output.toUtf8());
        }
    }

    void aGermanSpreadsheetGetsItsOwnSeparators() {
        QLocale::setDefault(QLocale::German);
        const auto restore = qScopeGuard([] { QLocale::setDefault(QLocale::English); });
        const Driver user("cheats", "prices");
        // The fifth heart costs 5 * 1.2^4.
        VERIFY_CONTAINS(user.exported("Table as CSV"), "\n4;5;10,368;");
        VERIFY_CONTAINS(user.exported("Table as TSV"), "\n4\t5\t10,368\t");
        VERIFY_CONTAINS(calc("cheats --cheat hearts --format csv").output, "\n4,5,10.368,");
    }

    void theChartDrawsTheTablesFigures() {
        Driver user("cheats");
        user.choose("All four");
        user.press("Copy");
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
        QVERIFY(chart->cursorAt() == Number(5));
    }

    void aSortedTableCopiesInItsOrder() {
        Driver user("neutral", "rates");
        auto* table = user.the<TableView>();
        QHeaderView* heading = table->horizontalHeader();
        QTest::mouseClick(heading->viewport(), Qt::LeftButton, {},
                          {heading->sectionViewportPosition(user.index(0, "level").column()) + 20, 20});
        QCOMPARE(user.cell(0, "name"), "Condenser");
        user.clickCell(0, "name");
        QTest::keyClick(table, Qt::Key_Right, Qt::ShiftModifier);
        QTest::keyClick(table, Qt::Key_Down, Qt::ShiftModifier);
        QTest::keyClick(table, Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QGuiApplication::clipboard()->text(), "Condenser\t103\nPurer\t150");
    }

    void chartsExportAsPictures() {
        Driver user("enemies");
        const QImage png = QImage::fromData(user.exported("Chart as PNG"));
        QCOMPARE(png.size(), user.the<Chart>()->size() * 2);
        int accentPixels = 0;
        for (int y = 0; y < png.height(); ++y) {
            accentPixels += png.pixelColor(png.width() * 3 / 4, y) == QColor(0xCD0064) ? 1 : 0;
        }
        QVERIFY(accentPixels > 0);
        const QByteArray svg = user.exported("Chart as SVG");
        QVERIFY(QSvgRenderer(svg).isValid());
        QVERIFY(svg.contains("Elite attack") && svg.contains("#cd0064") && !svg.contains("<image"));
        Chart& chart = *user.the<Chart>();
        chart.setAccessibleName("a < b & c");
        VERIFY_CONTAINS(QString(chart.toSvg()), "<title>a &lt; b &amp; c</title>");
    }
};

TOWER_SUITE(ExportsTest)
#include "exports_test.moc"
