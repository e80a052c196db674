#include "tests/support/calc.h"
#include "tests/support/window.h"

namespace tower::manor {

class ManorPaneTest : public QObject {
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
};

TOWER_SUITE(ManorPaneTest)

} // namespace tower::manor

#include "manor_pane_test.moc"
