#include "models/common/separated_text.h"
#include "tests/support/calc.h"

#include <QTemporaryDir>

/// CSV and TSV say by themselves whether their rows answer the question.
class VerdictColumnTest : public QObject {
    Q_OBJECT

    using Row = QMap<QString, QString>;
    QTemporaryDir m_folder;

    QString fileWith(const QString& name, const QByteArray& bytes) const {
        return '"' + writtenTo(m_folder.filePath(name), bytes) + '"';
    }

    static QList<Row> rowsOf(const QString& line, QChar separator = u',') {
        const QString text = calc(line + (separator == u',' ? " --format csv" : " --format tsv")).output;
        QStringList keys;
        QList<Row> rows;
        for (const SeparatedRow& written : readSeparated(text, separator, text.size())) {
            const QStringList fields = fieldTexts(text, written);
            if (keys.isEmpty()) {
                keys = fields;
            } else if (fields.size() == keys.size()) {
                Row& row = rows.emplace_back();
                for (qsizetype index = 0; index < keys.size(); ++index) {
                    row.insert(keys[index], fields[index]);
                }
            }
        }
        return rows;
    }

private slots:
    void everyRowHasTheVerdict() {
        const QString play = "play --distance 25 --sword 0 --armor 0 --hearts 1 --moves ... --room-file ";
        const QString basket =
            fileWith("manor.csv", "name,owned,base_price,step,base_cap,basket\nMoat,1,5,5,2,4\n");
        for (const auto& [line, key, value] : std::vector<std::array<QString, 3>>{
                 {"route --sword 0 --armor 0 --hearts 3 --target 5", "reachable", "false"},
                 {"route --sword 39 --armor 30 --hearts 20 --target 5", "reachable", "true"},
                 {"neutral-plan --rate 1e30", "reachable", "false"},
                 {"neutral-plan --rate 1e30 --columns name,buy", "reachable", "false"},
                 {"neutral-plan --rate 1 --columns name,reachable", "reachable", "true"},
                 {"neutral-schedule --budget 0 --income 0 --size 5", "reachable", "false"},
                 // One Essencer costs 1, and gives 0.1 a second.
                 {"neutral-schedule --budget 1 --income 0 --size 5", "summary_seconds", "50"},
                 {"respec --budget 0", "summary_choice", "keep"},
                 {"fit \"" TOWER_TEST_DATA "/wiki/own-formula.wiki\"", "fits", "false"},
                 {play + fileWith("enemy.txt", "@.E"), "hearts", "0"},
                 {play + fileWith("empty.txt", "@.."), "hearts", "1"},
                 {"manor --level 1 --table " + basket, "notes", "Moat would pass its cap of 2"},
                 {"wiki-check " + fileWith("page.txt", "Only words."), "notes", "Nothing to check"},
                 {"jumble-odds --games 9 --seed 1 --aim tokens --accuracy 1 --row 1", "notes", "Row 1 pays only"},
                 {"eval 2*3+1 --steps", "notes", "= 7"}}) {
            for (const QChar separator : {u',', u'\t'}) {
                const QList<Row> rows = rowsOf(line, separator);
                QVERIFY2(!rows.isEmpty(), qPrintable(line));
                for (const Row& row : rows) {
                    QVERIFY2(key == u"notes" ? row[key].contains(value) : row[key] == value, qPrintable(line));
                }
            }
        }
    }

    void theRowsKeepTheirFields() {
        const QList<Row> plan = rowsOf("neutral-plan --rate 0.1");
        QCOMPARE(plan.size(), 6);
        QCOMPARE(plan[0]["buy"] + plan[1]["buy"], "10");
        QCOMPARE(rowsOf("neutral-plan --rate 0.1 --columns buy").first().keys(), QStringList{"buy"});
        QCOMPARE(calc("neutral-plan --rate 0.1 --columns reachable --format csv").output, "reachable\ntrue\n");
        QCOMPARE(rowsOf("respec --budget 0").last()["choice"], "respec");
        const QList<Row> blocked = rowsOf("route --sword 0 --armor 0 --hearts 3 --target 5");
        QCOMPARE(blocked.size(), 1);
        QCOMPARE(blocked[0].value("action", "absent"), "");
        QCOMPARE(blocked[0]["furthest_distance"], "0");
    }
};

TOWER_SUITE(VerdictColumnTest)
#include "verdict_column_test.moc"
