#include "tests/support/window.h"

#include <QComboBox>

namespace tower::adventure {

class CheatsPaneTest : public QObject {
    Q_OBJECT

private slots:
    void cheatsPriceTheLevelsBetweenOwnedAndWanted() {
        Driver user("cheats");
        user.type("Levels owned", "0");
        // 5 * (1.2^10 - 1) / 0.2
        VERIFY_CONTAINS(user.answers(), "10 more hearts: 129.8 tokens");
        user.choose("Armor");
        user.type("Levels owned", "1");
        user.type("Up to level", "3");
        QCOMPARE(user.the<QLineEdit>("Buy")->text(), "2");
        VERIFY_CONTAINS(user.answers(), "2 more armor: 1,575 tokens");
        user.type("Your tokens", "1,575");
        VERIFY_CONTAINS(user.labels(), "Your tokens = 1575");
        VERIFY_CONTAINS(user.answers(), "2 levels (Up to level 3, with 0 tokens left over");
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
        QVERIFY(user.session.profiles.open().adventure.player == (Player{7, 2, 5}));
        QCOMPARE(user.the<QLineEdit>("Your tokens")->text(), "900");
        VERIFY_CONTAINS(user.answers(), "distance 40: Free");
        user.type("Target distance", "256");
        VERIFY_CONTAINS(user.answers(), "No purchase is enough");
        user.choose("An unlock");
        QTest::keyClicks(user.the<QComboBox>(), "Last");
        VERIFY_CONTAINS(user.answers(), "Last skill points, at distance 100");
    }
};

TOWER_SUITE(CheatsPaneTest)

} // namespace tower::adventure

#include "cheats_pane_test.moc"
