#include "tests/support/window.h"

#include <QComboBox>

namespace tower::adventure {

class CheatsPaneTest : public QObject {
    Q_OBJECT

private slots:
    void cheatsPriceTheLevelsBetweenOwnedAndWanted() {
        Driver user("cheats", "prices");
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

    void thePriceChartKeepsToTheLevelsThatMatter() {
        const Driver user("cheats", "prices");
        user.choose("Armor");
        // 2,500 tokens buy three levels, and the chart goes three beyond them.
        QCOMPARE(user.the<Chart>()->plot().series.size(), size_t(1));
        QCOMPARE(user.the<Chart>()->plot().series[0].points.back().x, 6);
    }

    void aRouteIsBoughtFollowedAndStartedAgain() {
        Driver user("cheats");
        const AdventureInputs& inputs = user.session.profiles.open().adventure;
        user.type("Sword", "7");
        user.type("Armor found", "1");
        user.type("Heart cheats", "2");
        user.type("Hearts", "5");
        user.type("Your tokens", "60");
        user.choose("A distance");
        user.type("Target distance", "40");
        QCOMPARE(user.cell(0, "step"), "Buy 1 armor cheat for 100 tokens");
        QCOMPARE(user.cell(2, "step"), "Stop at distance 10 for armor 16");
        QVERIFY(user.all<Chart>().isEmpty());
        VERIFY_CONTAINS(user.answers(), "40 tokens more");
        user.type("Your tokens", "1k");
        user.press("I bought this");
        QVERIFY(inputs.player == (Player{7, 2, 5}));
        QCOMPARE(user.the<QLineEdit>("Your tokens")->text(), "900");
        user.press("Done");
        user.press("More");
        QCOMPARE(user.the<QLineEdit>("Standing at")->text(), "10");
        QCOMPARE(user.the<QLineEdit>("Armor found")->text(), "15");
        user.press("I died");
        QVERIFY(inputs.player == (Player{1, 1, 5}));
        user.type("Target distance", "256");
        VERIFY_CONTAINS(user.answers(), "No cheats are enough");
        user.choose("An unlock");
        QTest::keyClicks(user.the<QComboBox>(), "Last");
        VERIFY_CONTAINS(user.answers(), "At distance 100 you can get Last skill points");
    }
};

TOWER_SUITE(CheatsPaneTest)

} // namespace tower::adventure

#include "cheats_pane_test.moc"
