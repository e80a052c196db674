#include "tests/support/markup.h"

namespace tower::markup {

class PageTablesTest : public QObject {
    Q_OBJECT

private slots:
    void eachFormGivesTheSameTableAndSource_data() {
        QTest::addColumn<QString>("text");
        const auto row = [](const char* name, const QString& text) { QTest::newRow(name) << text; };
        const QString aligned = "Level  Cost\n    1   350\n    4  15 006\n";
        row("under a line", "# A\n\nIt is:\n| Level | Cost |\n| --- | --- |\n| 1 | 350 |\n| 4 | 15 006 |");
        row("one dash", "|Level|Cost|\n|-|-|\n|1|350|\n|4|15 006|");
        row("two dashes", "Level | Cost\n-- | --\n1 | 350\n4 | 15 006");
        row("colons", "Level | Cost\n:-:|-:\n1 | 350\n4 | 15 006");
        row("block quote", "> It is:\n> | Level | Cost |\n> |-|-|\n> | 1 | 350 |\n> | 4 | 15 006 |");
        row("list item", "- It is:\n  | Level | Cost |\n  |-|-|\n  | 1 | 350 |\n  | 4 | 15 006 |");
        row("marked up", "| _Level_ | `Cost` |\n|-|-|\n| ***1*** | _**350**_ |\n| __4__ | [15 006](a) |");
        row("footnotes", "Level|Cost[^a]\n-|-\n1|350[^1]\n4|15 006\n\n[^1]: 7\n[^a]: in tokens");
        row("note marks",
            "{|\n! Level !! Cost\n|-\n| 1<sub>2</sub> || 350<ref>7</ref >\n|-\n| 4 || 15&numsp;006\n|}");
        row("terminal colors", "Level  \x1B[31mCost\x1B[0m\n1  350\n4  15 006");
        row("spaces", "It is:\n" + aligned + "Total: 9");
        row("tight heading", "Level Cost\n1     350\n4     15 006");
        row("underlined", "Level  Cost\n=====  ======\n1      350\n4      15 006");
        row("fence", "It is:\n```\n" + aligned + "```\n");
        row("indented fence", "- a\n  ```text\n  Level  Cost\n  1      350\n  4      15 006\n  ```\n");
        row("wiki pre", "== A ==\n<pre>\n" + aligned + "</pre >");
        row("leading space", "== A ==\n Level  Cost\n 1      '''350'''\n 4      15 006");
        row("Markdown pre", "# A\n\n<pre>\n" + aligned + "</pre>");
        row("HTML pre", "<html><pre><code>" + aligned + "</code></pre>");
        row("BBCode", "[code]" + aligned + "[/code]");
        row("ASCII box", "+-------+--------+\n| Level | Cost   |\n+=======+========+\n| 1     | 350    |\n"
                         "|-------+--------|\n| 4     | 15 006 |\n+-------+--------+");
        row("Unicode box", "╔═══╤═══╗\n║ Level │ Cost ║\n╟───┼───╢\n║ 1 │ 350 ║\n║ 4 │ 15 006 ║\n╚═══╧═══╝");
        row("pipes in a fence",
            "```\n| Level | Cost   |\n|-------|--------|\n| 1     | 350    |\n| 4     | 15 006 |\n```");
        row("web page", "<!doctype html><table><tr><th title='a>b'>Level<th>Cost<tr><td>1<td>350<sup "
                        "class=\"reference\">[1]</sup><tr><td>4<td><img hidden>15&hairsp;006</table >");
    }

    void eachFormGivesTheSameTableAndSource() {
        QFETCH(QString, text);
        const Document document = pageOf(text);
        QCOMPARE(tablesIn(document), "Level;Cost/1;350/4;15 006");
        QCOMPARE(excerptOf(document, "350").replacedBy("9").appliedTo(text), QString(text).replace("350", "9"));
    }

    void anEmptyCellIsFoundByItsPosition() {
        QCOMPARE(tablesIn(pageOf("Distance  Unlocks       Elite attack\n"
                                 "       0                           0\n"
                                 "       1  Sword; Boots         1,002\n")),
                 "Distance;Unlocks;Elite attack/0;;0/1;Sword; Boots;1,002");
    }

    void aLongTextMayShiftItsRow() {
        QCOMPARE(tablesIn(pageOf("d  Note  Health  Armor\n1             5      1\n2  a long remark  6  2\n")),
                 "d;Note;Health;Armor/1;;5;1/2;a long remark;6;2");
    }

    void commasInFiguresDoNotMakeASpreadsheet() {
        QCOMPARE(tablesIn(pageOf("Level   Cost\n    2  1,225\n    3  4,287\n")), "Level;Cost/2;1,225/3;4,287");
        QCOMPARE(tablesIn(pageOf("Level,  Cost\n2,      12\n3,      42\n")), "Level;Cost/2;12/3;42");
    }

    void aSpreadsheetMayStartWithAColumnOfText() {
        QCOMPARE(tablesIn(pageOf("Note,Distance,Health\neasy,10,5\nstill fine,20,11\n")),
                 "Note;Distance;Health/easy;10;5/still fine;20;11");
    }

    void aSpreadsheetMayStandInAFence() {
        const auto isHeading = [](const QStringList& fields) { return fields.contains("Cost"); };
        QCOMPARE(tablesIn(readPage("```csv\nLevel,Cost\n1,350\n```\n", isHeading)), "Level;Cost/1;350");
    }

    void aRowOfDashesIsNoSecondRule() {
        QCOMPARE(tablesIn(pageOf("|a|b|\n|-|-|\n|1|2|\n|-|-|\n|3|4|")), "a;b/1;2/-;-/3;4");
    }

    void spacedProseIsNoTable() {
        for (const char* text :
             {"It costs 5.  That is cheap.\nIt gives 7.  That is much.", "1.  Buy 5 keys\n2.  Buy 7 bombs",
              "Hearts:  5\nKeys:    7", "Home | Arcade\nHelp | About"}) {
            QCOMPARE(tablesIn(pageOf(text)), "");
        }
    }
};

TOWER_SUITE(PageTablesTest)

} // namespace tower::markup

#include "page_tables_test.moc"
