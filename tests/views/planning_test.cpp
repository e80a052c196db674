#include "tests/support/window.h"
#include "views/common/background_job.h"

#include <QThread>

class PlanningTest : public QObject {
    Q_OBJECT

private slots:
    void aPlanFollowsTheLastEditAndCanBeApplied() {
        Driver user("neutral", "plan");
        Profile blank;
        blank.neutral.state = {};
        user.session.profiles.setShelf({{{}, blank}});
        user.type("Budget", "25000");
        BackgroundJob::finishAll();
        VERIFY_CONTAINS(user.answers(), "The best plan gives: 237 /s");
        const QString planned = user.cell(1, "level");
        user.press("Apply");
        QCOMPARE(user.the<QLineEdit>("Combiner")->text(), planned);
        BackgroundJob::finishAll();
        VERIFY_CONTAINS(user.answers(), "Buy nothing");
        user.shortcut(Qt::Key_Z);
        QCOMPARE(user.session.profiles.open().neutral.state.levels[1], 0);
        user.choose("A rate");
        user.type("Target rate", "1e11");
        BackgroundJob::finishAll();
        VERIFY_CONTAINS(user.answers(), "Out of reach");
    }

    void aRuleThatThePlannerCannotUseIsNamed() {
        Driver user("neutral", "plan");
        user.session.rules.open(overriding("'neutral.multiplier': 'steps(count, 0: 2, 50: 1)'"));
        BackgroundJob::finishAll();
        VERIFY_CONTAINS(user.labels(), "cannot answer under rule neutral.multiplier");
        QVERIFY(!user.the<QAbstractButton>("Apply")->isEnabled());
    }

    void thePrestigePagesAnswer() {
        Driver user("prestige", "budget");
        user.type("Prestige points", "40");
        user.type("Budget", "1e28");
        BackgroundJob::finishAll();
        VERIFY_CONTAINS(user.answers(), "Best split for 1e28: 2 + 38");
        user.choose("Cheapest prestiges");
        BackgroundJob::finishAll();
        VERIFY_CONTAINS(user.answers(), "Best split for 1e28: 40 + 0");
        user.choose("Fastest reward");
        user.choose("Respec");
        BackgroundJob::finishAll();
        VERIFY_CONTAINS(user.answers(), "Not now (Keep your levels");
        VERIFY_CONTAINS(user.answers(), "A respec first pays at a budget of");
        user.choose("Roadmap");
        BackgroundJob::finishAll();
        QCOMPARE(user.cell(60, "points"), "100");
    }

    void aCheatPlanChangesTheStats() {
        Driver user("cheats", "plan");
        user.type("Hearts levels", "0");
        user.type("Armor levels", "0");
        user.type("Your tokens", "1k");
        BackgroundJob::finishAll();
        VERIFY_CONTAINS(user.answers(), "One room to 89 (Buy 17 levels of Hearts and 2 of Armor");
        user.press("Apply");
        QVERIFY(user.session.profiles.open().adventure.player == (Player{39, 32, 37}));
        user.choose("Distance");
        user.type("Target distance", "256");
        BackgroundJob::finishAll();
        VERIFY_CONTAINS(user.answers(), "No purchase is enough");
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
