#include "tests/support/adventure_window.h"
#include "tests/support/calc.h"
#include "tests/support/window.h"
#include "views/adventure/game/game_controller.h"

#include <QPlainTextEdit>

namespace tower::adventure {

class GameControllerTest : public QObject {
    Q_OBJECT

    static void autoplayUntilItStops(const Driver& user) {
        user.choose("Max");
        user.press("Autoplay");
        QTRY_COMPARE_WITH_TIMEOUT(gameOf(user).activity(), GameController::Activity::Idle, 60'000);
    }

private slots:
    void aRunPausesWhereItsRuleFailsAndCanLeaveTheRuleBehind() {
        const QTemporaryDir folder;
        GameState paused;
        {
            Driver user("enemies", {}, folder.path());
            user.session.rules.edit("Edit", overriding("'adventure.damage': 'max(0,attack-armor)+0/(attack-7)'"));
            user.open("adventure");
            autoplayUntilItStops(user);
            VERIFY_CONTAINS(user.the<QPlainTextEdit>()->toPlainText(), "adventure.damage");
            paused = gameOf(user).state();
            QVERIFY(paused.isAlive());
            QVERIFY(paused.stats.turns > 0);
            QVERIFY(!user.window->grab().isNull());
            QVERIFY(!user.labels().contains("rules of its own"));
            user.press("Use the built-in rules");
        }
        const Driver user("adventure", "run", folder.path());
        QVERIFY(gameOf(user).state() == paused);
        VERIFY_CONTAINS(user.labels(), "rules of its own, kept from when it began: adventure.damage");
        autoplayUntilItStops(user);
        paused = gameOf(user).state();
        user.press("Use the current rules");
        QVERIFY(gameOf(user).state() == paused);
        QVERIFY(!user.labels().contains("rules of its own"));
        user.press("Autoplay");
        QTRY_VERIFY_WITH_TIMEOUT(gameOf(user).state().stats.furthest > paused.stats.furthest + 1, 60'000);
    }

    void aRunOfFormat1HasNoRulesOfItsOwn() {
        const QTemporaryDir folder;
        QVERIFY(QFile::copy(TOWER_TEST_DATA "/saved/3d4bb05/adventure.json", folder.filePath("adventure.json")));
        const Driver user("adventure", "run", folder.path());
        QVERIFY(gameOf(user).state().stats.turns > 0);
        QVERIFY(!user.labels().contains("rules of its own"));
    }
};

TOWER_SUITE(GameControllerTest)

} // namespace tower::adventure

#include "game_controller_test.moc"
