#include "models/adventure/enemies_report.h"
#include "tests/support/calc.h"

#include <QRegularExpression>
#include <QTemporaryDir>

class CommandsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString rulesFlag(const QByteArray& rules) const {
        return " --rules \"" + writtenTo(m_folder.filePath("rules.json"), rulesFile(rules)) + '"';
    }

private slots:
    void enemies() {
        const Printed printed = calcJson("enemies");
        QCOMPARE(printed.rows.size(), 257);
        for (const QJsonObject& figure : figures("enemies")) {
            for (const QString& key : figure.keys()) {
                QCOMPARE(printed.rows[figure["distance"].toInt()][key], figure[key]);
            }
        }
        const Printed fight = calcJson("enemies --distance 6..7 --sword 1 --armor 0 --hearts 3");
        QCOMPARE(fight.rows.at(0)["hits"], 3);
        QCOMPARE(fight.rows.at(0)["room_damage"], 4 * 2 * 3);
        QVERIFY(fight.rows.at(1)["hits"].isNull() && fight.rows.at(1)["trip_damage"].isNull());
    }

    void theEnemiesColumnsAreInTheWindowsOrder() {
        QStringList keys;
        for (const Section& section : adventure::enemiesReport(Rulebook::builtIn(), {}, NumberFormat()).sections) {
            if (section.table.name == u"enemies" || section.table.name == u"elites") {
                for (const Column& column : section.table.columns) {
                    keys += column.key;
                }
            }
        }
        keys.removeDuplicates();
        QCOMPARE(calc("enemies --sword 9 --armor 1 --hearts 3 --format csv").output.section('\n', 0, 0),
                 keys.join(','));
    }

    void reach() {
        for (const QJsonObject& figure : figures("reach")) {
            const QJsonObject summary = calcJson("reach" + flagsFrom(figure, {"sword", "armor", "hearts"})).summary;
            QCOMPARE(summary["safe_distance"], figure["safe_distance"]);
            QCOMPARE(summary["survivable_distance"], figure["survivable_distance"]);
        }
        QCOMPARE(calcJson("reach --sword 39 --armor 30 --hearts 1 --impaler").summary["safe_distance"], 93);
    }

    void cheats() {
        for (const QJsonObject& figure : figures("cheats")) {
            const QJsonObject row =
                calcJson("cheats" + flagsFrom(figure, {"cheat"})).rows.at(figure["level"].toInt());
            QCOMPARE(row["level"], figure["level"]);
            QVERIFY(agrees(amountIn(row["cost"]), amountIn(figure["cost"])));
            QVERIFY(agrees(amountIn(row["total"]), amountIn(figure["total"])));
        }
        QCOMPARE(calc("cheats --cheat Hearts --levels 3 --format csv").output,
                 "level,next_level,cost,total\n3,4,8.64,26.84\n");
    }

    void neutral() {
        for (const QJsonObject& figure : figures("neutral")) {
            const Printed printed = calcJson("neutral" + flagsFrom(figure, {"levels", "production", "max_level"}));
            QVERIFY(agrees(amountIn(printed.summary["rate"]), amountIn(figure["rate"])));
            for (int tier = 0; tier < 6; ++tier) {
                QCOMPARE(printed.rows.at(tier)["next_cost"], figure["next_cost"][tier]);
            }
        }
        QCOMPARE(calcJson("neutral --max-level 3").rows.at(5)["cap"], 11576);
    }

    void prestige() {
        for (const QJsonObject& figure : figures("prestige")) {
            if (figure.contains("budget")) {
                continue;
            }
            const Printed printed = calcJson("prestige" + flagsFrom(figure, {"points"}));
            QCOMPARE(printed.rows.size(), figure["points"].toInt() + 1);
            QCOMPARE(printed.summary["production"], figure["production"]);
            QCOMPARE(printed.summary["max_level"], figure["max_level"]);
            QCOMPARE(printed.summary["swap_at"], 21);
            QVERIFY(agrees(amountIn(printed.summary["rate"]), amountIn(figure["rate"])));
        }
        const QJsonObject swap = calcJson("prestige --points 21").summary;
        QVERIFY(agrees(amountIn(swap["rate_factor"]), num("1.26"), "0.005"));
        QVERIFY(agrees(amountIn(swap["cost_factor"]), 22, "0.02"));
        QVERIFY(agrees(amountIn(calcJson("prestige --points 200").summary["rate"]), num("4e62477"), "0.1"));
    }

    void evalAndRules() {
        QCOMPARE(calc("eval round(d*0.38+1) d=25").output, "10\n");
        QCOMPARE(calc("--format csv eval -x^2 \"x=1 500\"").output, "value\n-2250000\n");
        QCOMPARE(calcJson("eval adventure.enemy.attack d=1,5").summary["value"], "1");
        VERIFY_CONTAINS(calc("eval triangle(3) --steps").output, "neutral.triangle [wiki");
        const QJsonObject rule = calcJson("rules --find enemy.health").rows.at(0);
        QCOMPARE(rule["value"], "round(d*0.38+1)");
        QCOMPARE(rule["confidence"], "wiki");
        VERIFY_CONTAINS(rule["source"].toString(), "Arcade");
    }

    void anOverrideReachesEveryResult() {
        const QString health = rulesFlag("'adventure.enemy.health': 'round(d*0.4+1)'");
        QCOMPARE(calcJson("enemies --distance 100" + health).rows.at(0)["health"], 41);
        // At 80, health 33 still falls to one blow of 39 - 6; at 81 too; at 82, 34 against 32 does not.
        QCOMPARE(calcJson("reach --sword 39 --armor 30 --hearts 1" + health).summary["safe_distance"], 81);

        // With a flat price, all caps cost the sum of cap * base cost.
        const int flatCost = 60000 + 500000 + 2000000 + 4500000 + 10000000 + 20000000;
        for (const QByteArray flat : {"1", "min(1, lvl + 1)"}) {
            const QString triangle = rulesFlag("'neutral.triangle': '" + flat + '"');
            QCOMPARE(amountIn(calcJson("prestige --points 0" + triangle).summary["cost"]), Number(flatCost));
        }
        QVERIFY(calcJson("prestige --points 5" + rulesFlag("'neutral.cap': '100'")).summary["swap_at"].isNull());
    }

    void rulesThatAnySubjectCannotUseAreRefused() {
        const CommandResult outcome = calc("eval 1+1" + rulesFlag("'adventure.room.size': '21'"));
        QCOMPARE(outcome.exitCode, 2);
        VERIFY_CONTAINS(outcome.error, "rules.json: Adventure cannot work under these rules");
    }

    void badInputIsRefusedWithItsCause() {
        const std::vector<std::pair<QString, QString>> cases{
            {"", "A command is needed"},
            {"enemis", "Did you mean enemies?"},
            {"enemies --distnce 3", "Did you mean --distance?"},
            {"enemies --distance 257", "--distance: \"257\" is above the maximum of 256"},
            {"enemies --distance 9..3", "ends before it starts"},
            {"enemies --distance", "--distance"},
            {"enemies --sword 3", "--armor is needed"},
            {"enemies --format xml", "not one of: text, json"},
            {"enemies 83", "belongs to no flag"},
            {"reach --sword x --armor 1 --hearts 1", "--sword: \"x\" is not a number"},
            {"reach --sword 1 --armor -1 --hearts 1", "below the minimum of 0"},
            {"cheats --cheat armor --levels 50", "maximum of 49"},
            {"neutral --levels 60001,0,0,0,0,0", "Essencer level 60001 is above its cap, which is 60000"},
            {"neutral --levels 1,2,3", "Six levels"},
            {"neutral --production 150 --max-level 51", "from 0 to 200, not 201"},
            {"prestige --points 201", "maximum of 200"},
            {"eval 1/0", "column 2: Division by zero"},
            {"eval x x=", "x: A number is needed"},
            {"eval 1 + 2", "needs quotes"},
            {"rules --rules nowhere.json", "nowhere.json: Cannot read"},
        };
        for (const auto& [line, cause] : cases) {
            const CommandResult outcome = calc(line);
            VERIFY_CONTAINS(outcome.error, cause);
            QCOMPARE(outcome.exitCode, 2);
            QCOMPARE(outcome.output, "");
        }
    }

    void everyCommandHasHelp() {
        const QStringList lines = calc("--help").output.split('\n').filter(QRegularExpression("^  \\w"));
        QVERIFY(lines.size() >= 7);
        for (const QString& line : lines) {
            const QString name = line.trimmed().section(' ', 0, 0);
            VERIFY_CONTAINS(calc(name + " --help").output, "Usage: tower-calc " + name);
            VERIFY_CONTAINS(calc(name + " -h").output, "--rules FILE");
        }
    }
};

TOWER_SUITE(CommandsTest)
#include "commands_test.moc"
