#include "tests/support/window.h"

namespace tower::arcade {

class WagerBoxTest : public QObject {
    Q_OBJECT

private slots:
    void aWagerAboveTheWalletCostsNothing() {
        for (const auto& [pane, button] : {std::pair("jumble", "Play"), std::pair("wheel", "Spin")}) {
            Driver user(pane);
            const Wallet before = user.session.sharedWallet.get();
            user.type("Wager", "6000");
            user.press(button);
            VERIFY_CONTAINS(user.labels(), "more than your 5000 resources");
            QVERIFY(user.session.sharedWallet.get() == before);
            user.type("Wager", "1 200 ");
            QVERIFY(!user.labels().contains("more than your"));
            QTRY_COMPARE(user.session.sharedWallet->resources, Number(3800));
        }
    }
};

TOWER_SUITE(WagerBoxTest)

} // namespace tower::arcade

#include "wager_box_test.moc"
