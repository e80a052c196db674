#include "tests/support/calc.h"
#include "tests/support/window.h"

#include <QClipboard>
#include <QSvgRenderer>

/// Chart, table, clipboard, files and command line all give the same figures.
class ExportMenuTest : public QObject {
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
        QVERIFY(svg.contains("Elite attack"));
        QVERIFY(svg.contains("#cd0064"));
        QVERIFY(!svg.contains("<image"));
        Chart& chart = *user.the<Chart>();
        chart.setAccessibleName("a < b & c");
        VERIFY_CONTAINS(QString(chart.toSvg()), "<title>a &lt; b &amp; c</title>");
    }
};

TOWER_SUITE(ExportMenuTest)
#include "export_menu_test.moc"
