#include "tests/support/calc.h"
#include "tests/support/window.h"
#include "views/cavern/cavern_map.h"

class ExtrasTest : public QObject {
    Q_OBJECT

    static void typeInto(const Driver& app, int row, const QString& key, const QString& text) {
        app.clickCell(row, key);
        for (const QChar letter : text) {
            QTest::keyClick(QApplication::focusWidget(), letter.toLatin1());
        }
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        for (int round = 0; round < 3; ++round) {
            QCoreApplication::processEvents();
        }
    }

private slots:
    void pricesAreTypedIntoTheManorsTable() {
        Driver app("manor");
        app.type("Manor level", "50");
        VERIFY_CONTAINS(app.answers(), "280 gold");
        QCOMPARE(app.cell(0, "name") + ' ' + app.cell(0, "next_price"), "Arsenal unknown");
        typeInto(app, 0, "next_price", "9");
        VERIFY_CONTAINS(app.labels(), "Arsenal, Price now: 9 gold is less than the Labor Cost");
        typeInto(app, 1, "next_price", "380");
        typeInto(app, 1, "price_after", "440");
        app.choose("Most ranks");
        // 380, 440 and 505 come to 1,325.
        app.type("Gold", "1400");
        VERIFY_CONTAINS(app.answers(), "3 ranks");
        app.press("Apply");
        QCOMPARE(app.cell(1, "owned"), "3");
        QCOMPARE(app.session.profiles.open().manor.gold, Number(75));
        app.clickCell(1, "chosen");

        QCoreApplication::processEvents();
        QCOMPARE(app.cell(1, "chosen"), "no");
    }

    void aSpreadsheetGoesInAndOut() {
        const QTemporaryDir folder;
        const Driver app("manor");
        const QString spreadsheet =
            writtenTo(folder.filePath("in.csv"), "Name;Ranks;Base price;Step\r\nAaron;200;1.000;5\r\n");
        Driver::withFile(spreadsheet, [&] { app.press("Import CSV"); });
        QCOMPARE(app.cell(0, "next_price"), "4,380");
        Driver::withFile(folder.filePath("out.csv"), [&] { app.press("Export CSV"); });
        const Printed printed = calcJson("manor --level 0 --buy 2 --table \"" + folder.filePath("out.csv") + '"');
        QCOMPARE(printed.rows.at(0)["next_price"].toInt(), 4380);
        QCOMPARE(printed.summary["labor_now"].toString() + ' ' + printed.summary["labor_total"].toString(),
                 "2380 4770");
    }

    void theCavernFollowsItsControlsAndExportsWhatTheCommandPrints() {
        const QTemporaryDir folder;
        const Driver app("cavern");
        app.type("Seed", "7");
        app.type("Height", "40");
        QCOMPARE(app.exported("Cavern as JSON"), calc("cavern --seed 7 --height 40 --format json").output.toUtf8());
        QCOMPARE(QImage::fromData(app.exported("Cavern as PNG")).size(), QSize(112, 40) * 16);
        auto* map = app.the<cavern::CavernMap>();
        map->zoom(3);
        QTest::mouseClick(map, Qt::LeftButton, {}, map->pixelOf({26.5, 22.5}).toPoint());
        VERIFY_CONTAINS(app.labels(), "Column 26, depth 22, in the layer Shale");
        app.choose("1 Rooms");
        VERIFY_CONTAINS(app.labels(), "single blocks 0, clusters 0");
        const QString wide = writtenTo(folder.filePath("hall.txt"), QByteArray(120, '#'));
        Driver::withFile(wide, [&] { app.pick("Rooms", "Load"); });
        VERIFY_CONTAINS(app.labels(), "No place was left for: hall.");
    }
};

TOWER_SUITE(ExtrasTest)
#include "extras_test.moc"
