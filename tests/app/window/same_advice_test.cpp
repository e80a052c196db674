#include "models/common/random.h"
#include "models/profile/share_code.h"
#include "models/profile/starting_points.h"
#include "tests/support/calc.h"
#include "tests/support/window.h"

/// A planning command with --profile gives the headline of its page in the window.
class SameAdviceTest : public QObject {
    Q_OBJECT

    static Profile seededProfile(int seed) {
        Random random(static_cast<quint64>(seed));
        Profile profile = withExample({}, static_cast<Example>(seed % 4));
        adventure::AdventureInputs& adventure = profile.adventure;
        adventure.player.sword += random.below(8);
        adventure.player.armor += random.below(8);
        adventure.cheats.tokens = Number::fromDigits("3", random.below(8));
        adventure.cheats.shown = static_cast<adventure::Cheat>(random.below(4));
        adventure.route.hasTarget = random.below(2) == 0;
        adventure.route.targetIsUnlock = random.below(3) == 0;
        adventure.route.target = random.below(130);
        neutral::NeutralInputs& neutral = profile.neutral;
        neutral.resources = neutral.resources * (1 + random.below(1000));
        neutral.income = neutral.income * random.below(4);
        neutral.goal.kind = static_cast<neutral::Goal::Kind>(random.below(3));
        neutral.visitHours = random.below(2) * 8;
        neutral.purchase.kind = static_cast<neutral::PurchaseGoal::Kind>(random.below(3));
        neutral.whatIf.isOn = random.below(3) == 0;
        profile.manor.level += random.below(50);
        return profile;
    }

    QString fileWith(const QByteArray& contents) {
        const QString path = m_folder.filePath("profile.txt");
        writeFile(path, contents);
        return " --profile \"" + path + '"';
    }

    QTemporaryDir m_folder;

private slots:
    void everyCommandAgreesWithItsPage() {
        struct Pair {
            QString pane;
            QString page;
            QStringList commands;
        };
        const QList<Pair> pairs{{"enemies", "overview", {"enemies", "reach"}},
                                {"cheats", "plan", {"route"}},
                                {"cheats", "prices", {"cheats"}},
                                {"neutral", "now", {"neutral-schedule", "respec"}},
                                {"neutral", "rates", {"neutral", "neutral-rewards"}},
                                {"neutral", "plan", {"neutral-plan"}},
                                {"prestige", "roadmap", {"roadmap"}},
                                {"prestige", "caps", {"prestige"}},
                                {"manor", "upgrades", {"manor"}}};
        Driver user("enemies");
        for (int seed = 0; seed < 8; ++seed) {
            const NamedProfile named{"Anna", seededProfile(seed)};
            user.session.profiles.setWithoutUndo(named.profile);
            const QString flag =
                fileWith(seed % 2 == 0 ? named.toJson().serialise()
                                       : ("Mine is\r\n" + shareCodeOf(named) + ", thanks").toUtf8());
            for (const auto& [id, page, commands] : pairs) {
                Pane& pane = user.window->openPane(static_cast<int>(paneIds().indexOf(id)));
                pane.openPage(static_cast<int>(pane.pageIds().indexOf(page)));
                BackgroundJob::finishAll();
                for (const QString& command : commands) {
                    QCOMPARE(command + ": " + calcJson(command + flag).summary["advice"].toString(),
                             command + ": " + user.the<AnswerCard>()->answer().sentence());
                }
            }
        }
    }

    void flagsOverrideTheProfile() {
        const QString flag = fileWith(NamedProfile().toJson().serialise());
        QCOMPARE(calcJson("reach" + flag).summary["safe_distance"], 82);
        QCOMPARE(calcJson("reach --sword 43" + flag).summary["safe_distance"], 93);
        VERIFY_CONTAINS(calcJson("route --tokens 450" + flag).summary["advice"].toString(), "Buy 2 armor cheats");
        QCOMPARE(calc("neutral-schedule --no-resets --format csv" + flag).output,
                 calc("neutral-schedule --no-resets --format csv --levels 1200,640,500,210,150,103 --production 3 "
                      "--budget 20B+30B --income 1B --sphere 60B")
                     .output);
    }

    void aFileThatIsNoProfileIsNamed() {
        const CommandResult outcome = calc("route" + fileWith("Shopping list"));
        QCOMPARE(outcome.exitCode, 2);
        VERIFY_CONTAINS(outcome.error, "profile.txt: This is not a share code");
    }
};

TOWER_SUITE(SameAdviceTest)
#include "same_advice_test.moc"
