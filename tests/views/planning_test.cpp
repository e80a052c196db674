#include "tests/support/window.h"
#include "views/state/background_job.h"

#include <QClipboard>
#include <QComboBox>
#include <QInputDialog>
#include <QThread>

class PlanningTest : public QObject {
    Q_OBJECT

private slots:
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
        QVERIFY(user.session.profiles.open().neutral.state.levels == neutral::Levels());
        user.choose("A rate");
        user.type("Target growth/second", "1e11");
        BackgroundJob::finishAll();
        VERIFY_CONTAINS(user.answers(), "Out of reach");
    }

    void theScheduleIsFollowedStepByStep() {
        const Driver user("neutral");
        const neutral::NeutralInputs& inputs = user.session.profiles.open().neutral;
        QTest::keyClick(user.the<QComboBox>(), Qt::Key_Down);
        user.type("Resources", "0");
        BackgroundJob::finishAll();
        VERIFY_CONTAINS(user.answers(), "Buy nothing else until then");
        const neutral::NeutralInputs before = inputs;
        const QString tier = user.cell(0, "name");
        const QString level = user.cell(0, "level");
        user.press("Done");
        QCOMPARE(user.the<QLineEdit>(tier)->text(), QString(level).remove(','));
        QVERIFY(inputs.state.sphere > before.state.sphere && inputs.resources == 0);
        user.shortcut(Qt::Key_Z);
        QVERIFY(inputs == before);
    }

    void levelsArePastedAndResetAsOneStep() {
        Driver user("neutral", "rates");
        const neutral::NeutralState& state = user.session.profiles.open().neutral.state;
        QGuiApplication::clipboard()->setText("6\t5\t4\t3\t2\t1\n");
        QTest::keyClick(user.the<QLineEdit>("Dragger"), Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(user.the<QLineEdit>("Dragger")->text(), "4");
        user.pick("Update", "I prestiged, and took Max level");
        QVERIFY(state.levels == neutral::Levels() && state.points == (neutral::Points{3, 1}));
        user.session.history.undo();
        QVERIFY(state.levels == (neutral::Levels{{6, 5, 4, 3, 2, 1}}) && state.points == (neutral::Points{3, 0}));
        Driver::withDialogs({[](QWidget& dialog) {
                                static_cast<QInputDialog&>(dialog).setIntValue(2);
                                static_cast<QDialog&>(dialog).accept();
                            }},
                            [&] { user.pick("Update", "I respecced"); });
        QVERIFY(state.levels == neutral::Levels() && state.points == (neutral::Points{1, 2}));
    }

    void aRuleThatThePlannerCannotUseIsNamed() {
        Driver user("neutral", "plan");
        user.session.rules.open(overriding("'neutral.multiplier': 'steps(count, 0: 2, 50: 1)'"));
        BackgroundJob::finishAll();
        VERIFY_CONTAINS(user.labels(), "cannot answer under rule neutral.multiplier");
        QVERIFY(!user.the<TableView>()->isEnabled());
    }

    void thePrestigePagesUseYourFiguresOrAMarkedWhatIf() {
        Driver user("neutral");
        user.type("Production points", "7");
        user.open("prestige");
        user.choose("Budget");
        BackgroundJob::finishAll();
        VERIFY_CONTAINS(
            user.answers(),
            "Best split of 7 points, spending 50B resources from level 0: 7 in Production, 0 in Max level");
        user.choose("What if");
        user.type("What-if points", "40");
        user.type("What-if budget", "1e28");
        BackgroundJob::finishAll();
        VERIFY_CONTAINS(user.answers(), "spending 1e28 resources from level 0: 2 in Production, 38 in Max level");
        VERIFY_CONTAINS(user.labels(), "You really have 7 prestige points and 50B resources");
        user.choose("Cheapest prestiges");
        BackgroundJob::finishAll();
        VERIFY_CONTAINS(user.answers(), "from level 0: 40 in Production, 0 in Max level");
        user.choose("Fastest reward");
        user.choose("Roadmap");
        BackgroundJob::finishAll();
        QCOMPARE(user.cell(60, "points"), "100");
        user.choose("Respec");
        user.choose("Yours");
        BackgroundJob::finishAll();
        VERIFY_CONTAINS(user.answers(), "Not now (Keep your levels");
    }

    void aRouteIsAppliedOnlyIfTheTokensCoverIt() {
        Driver user("cheats", "plan");
        user.window->resize(1280, 1100);
        user.type("Sword", "7");
        user.type("Armor", "1");
        user.type("Hearts", "5");
        VERIFY_CONTAINS(user.labels(), "You own 12 heart cheats, yet Hearts is only 5");
        user.type("Heart cheats", "0");
        user.type("Armor cheats", "0");
        QVERIFY(!user.labels().contains("You own"));
        user.type("Your tokens", "60");
        user.choose("A distance");
        user.type("Target distance", "40");
        QCOMPARE(user.cell(0, "action"), "Buy 1 armor cheat");
        QCOMPARE(user.cell(2, "action"), "Stop at distance 10 for armor 16");
        QCOMPARE(user.the<Chart>()->plot().marks.size(), size_t(2));
        QVERIFY(!user.the<QAbstractButton>("40 tokens missing")->isEnabled());
        user.type("Your tokens", "1k");
        user.press("Apply");
        QVERIFY(user.session.profiles.open().adventure.player == (adventure::Player{7, 2, 5}));
        QCOMPARE(user.the<QLineEdit>("Your tokens")->text(), "900");
        VERIFY_CONTAINS(user.answers(), "distance 40: Free");
        user.type("Target distance", "256");
        VERIFY_CONTAINS(user.answers(), "No purchase is enough");
        user.choose("An unlock");
        QTest::keyClicks(user.the<QComboBox>(), "Last");
        VERIFY_CONTAINS(user.answers(), "Last skill points, at distance 100");
    }

    void aNewerJobCancelsTheOlderAndALongOneShowsProgress() {
        QWidget page;
        auto* job = new BackgroundJob;
        job->setParent(&page);
        page.show();
        QStringList delivered;
        std::atomic<bool> offThread = false;
        job->start(
            [&](Progress& progress) -> std::function<void()> {
                offThread = QThread::currentThread() != thread();
                for (;;) {
                    progress.reach(0.5);
                    QThread::msleep(1);
                }
            },
            {});
        QTRY_VERIFY(job->isVisible() && job->value() == 50);
        job->start([&](Progress&) { return [&] { delivered += "newer"; }; }, {});
        BackgroundJob::finishAll();
        QCOMPARE(delivered, QStringList{"newer"});
        QVERIFY(offThread && !job->isVisible());

        job->start([](Progress&) -> std::function<void()> { throw std::out_of_range("no such row"); },
                   [&](const QString& cause) { delivered += cause; });
        BackgroundJob::finishAll();
        VERIFY_CONTAINS(delivered.last(), "no such row");
    }
};

TOWER_SUITE(PlanningTest)
#include "planning_test.moc"
