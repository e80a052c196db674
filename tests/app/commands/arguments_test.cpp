#include "app/commands/command.h"
#include "tests/support/calc.h"

#include <QTemporaryDir>

/// A flag either takes effect or is refused by name.
class ArgumentsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    const QString m_route = "route --sword 39 --armor 37 --hearts 61 --golden-hearts 3 --from 97 --target 100 ";

    QString wikiCheck() const {
        return "wiki-check \"" + writtenTo(m_folder.filePath("page.csv"), "Level,Toll\n1,2\n2,4\n3,7\n") + "\" ";
    }

    static void verifyRefused(const QString& line, const QString& cause) {
        const CommandResult outcome = calc(line);
        VERIFY_CONTAINS(outcome.error, cause);
        QCOMPARE(outcome.exitCode, 2);
        QCOMPARE(outcome.output, "");
    }

private slots:
    void listsAddUp() {
        const QString jumble = "jumble-odds --games 9 --seed 1 --weights ";
        for (const auto& [start, flag, first, second] : std::vector<std::array<QString, 4>>{
                 {m_route + "--owned ", "--owned", "hearts=2", "armor=7"},
                 {jumble, "--weights", "a=5,b=3", "c=2"},
                 {"wheel-odds --wager 5k --skills ", "--skills", "gamblers_luck", "foretelling"},
                 {"unlocks --columns ", "--columns", "name", "distance"}}) {
            const QString together = calc(start + first + ',' + second).output;
            QCOMPARE(calc(start + first + ' ' + flag + ' ' + second).output, together);
            QVERIFY2(calc(start + second).output != together, qPrintable(flag));
        }
        verifyRefused(m_route + "--owned hearts=1 --owned hearts=2", "--owned: \"hearts\" is given twice");
        verifyRefused(wikiCheck() + "--column Toll=x --column toll=2*x", "--column: \"toll\" is given twice");
    }

    void everyOtherFlagIsRefusedTheSecondTime() {
        const QStringList lists{"owned", "weights", "skills", "column"};
        for (const Command& command : allCommands()) {
            for (const Flag& flag : command.flags) {
                if (!lists.contains(flag.name) && command.name + flag.name != u"cavernroom") {
                    const QString once = " --" + flag.name + (flag.valueName.isEmpty() ? "" : " 1");
                    verifyRefused(command.name + once + once, "--" + flag.name + " is given twice");
                }
            }
        }
        verifyRefused("--format csv unlocks --format json", "--format is given twice");
    }

    void aFlagWithoutEffectIsRefusedWithItsCause() {
        const QString fit = "fit \"" TOWER_TEST_DATA "/wiki/observed.tsv\" ";
        for (const auto& [line, cause] : std::vector<std::pair<QString, QString>>{
                 {"unlocks --sortable", "--sortable has no effect without --format wikitext"},
                 {"unlocks --collapsed --format csv", "--collapsed has no effect without --format wikitext"},
                 {"unlocks --caption A --format markdown", "--caption has no effect without --format wikitext"},
                 {"unlocks --format wikitext --caption --sortable", "--caption needs a value"},
                 {"eval 1 --every 2", "--every has no effect here. The result is a summary"},
                 {"manor --level 3 --format wikitext --sortable", "--sortable has no effect here"},
                 {"manor --level 3 --gold 5", "It needs --table or --profile"},
                 {"jumble-odds --games 9 --seed 1 --row 2", "--row has no effect without --aim"},
                 {"jumble-odds --games 9 --seed 1 --weights a=1 --wager 200",
                  "--wager has no effect with --weights"},
                 {"neutral-plan --budget 9 --hours 2", "--hours has no effect without --size"},
                 {"neutral-plan --rate 9 --sphere 2", "--sphere has no effect without --size"},
                 {fit + "--decimals 1", "--decimals has no effect here"},
                 {fit + "--formula a*d+b --variable lvl", "The formula has no \"lvl\""},
                 {wikiCheck() + "--history --correct", "--history has no effect with --correct"},
                 {wikiCheck() + "--history --unchecked", "--unchecked has no effect with --history"},
                 {wikiCheck() + "--history", "it has no history"},
                 {wikiCheck() + "--doubtful", "--doubtful has no effect without --correct"},
                 {wikiCheck() + "--correct --format json", "--format has no effect with --correct"},
                 {wikiCheck() + "--correct --rows 1", "--rows has no effect with --correct"},
                 {wikiCheck() + "--column Tol=2*x", "no figure to check under the heading \"Tol\""},
                 {wikiCheck() + "--column Tol=2*x --correct", "no figure to check under the heading \"Tol\""},
                 {wikiCheck() + "--column Level=x", "no figure to check under the heading \"Level\""},
                 {"--sword 1 reach", "Put the command first"}}) {
            verifyRefused(line, cause);
        }
        QCOMPARE(calc(wikiCheck() + "--column Toll=2*x").exitCode, 1);
        VERIFY_CONTAINS(calc("unlocks --notation short --format csv").error, "--notation");
    }

    void roundingAndColumnsApplyToASummary() {
        QCOMPARE(calc("eval 2/3 --decimals 2").output, "0.67\n");
        QCOMPARE(calc("manor --level 3 --columns level --format csv").output, "level\n3\n");
    }

    void commonFlagsMayStandBeforeTheCommand() {
        const QString command = "cheats --cheat armor ";
        for (const QString flags : {"--rows 2..3", "--columns=level", "--decimals 0", "--every 7",
                                    "--notation short", "--changes-only --rows 1", "--help", "-h",
                                    "--sortable --collapsed --caption cheats --format wikitext"}) {
            const CommandResult before = calc(flags + ' ' + command);
            QCOMPARE(before.exitCode, 0);
            QCOMPARE(before.output, calc(command + flags).output);
            QVERIFY2(before.output != calc(command).output, qPrintable(flags));
        }
        QCOMPARE(calc("help cheats").output, calc("cheats --help").output);
    }
};

TOWER_SUITE(ArgumentsTest)
#include "arguments_test.moc"
