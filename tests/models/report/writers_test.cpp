#include "models/common/separated_text.h"
#include "models/report/writers.h"
#include "tests/support/suite.h"
#include "tests/support/tables.h"

#include <QRegularExpression>

class WritersTest : public QObject {
    Q_OBJECT

private slots:
    void writesEachFormat() {
        Table table = sampleTable({{"Gem", num("6500000.5")}, {"Key", Missing{"unknown"}}});
        table.summary.push_back({"count", "Count", qint64(2)});
        QCOMPARE(written(table, OutputFormat::Text), "Name    Price\nGem      6.5M\nKey   unknown\n\nCount: 2\n");
        QCOMPARE(written(table, OutputFormat::Csv), "name,cost\nGem,6500000.5\nKey,\n");
        QCOMPARE(written(table, OutputFormat::Tsv), "name\tcost\nGem\t6500000.5\nKey\t\n");
        QCOMPARE(written(table, OutputFormat::Markdown),
                 "| Name | Price |\n| --- | ---: |\n| Gem | 6.5M |\n| Key | unknown |\n\n- Count: 2\n");
        QCOMPARE(written(table, OutputFormat::Wikitext),
                 "{| class=\"wikitable\"\n|+ Sample\n! Name !! Price\n|-\n| Gem || 6.5M\n|-\n| Key || "
                 "unknown\n|}\n\n* Count: 2\n");
        QCOMPARE(QJsonDocument::fromJson(written(table, OutputFormat::Json).toUtf8()),
                 QJsonDocument::fromJson(json("{'summary': {'count': 2}, 'notes': [], 'rows': [{'name': 'Gem', "
                                              "'cost': '6500000.5'}, {'name': 'Key', 'cost': null}]}")));
        QCOMPARE(clipboardText(table, DecimalMark::Comma, true), "Name\tPrice\nGem\t6500000,5\nKey\t");
    }

    void aUsersTextStaysText() {
        const Table table = sampleTable({{"=1+1, \"a\"\n{{b}}|<i>''c''*", Number(-1)}});
        VERIFY_CONTAINS(written(table, OutputFormat::Csv), "\"'=1+1, \"\"a\"\"\n{{b}}|<i>''c''*\",-1");
        VERIFY_CONTAINS(written(table, OutputFormat::Tsv), "'=1+1, \"a\" {{b}}|<i>''c''*\t-1");
        VERIFY_CONTAINS(written(table, OutputFormat::Markdown), "{{b}}\\|\\<i\\>''c''\\* |");
        VERIFY_CONTAINS(written(table, OutputFormat::Wikitext),
                        "&#123;&#123;b&#125;&#125;&#124;&#60;i&#62;&#39;'c&#39;'* ||");
    }

    void noCellIsAFormulaWhereverASpreadsheetSplits() {
        const QString letters = "=+-@,;\t\n\r\" a";
        const std::vector<std::tuple<OutputFormat, QLocale, QString>> files{
            {OutputFormat::Csv, QLocale::English, ";\t"},
            {OutputFormat::Csv, QLocale::German, ",\t"},
            {OutputFormat::Tsv, QLocale::English, ",;\t"}};
        Dice dice(25);
        for (int round = 0; round < 500; ++round) {
            QString text;
            while (text.size() < 6) {
                text += letters[dice.between(0, static_cast<int>(letters.size()) - 1)];
            }
            for (const auto& [output, locale, separators] : files) {
                const QString file =
                    tableFile(sampleTable({{text, Label{text}}}), output, NumberFormat(Notation::Full, locale));
                const QRegularExpression formula('[' + separators + "\r\n][ \"]*[=+@-]");
                QVERIFY2(!file.contains(formula), qPrintable(file));
            }
        }
    }

    void guardedTextIsReadBackAsItWas() {
        const QString text = "+1 Str; -2 Dex, +3 Int";
        const QString file = written(sampleTable({{text, Number(1)}}), OutputFormat::Tsv);
        VERIFY_CONTAINS(file, "'+1 Str; '-2 Dex, '+3 Int");
        QCOMPARE(fieldTexts(file, readSeparated(file, u'\t', 100).at(1)).first(), text);
    }

    void noOutputHoldsAControlCharacter() {
        const QString text = QString::fromUtf16(u"a\x1b[2J\a\x7f\x9b\rz");
        Table table = sampleTable({{text, Number(1)}});
        table.summary.push_back({"text", "Text", Label{text}});
        table.notes += text;
        static const QRegularExpression control(R"([\x00-\x08\x0b-\x1f\x7f-\x9f])");
        for (int output = 0; output < outputFormatNames().size(); ++output) {
            const QString printed = written(table, static_cast<OutputFormat>(output));
            QVERIFY2(printed.contains("2J"), qPrintable(printed));
            QVERIFY2(!printed.contains(control), qPrintable(printed));
        }
        QVERIFY(!clipboardText(table, DecimalMark::Point, true).contains(control));
        QCOMPARE(QJsonDocument::fromJson(written(table, OutputFormat::Json).toUtf8())["rows"][0]["name"], text);
    }
};

TOWER_SUITE(WritersTest)
#include "writers_test.moc"
