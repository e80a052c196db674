#include "tests/support/calc.h"

#include <QRegularExpression>
#include <QTemporaryDir>

class CalculatorTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString rulesFlag(const QByteArray& rules) const {
        return " --rules \"" + writtenTo(m_folder.filePath("rules.json"), rulesFile(rules)) + '"';
    }

private slots:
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

TOWER_SUITE(CalculatorTest)
#include "calculator_test.moc"
