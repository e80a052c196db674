#include "tests/support/calc.h"
#include "tests/support/window.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QSvgRenderer>

/// Chart, table, clipboard, files and command line all give the same figures.
class ExportMenuTest : public QObject {
    Q_OBJECT

    static QByteArray savedPicture(const Driver& user, const QString& kind, const DialogHandler& choose) {
        const QTemporaryDir folder;
        const QString path = folder.filePath("out.file");
        const auto save = [&](QWidget& dialog) {
            choose(dialog);
            Driver::withFile(path, [&] { Driver::pressing("Save " + kind + "…")(dialog); });
        };
        Driver::withDialogs({save}, [&] { user.pick("Export", "Chart as a picture"); });
        return contentsOf(path);
    }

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
        const Driver user("enemies");
        const QImage png = QImage::fromData(
            savedPicture(user, "PNG", [](QWidget& dialog) { childOf<QComboBox>(dialog)->setCurrentIndex(0); }));
        QCOMPARE(png.size(), QSize(1200, 720));
        int accentPixels = 0;
        for (int y = 0; y < png.height(); ++y) {
            for (int x = png.width() / 2; x < png.width(); ++x) {
                accentPixels += png.pixelColor(x, y) == QColor(0xCD0064) ? 1 : 0;
            }
        }
        QVERIFY(accentPixels > 0);
        const QByteArray svg =
            savedPicture(user, "SVG", [](QWidget& dialog) { childOf<QLineEdit>(dialog)->setText("a < b & c"); });
        QVERIFY(QSvgRenderer(svg).isValid());
        for (const char* part : {"Elite attack", "#cd0064", "<title>a &lt; b &amp; c</title>", "Sword 39"}) {
            VERIFY_CONTAINS(QString(svg), part);
        }
        QVERIFY(!svg.contains("<image"));
        user.pick("Export", "Copy the chart");
        QCOMPARE(QGuiApplication::clipboard()->image().size(), QSize(1600, 900));
    }

    void aPictureHasThePlayersTokensOnlyIfAsked() {
        const Driver user("cheats", "prices");
        user.choose("All four");
        QVERIFY(!savedPicture(user, "SVG", [](QWidget&) {}).toLower().contains("your tokens"));
        const QString asked =
            savedPicture(user, "SVG", [](QWidget& dialog) { childOf<QCheckBox>(dialog)->click(); });
        VERIFY_CONTAINS(asked, ">your tokens<");
        VERIFY_CONTAINS(asked, "Your tokens 2,500");
    }

    void aPlanIsCopiedAsLinesForAChat() {
        const Driver user("cheats", "plan");
        user.pick("Export", "Copy the plan as text");
        const QStringList lines = QGuiApplication::clipboard()->text().split('\n');
        VERIFY_CONTAINS(lines.at(0), "Sword 39 · Armor found 30");
        VERIFY_CONTAINS(lines.at(1), "Buy 3 armor cheats, and go to distance 81");
        // The three cheats cost 100 + 350 + 1,225.
        QVERIFY(lines.contains("1. Buy 3 armor cheats for 1,675 tokens"));

        user.open("neutral");
        user.trigger("Late game");
        BackgroundJob::finishAll();
        user.pick("Export", "Copy the plan as text");
        VERIFY_CONTAINS(QGuiApplication::clipboard()->text(), " · Max everything and prestige");
        QVERIFY(QGuiApplication::clipboard()->text().size() < 2000);
    }
};

TOWER_SUITE(ExportMenuTest)
#include "export_menu_test.moc"
