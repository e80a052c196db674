#include "tests/support/window.h"

namespace tower::arcade {

class ArcadePaneTest : public QObject {
    Q_OBJECT

private slots:
    void homeLeadsToEachGameAndHoldsTheSkills() {
        Driver user("arcade");
        user.session.sharedWallet.set(
            Wallet::fromJson(Json::parse(contentsOf(TOWER_TEST_DATA "/saved/0.2.0/wallet.json"))));
        VERIFY_CONTAINS(user.labels(), "Best: distance 12");
        VERIFY_CONTAINS(user.labels(), "Most tokens in one game: 25");
        user.press("Foretelling");
        QVERIFY(user.session.sharedWallet->skills[Skill::Foretelling]);
        user.press("Lucky Wheel");
        QCOMPARE(user.session.layout->pane, "wheel");
    }

    void aCardPopsUpAndGoesIntoTheAlbum() {
        Driver user("wheel");
        user.session.sharedWallet.change(
            [](Wallet& wallet) { wallet.add({ArcadeGame::Wheel, Prize::Kind::Card, 1, "journey.forest", 0}); });
        VERIFY_CONTAINS(user.labels(), "You win ");
        user.open("arcade");
        user.choose("Album");
        VERIFY_CONTAINS(user.labels(), "You have won 1 of");
        QVERIFY(user.the<QLabel>("Forest (Common)"));
    }

    void theArcadeShowsTheBuilding() {
        const Driver user("arcade", "facts");
        VERIFY_CONTAINS(user.answers(), "conversion rate: 25K");
        user.choose("Exotic skills");
        QCOMPARE(user.cell(2, "name") + user.cell(2, "price"), "Charged Tokens50");
        user.choose("Tiers of the building");
        QCOMPARE(user.cell(3, "name"), "Perfect Space");
    }
};

TOWER_SUITE(ArcadePaneTest)

} // namespace tower::arcade

#include "arcade_pane_test.moc"
