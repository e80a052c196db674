#include "tests/support/wiki.h"

#include <QStringEncoder>

namespace tower::wiki {

class PageFormatsTest : public QObject {
    Q_OBJECT

    static QString refusalOf(const QByteArray& bytes) {
        return refusal([&] { findingsIn(bytes); });
    }

private slots:
    void everySpellingOfATableGivesTheSame_data() {
        QTest::addColumn<QByteArray>("text");
        const auto row = [](const char* name, const QByteArray& text) { QTest::newRow(name) << text; };
        row("plain", wikitable({"Name; Cost; Limit", "Hearts; 5*1.2^lvl; 99", "Key; 20*1.3^lvl; 99"}));
        row("reordered",
            wikitable({"LIMIT; Note; cost; name", "99; x; 20*1.3^lvl; KEY", "99; 7; 5*1.2^lvl; hearts"}));
        row("a cell a line",
            "{|\n!Name\n!Cost\n!Limit\n|-\n|Hearts\n|\n5*1.2^lvl\n|99\n|-\n |Key\n|20*1.3^lvl\n|99\n|}");
        row("attributes",
            ":{| class='a'\n|+ style='b' | Prices\n|- id='c'\n! scope='col' | Name !! width=5 | Cost || Limit\n"
            "|-\n! scope=row | Hearts\n| align=right | 5*1.2^lvl || data-sort-value='7' | 99\n"
            "|-\n| Key || 20*1.3^lvl || 99\n|}");
        row("spans", "{|\n! rowspan=2 | Name !! colspan='2' | Shop\n|-\n! Cost !! Limit\n"
                     "|-\n| Hearts || 5*1.2^lvl || rowspan=\"2\" | 99\n|-\n| Key || 20*1.3^lvl\n|}");
        row("markup",
            wikitable({"'''Name'''; [[Tokens|Cost]] (tokens); Limit<ref>a || b</ref>",
                       "{{Icon|a|size=2}} [[File:h.png|9px|[[x|y]]]] [[Stats#a|Hearts]]; "
                       "<nowiki>5*1.2^lvl</nowiki>; <!-- 98 ||\n|- -->99",
                       "[https://example.org Key]; 20&nbsp;&times;&#32;1.3{{sup|lvl}}; <s>50</s> {{tt|99|a}}"}));
        row("nested",
            "{|\n|\n" + wikitable({"Name; Cost; Limit", "Hearts; 5*1.2^lvl; 99", "Key; 20*1.3^lvl; 99"}) + "|}");
        row("csv", "Name,Cost,Limit\r\n\"Hearts\",\"5*1.2^lvl\",99\r\nKey,20*1.3^lvl,99");
        row("tsv", "Name\tCost\tLimit\nHearts\t5*1.2^lvl\t99\nKey\t20*1.3^lvl\t99\n");
        row("semicolons",
            "sep=;\nPrices, all;;\n;;\n;Name;Cost;Limit\n\n;Hearts;5*1,2^lvl;99,0\n;;\n;Key;20*1,3^lvl;99\n");
    }

    void everySpellingOfATableGivesTheSame() {
        QFETCH(QByteArray, text);
        QCOMPARE(ratings(text),
                 QStringList({"adventure.cheat.hearts.cost agrees", "adventure.cheat.hearts.limit agrees",
                              "adventure.cheat.key.cost differs", "adventure.cheat.key.limit agrees"}));
    }

    void aCorrectionChangesNoOtherByte() {
        const QString text = QString("Caf\u00e9 \u2019\r\nline\r\nends\r\n{{Building|Tier=%1}}\u00a0\r\n");
        const auto saved = [&](int form, int tier) -> QByteArray {
            const QString page = text.arg(tier);
            const QString marked = QChar(QChar::ByteOrderMark) + page;
            const std::array forms{page.toUtf8(), marked.toUtf8(),
                                   QByteArray(QStringEncoder(QStringConverter::Utf16LE)(marked)),
                                   QByteArray(QStringEncoder(QStringConverter::Utf16BE)(marked)),
                                   QString(page).replace(u'\u2019', QChar(0x92)).toLatin1()};

            return forms.at(static_cast<size_t>(form));
        };
        for (int form = 0; form < 5; ++form) {
            const markup::PageFile file = markup::readPageFile(saved(form, 3));
            const Finding finding = findingsIn(saved(form, 3)).at(0);
            QCOMPARE(finding.line, 4);
            QCOMPARE(file.form.isLossy, form == 4);
            if (!file.form.isLossy) {
                QCOMPARE(encodeText(finding.correction.value().appliedTo(file.revisions[0].text), file.form),
                         saved(std::min(form, 1), 4));
            }
        }
    }

