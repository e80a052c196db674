#include "models/adventure/enemy_tables.h"
#include "models/common/separated_text.h"
#include "models/report/table_model.h"
#include "models/report/writers.h"
#include "tests/support/suite.h"

#include <QAbstractItemModelTester>
#include <QRegularExpression>

class ReportTest : public QObject {
    Q_OBJECT

    static Table sample(const std::vector<std::pair<QString, Cell>>& rows) {
        Table table{"sample", "Sample", static_cast<int>(rows.size())};
        table.add("name", "Name", [rows](int row, Why) -> Cell { return Label{rowOf(rows, row).first}; });
        table.add("cost", "Price", [rows](int row, Why) { return rowOf(rows, row).second; });
        return table;
    }

    static QString written(const Table& table, OutputFormat output) {
        return writeTable(table, output, NumberFormat());
    }

private slots:
    void writesEachFormat() {
        Table table = sample({{"Gem", num("6500000.5")}, {"Key", Missing{"unknown"}}});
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
        const Table table = sample({{"=1+1, \"a\"\n{{b}}|<i>''c''*", Number(-1)}});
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
                    tableFile(sample({{text, Label{text}}}), output, NumberFormat(Notation::Full, locale));
                const QRegularExpression formula('[' + separators + "\r\n][ \"]*[=+@-]");
                QVERIFY2(!file.contains(formula), qPrintable(file));
            }
        }
    }

    void guardedTextIsReadBackAsItWas() {
        const QString text = "+1 Str; -2 Dex, +3 Int";
        const QString file = written(sample({{text, Number(1)}}), OutputFormat::Tsv);
        VERIFY_CONTAINS(file, "'+1 Str; '-2 Dex, '+3 Int");
        QCOMPARE(fieldTexts(file, readSeparated(file, u'\t', 100).at(1)).first(), text);
    }

    void noOutputHoldsAControlCharacter() {
        const QString text = QString::fromUtf16(u"a\x1b[2J\a\x7f\x9b\rz");
        Table table = sample({{text, Number(1)}});
        table.summary.push_back({"text", "Text", Label{text}});
        table.notes += text;
        static const QRegularExpression control(R"([\x00-\x08\x0b-\x1f\x7f-\x9f])");
        for (int output = 0; output < outputFormatNames().size(); ++output) {
            const QString printed = written(table, static_cast<OutputFormat>(output));
            QVERIFY2(printed.contains("2J") && !printed.contains(control), qPrintable(printed));
        }
        QVERIFY(!clipboardText(table, DecimalMark::Point, true).contains(control));
        QCOMPARE(QJsonDocument::fromJson(written(table, OutputFormat::Json).toUtf8())["rows"][0]["name"], text);
    }

    void aPartOfATableKeepsWhatItsColumnsAre() {
        Table table = sample({{"a", Number(1)}, {"b", Number(2)}, {"c", Number(3)}});
        Column& cost = table.columns.back();
        cost.drifts = cost.isEditable = cost.isPersonal = true;
        cost.ratings = {Rating::Better, Rating::None, Rating::Worse};
        const Column kept = table.picked({2, 0}, {1}).columns.front();
        QVERIFY(kept.drifts && kept.isEditable && kept.isPersonal);
        QVERIFY(kept.ratings == (std::vector{Rating::Worse, Rating::Better}));
        QCOMPARE(table.withColumns({"name", "cost"}).thinned(1, true).rowCount, 1);
        QCOMPARE(table.indexOf("cost"), 1);
        QVERIFY_THROWS_EXCEPTION(std::out_of_range, table.indexOf("price"));
    }

    void theModelSortsByValueAndKeepsItsRows() {
        TableModel model;
        const QAbstractItemModelTester tester(&model);
        model.setTable(sample({{"a", num("9e400")}, {"b", Missing{}}, {"c", num("1e500")}, {"d", num("2M")}}),
                       NumberFormat());
        const auto names = [&] {
            QString order;
            for (int row = 0; row < model.rowCount(); ++row) {
                order += model.index(row, 0).data().toString();
            }
            return order;
        };
        const QPersistentModelIndex held = model.index(0, 1);
        model.sort(1, Qt::AscendingOrder);
        QCOMPARE(names(), "dacb");
        QCOMPARE(held.data().toString(), "9e400");
        QCOMPARE(written(model.shown(), OutputFormat::Csv), "name,cost\nd,2000000\na,9e400\nc,1e500\nb,\n");
        model.setTable(sample({{"a", Number(1)}, {"b", Number(4)}, {"c", Number(3)}, {"d", Number(2)}}),
                       NumberFormat());
        QCOMPARE(names(), "adcb");
        QCOMPARE(held.row(), 0);
        model.sort(-1, Qt::AscendingOrder);
        QCOMPARE(names(), "abcd");
        model.setTable(adventure::enemiesTable(Rulebook::builtIn(), 0, 256, adventure::Player{5, 1, 9}),
                       NumberFormat());
        model.sort(7, Qt::DescendingOrder);
        QCOMPARE(model.rowCount(), 257);
        model.setTable({}, NumberFormat());
        QCOMPARE(model.columnCount(), 0);
    }
};

TOWER_SUITE(ReportTest)
#include "report_test.moc"
