#include "tests/support/window.h"

#include <QAbstractItemModelTester>

namespace tower::adventure {

class EnemiesPaneTest : public QObject {
    Q_OBJECT

private slots:
    void enemiesFollowTheKeys() {
        Driver user("enemies");
        const QAbstractItemModelTester tester(user.the<TableView>()->model());
        VERIFY_CONTAINS(user.answers(), "At distance 83: 11 enemies (Health 33, armor 7, attack 33");
        user.type("Sword", "17");
        user.type("Armor found", "15");
        VERIFY_CONTAINS(user.answers(), "Safe up to distance 38");
        VERIFY_CONTAINS(user.answers(), "a single ordinary room up to distance 43");
        QTest::keyClick(user.the<QLineEdit>("Armor found"), Qt::Key_Up);
        QCOMPARE(user.session.profiles.open().adventure.player.armor, 16);
        user.type("Look at distance", "25");
        QCOMPARE(user.the<TableView>()->currentTableRow(), 25);
        for (const char* part : {"round(d*0.38+1)", "25", "round(10.5)", "[wiki]", "Arcade (2023-08-12)"}) {
            VERIFY_CONTAINS(user.why(), part);
        }
        user.clickCell(86, "elite_room_damage");
        VERIFY_CONTAINS(user.why(), "[community]");
        QTest::mouseClick(user.all<AnswerCard>().first(), Qt::LeftButton);
        VERIFY_CONTAINS(user.why(), "is the first to fail");
    }

    void theHeadlineWarnsOfElitesAndOffersWhatCanBeBought() {
        const Driver user("enemies");
        user.pick("Items", "Impaler");
        // At 93 the elite has health 65 and attack 56, and a sword of 43 needs two hits.
        VERIFY_CONTAINS(user.answers(), "Safe up to distance 93, but elites kill you (Elites appear from distance "
                                        "80. At distance 93, a room with "
                                        "them would kill you: it costs 26 hearts.");
        user.type("Sword", "17");
        user.type("Armor found", "15");
        user.pick("Items", "Impaler");
        QCOMPARE(user.the<TableView>()->currentTableRow(), 39);
        user.type("Armor cheats", "1");
        VERIFY_CONTAINS(user.answers(), "With sword 17 and armor 16, from the doorway: Safe up to distance 41");
        QVERIFY(user.the<Chart>()->plot().series[0].points.size() < 40);
    }
};

TOWER_SUITE(EnemiesPaneTest)

} // namespace tower::adventure

#include "enemies_pane_test.moc"
