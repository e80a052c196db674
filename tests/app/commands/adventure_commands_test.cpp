#include "models/adventure/enemies_report.h"
#include "tests/support/calc.h"

class AdventureCommandsTest : public QObject {
    Q_OBJECT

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
        QVERIFY(fight.rows.at(1)["hits"].isNull());
        QVERIFY(fight.rows.at(1)["trip_damage"].isNull());
    }

    void theEnemiesColumnsAreInTheWindowsOrder() {
        QStringList keys;
        for (const Section& section :
             adventure::enemiesReport(Rulebook::builtIn(), {}, NumberFormat()).report.sections) {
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
};

TOWER_SUITE(AdventureCommandsTest)
#include "adventure_commands_test.moc"
