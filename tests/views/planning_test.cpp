#include "tests/support/window.h"
#include "views/common/background_job.h"

#include <QComboBox>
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
        QVERIFY(!user.the<TableView>()->isEnabled());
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

    void aRouteIsAppliedOnlyIfTheTokensCoverIt() {
        Driver user("cheats", "plan");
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
        QCOMPARE(user.cell(2, "action"), "Stop at 10 for armor 16");
        QCOMPARE(user.the<Chart>()->plot().marks.size(), size_t(2));
        QVERIFY(!user.the<QAbstractButton>("40 tokens missing")->isEnabled());
        user.type("Your tokens", "1k");
        user.press("Apply");
        QVERIFY(user.session.profiles.open().adventure.player == (Player{7, 2, 5}));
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
