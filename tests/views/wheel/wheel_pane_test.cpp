#include "tests/support/window.h"
#include "views/wheel/wheel_view.h"

namespace tower::wheel {

class WheelPaneTest : public QObject {
    Q_OBJECT

private slots:
    void theSegmentUnderThePointerIsPaid() {
        Driver user("wheel");
        auto* wheel = user.the<WheelView>();
        for (int spin = 0; spin < 12; ++spin) {
            const arcade::Winnings before = user.session.sharedWallet->won;
            QTest::keyClick(wheel, Qt::Key_Space);
            QVERIFY(wheel->isSpinning());
            QVERIFY(user.session.sharedWallet->won == before);
            if (spin == 0) {
                QTRY_VERIFY_WITH_TIMEOUT(!wheel->isSpinning(), 20000);
            } else {
                QTest::mouseClick(wheel, Qt::LeftButton);
            }
            const arcade::Prize shown =
                rowOf(wheel->wheel().segments(), wheel->wheel().segmentAt(wheel->angle())).prize;
            QCOMPARE(user.session.sharedWallet->won.total(shown.kind) - before.total(shown.kind), shown.amount);
        }
        QVERIFY(!user.the<QAbstractButton>("Refresh")->isEnabled());
        user.session.sharedWallet.change(
            [](arcade::Wallet& wallet) { wallet.skills[arcade::Skill::FateForging] = true; });
        user.press("Refresh");
        QVERIFY(user.session.sharedWallet->wheelSeed != 0);
    }
};

TOWER_SUITE(WheelPaneTest)

} // namespace tower::wheel

#include "wheel_pane_test.moc"
