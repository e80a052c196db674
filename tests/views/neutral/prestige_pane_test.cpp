#include "tests/support/window.h"
#include "views/state/background_job.h"

namespace tower::neutral {

class PrestigePaneTest : public QObject {
    Q_OBJECT

private slots:
    void splitsShowThePriceBesideTheGain() {
        const Driver user("prestige", "caps");
        user.choose("What if");
        BackgroundJob::finishAll();
        VERIFY_CONTAINS(user.answers(),
                        "Fastest split of 30 points, with every tier maxed out: 0 in Production, 30 in Max level");
        VERIFY_CONTAINS(user.answers(), "From 21 points (With 0 in Production, 21 in Max level you get 1.26 times "
                                        "the growth, but maxing out costs 21.6 times as much");
        user.type("What-if points", "200");
        BackgroundJob::finishAll();
        VERIFY_CONTAINS(user.cell(200, "rate"), "e62477");
        user.choose("Within the budget");
        user.type("What-if points", "40");
        user.type("What-if budget", "1e28");
        BackgroundJob::finishAll();
        VERIFY_CONTAINS(user.answers(), "spending 1e28 resources from level 0: 2 in Production, 38 in Max level");
        VERIFY_CONTAINS(user.labels(), "You really have 3 prestige points and 50B resources");
    }

    void everyPageShowsTheOnePlan() {
        const Driver user("neutral");
        user.type("Production points", "30");
        user.type("Resources", "1e30");
        user.type("Resources a second", "1e27");
        BackgroundJob::finishAll();
        const QString answers = user.answers();
        const QString resets = answers.section('\n', -1);
        VERIFY_CONTAINS(resets, "20 prestiges and 1 respec (You end with 0 in Production, 50 in Max level.");
        user.open("prestige");
        BackgroundJob::finishAll();
        QCOMPARE(user.answers().section('\n', -1), resets);
        QCOMPARE(user.cell(20, "max_level"), "50");
        user.choose("Splits");
        BackgroundJob::finishAll();
        VERIFY_CONTAINS(user.answers(), resets);
    }
};

TOWER_SUITE(PrestigePaneTest)

} // namespace tower::neutral

#include "prestige_pane_test.moc"
