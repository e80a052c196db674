#include "tests/support/window.h"
#include "views/state/background_job.h"

namespace tower::neutral {

class PrestigePaneTest : public QObject {
    Q_OBJECT

private slots:
    void prestigeShowsThePriceBesideTheGain() {
        Driver user("enemies");
        user.shortcut(Qt::Key_4);
        user.choose("What if");
        VERIFY_CONTAINS(user.answers(),
                        "Best split of 30 points, with every tier maxed out: 0 in Production, 30 in Max level");
        user.type("What-if points", "20");
        VERIFY_CONTAINS(user.answers(), "20 in Production, 0 in Max level");
        VERIFY_CONTAINS(user.answers(), "From 21 points (With 0 in Production, 21 in Max level you get 1.26 times "
                                        "the growth, but maxing out costs 21.6 times as much");
        user.type("What-if points", "200");

        VERIFY_CONTAINS(user.cell(200, "rate"), "e62477");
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
};

TOWER_SUITE(PrestigePaneTest)

} // namespace tower::neutral

#include "prestige_pane_test.moc"