    void aSpreadsheetGetsQuotesWhereACorrectionNeedsThem() {
        const QString spreadsheet = "Stat,Formula,Note\nAttack,d/2,new\n";
        QCOMPARE(findingsIn(spreadsheet.toUtf8()).at(0).correction.value().appliedTo(spreadsheet),
                 "Stat,Formula,Note\nAttack,\"min(99, ceil(d*0.39))\",new\n");
    }

    void whatIsCutOffGetsItsLine() {
        const Finding unclosed = only(Status::Missing, findingsIn("a\n\n{|\n! Name\n|-\n| He")).at(0);
        QCOMPARE(unclosed.line, 3);
        VERIFY_CONTAINS(unclosed.remark, "A table opens here and is never closed");
        VERIFY_CONTAINS(refusalOf("a\n<!-- b\n{|\n|}"), "line 2: A comment");
        VERIFY_CONTAINS(refusalOf("Name,Cost\nKey,1\n\"Hearts,2\n"), "line 3: A quote");
        VERIFY_CONTAINS(refusalOf(exportXml(revisionXml(11, "a\nb")).chopped(40)), "line 4: The XML ends");
        VERIFY_CONTAINS(refusalOf("<?xml version='1.0'?>\n<svg/>"), "line 2: This XML is not");
        VERIFY_CONTAINS(refusalOf(QByteArray("\x1f\x8b\x08\0\0", 5)), "not text");
    }

    void limitsAreRefused() {
        VERIFY_CONTAINS(refusalOf(QByteArray(markup::maxWikiBytes + 1, 'a')), "32 MiB");
        VERIFY_CONTAINS(refusalOf(QByteArray("{{").repeated(65)), "limit of 64");
        VERIFY_CONTAINS(refusalOf(QByteArray("{|\n").repeated(65)), "limit of 64");
        VERIFY_CONTAINS(refusalOf("<mediawiki>" + QByteArray("<a>").repeated(64)), "limit of 64");
        VERIFY_CONTAINS(refusalOf("{|\n" + QByteArray("| colspan=99999 | a\n").repeated(11) + "|}"), "more cells");
        QCOMPARE(refusalOf(QByteArray("{{").repeated(64) + QByteArray("}}").repeated(64)), "(accepted)");
    }

    void aPageOrExportTooLargeToCheckIsRefusedUnchecked() {
        VERIFY_CONTAINS(refusalOf(QByteArray("* a\n").repeated(525'001)), "characters than the limit of 2100000");
        VERIFY_CONTAINS(refusalOf(QByteArray("1; ").repeated(100'001)), "figures than the limit of 100000.");
        VERIFY_CONTAINS(refusalOf(exportXml(revisionXml(11, QByteArray("1; ").repeated(200'000)).repeated(5))),
                        "figures than the limit of 1000000");
        const QByteArray revisions = exportXml(QByteArray("<revision/>").repeated(100'001));
        VERIFY_CONTAINS(refusal([&] { markup::readPageFile(revisions); }), "revisions than the limit of 100000");
    }

    void noEntityIsExpanded() {
        const QByteArray body = exportXml(revisionXml(11, "x")).replace(">x<", ">&e;<");
        VERIFY_CONTAINS(refusalOf("<!DOCTYPE mediawiki [<!ENTITY e 'text'>]>" + body), "DOCTYPE");
        VERIFY_CONTAINS(refusalOf("<?xml version='1.0'?><?a <mediawiki ?><!DOCTYPE m [<!ENTITY e 'text'>]>" + body),
                        "DOCTYPE");
        VERIFY_CONTAINS(refusalOf(body), "line 3: The XML is broken");
    }

    void damagedPagesNeverMisplaceAFinding() {
        const QByteArray whole = (factsPage("arcade") + factsPage("neutral")).toUtf8();
        const QByteArrayList pieces{"|", "||", "\n", "{{", "}}", "[[", "]]", "<sup>",
                                    "(", "0",  "?",  "!",  "&#", "''", ","};
        Dice dice(6);
        int checked = 0;
        for (int round = 0; round < 40; ++round) {
            QByteArray page = whole;
            for (int edit = 0; edit < 12; ++edit) {
                page.replace(dice.between(0, int(page.size()) - 4), dice.between(0, 3),
                             pieces[dice.between(0, 14)]);
            }
            const QString text = decodeText(page);
            refusal([&] {
                for (const Finding& finding : findingsIn(page)) {
                    QVERIFY(finding.span.length >= 0);
                    QVERIFY(finding.span.start + finding.span.length <= text.size());
                    QCOMPARE(finding.line, text.left(finding.span.start).count('\n') + 1);
                    ++checked;
                }
            });
        }
        QVERIFY(checked > 500);
    }
};

TOWER_SUITE(PageFormatsTest)

} // namespace tower::wiki

#include "page_formats_test.moc"
