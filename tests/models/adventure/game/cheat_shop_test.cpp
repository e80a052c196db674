#include "models/adventure/game/cheat_shop.h"
#include "tests/support/suite.h"

namespace tower::adventure {

class CheatShopTest : public QObject {
    Q_OBJECT

    static arcade::Wallet bought(const arcade::Wallet& wallet, const QString& id) {
        return withCheatBought(Rulebook::builtIn(), wallet, id);
    }

private slots:
    void eachLevelCostsItsPrice() {
        // The first three levels of Armor cost 100, 350 and 1,225.
        arcade::Wallet wallet;
        wallet.tokens = 1674;
        wallet = bought(bought(wallet, "armor"), "armor");
        QCOMPARE(wallet.tokens, Number(1224));
        QCOMPARE(wallet.cheats.value("armor"), 2);
        VERIFY_CONTAINS(refusal([&] { bought(wallet, "armor"); }), "enough tokens");
    }

    void theLootTableIsSoldOnce() {
        arcade::Wallet wallet;
        wallet.tokens = 1000;
        wallet = bought(wallet, lootTableCheat);
        QCOMPARE(wallet.tokens, Number(900));
        VERIFY_CONTAINS(refusal([&] { bought(wallet, lootTableCheat); }), "No more");
    }
};

TOWER_SUITE(CheatShopTest)

} // namespace tower::adventure

#include "cheat_shop_test.moc"
