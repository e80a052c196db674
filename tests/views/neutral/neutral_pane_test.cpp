#include "tests/support/window.h"
#include "views/neutral/step_reminder.h"
#include "views/state/background_job.h"

#include <QClipboard>
#include <QSignalSpy>

namespace tower::neutral {

class NeutralPaneTest : public QObject {
    Q_OBJECT

private slots:
    void aLevelAboveItsCapWaitsForTheCapToRise() {
        Driver user("neutral", "rates");
        user.type("Essencer", "63000");
        VERIFY_CONTAINS(user.labels(), "above the maximum of 60000");
        user.type("Max level points", "1");
        QCOMPARE(user.cell(0, "level"), "63,000");
        QCOMPARE(user.cell(0, "next_cost"), "at cap");
        user.type("Max level points", "0");
        VERIFY_CONTAINS(user.labels(), "Essencer level 63000 is above its cap");
        QCOMPARE(user.session.profiles.open().neutral.state.points.maxLevel, 1);
    }

    void aPlanFollowsTheLastEditAndCanBeApplied() {
        Driver user("neutral", "plan");
        Profile blank;
        blank.neutral = {{}, 0, 0};
        user.session.profiles.setProfileList({{{}, blank}});
        user.type("Resources", "25000");
        BackgroundJob::finishAll();
        VERIFY_CONTAINS(user.answers(), "Your growth if you spend it all now: 237 a second");
        user.press("Apply");
        QVERIFY(user.session.profiles.open().neutral.resources < 100);
        BackgroundJob::finishAll();
        VERIFY_CONTAINS(user.answers(), "Buy nothing (The cheapest purchase is");
        user.shortcut(Qt::Key_Z);
        QVERIFY(user.session.profiles.open().neutral.state.levels == Levels());
        user.choose("A rate");
        user.type("Target growth/second", "1e11");
        BackgroundJob::finishAll();
        VERIFY_CONTAINS(user.answers(), "Out of reach");
    }

    void theScheduleIsFollowedStepByStep() {
        const Driver user("neutral");
        const NeutralInputs& inputs = user.session.profiles.open().neutral;
        user.type("Resources", "0");
        BackgroundJob::finishAll();
        VERIFY_CONTAINS(user.answers(), "Buy nothing else until then");
        const NeutralInputs before = inputs;
        const QString tier = user.cell(0, "step").section(' ', 0, 0);
        const QString level = user.cell(0, "step").section(' ', -1);
        QVERIFY(user.cell(0, "time").contains(':'));
        user.press("Done");
        QCOMPARE(user.the<QLineEdit>(tier)->text(), QString(level).remove(','));
        QVERIFY(inputs.state.sphere > before.state.sphere);
        QCOMPARE(inputs.resources, 0);
        user.shortcut(Qt::Key_Z);
        QVERIFY(inputs == before);
    }

    void theCardThatAdvisesAResetRecordsIt() {
        Driver user("neutral");
        Profile profile;
        profile.neutral = {{{{60000, 50000, 40000, 30000, 20000, 10000}}, {30, 0}, num("4e24")},
                           num("1e30"),
                           num("1e27"),
                           {Goal::Kind::Size, num("5e24")}};
        user.session.profiles.setProfileList({{{}, profile}});
        BackgroundJob::finishAll();
        user.press("My game asks for a size");
        QVERIFY(user.the<QLineEdit>("Prestige at size")->hasFocus());
        for (const char* button : {"I prestiged", "I respecced", "Done", "Done"}) {
            user.press(button);
            BackgroundJob::finishAll();
        }
        VERIFY_CONTAINS(user.answers(), "Reached: sphere size 5e24");
        QCOMPARE(user.the<QLineEdit>("Max level points")->text(), "31");
    }

    void aPlayerWhoComesBackTypesTheirOwnFigures() {
        Driver user("neutral");
        Profile profile;
        profile.neutral.asOf = QDateTime::currentSecsSinceEpoch() - 7200;
        user.session.profiles.setProfileList({{{}, profile}});
        BackgroundJob::finishAll();
        VERIFY_CONTAINS(user.answers(), "It has been 2 h");
        user.press("Type my own");
        BackgroundJob::finishAll();
        QVERIFY(user.the<QLineEdit>("Resources")->hasFocus());
        QVERIFY(!user.answers().contains("It has been"));
    }

    void aReminderComesWhileAnotherPaneIsOpen() {
        Driver user("neutral");
        const auto* reminder = childOf<StepReminder>(*user.window);
        user.type("Resources", "0");
        BackgroundJob::finishAll();
        QVERIFY(!reminder->isWaiting());
        user.press("More");
        user.choose("Yes");
        user.open("enemies");
        BackgroundJob::finishAll();
        QVERIFY(reminder->isWaiting());

        // The first Essencer costs 1, so it is due after 2 s.
        QSignalSpy due(reminder, &StepReminder::due);
        Profile profile;
        profile.neutral = {{}, 0, num("0.5"), {Goal::Kind::Size, num("0.01")}};
        profile.neutral.asOf = QDateTime::currentSecsSinceEpoch();
        profile.neutral.notifies = true;
        user.session.profiles.setProfileList({{{}, profile}});
        QVERIFY(due.wait(30'000));
        QCOMPARE(due.first().at(1), "Essencer to level 1");
    }

    void levelsArePastedAndResetAsOneStep() {
        Driver user("neutral", "rates");
        const NeutralState& state = user.session.profiles.open().neutral.state;
        QGuiApplication::clipboard()->setText("6\t5\t4\t3\t2\t1\n");
        QTest::keyClick(user.the<QLineEdit>("Dragger"), Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(user.the<QLineEdit>("Dragger")->text(), "4");
        user.pick("I prestiged or respecced", "I prestiged, and took Max level");
        QVERIFY(state.levels == Levels());
        QVERIFY(state.points == (Points{3, 1}));
        user.session.history.undo();
        QVERIFY(state.levels == (Levels{{6, 5, 4, 3, 2, 1}}));
        QVERIFY(state.points == (Points{3, 0}));
        Driver::withDialogs({[](QWidget& dialog) {
                                childOf<QLineEdit>(dialog)->setText("2");
                                Driver::pressing("Record the respec")(dialog);
                            }},
                            [&] { user.pick("I prestiged or respecced", "I respecced"); });
        QVERIFY(state.levels == Levels());
        QVERIFY(state.points == (Points{1, 2}));
    }

    void aRuleThatThePlannerCannotUseIsNamed() {
        Driver user("neutral", "plan");
        user.session.rules.open(overriding("'neutral.multiplier': 'steps(count, 0: 2, 50: 1)'"));
        BackgroundJob::finishAll();
        VERIFY_CONTAINS(user.labels(), "cannot answer under rule neutral.multiplier");
        QVERIFY(!user.the<TableView>()->isEnabled());
    }
};

TOWER_SUITE(NeutralPaneTest)

} // namespace tower::neutral

#include "neutral_pane_test.moc"
