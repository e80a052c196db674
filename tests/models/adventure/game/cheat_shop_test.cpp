#include "models/adventure/game/cheat_shop.h"
#include "models/adventure/game/game_setup.h"
#include "tests/support/suite.h"

#include <numeric>

namespace tower::adventure {

class CheatShopTest : public QObject {
    Q_OBJECT

    const RulebookPtr m_book = Rulebook::builtIn();
    const GameRulesPtr m_rules = compiled<GameRules>(m_book);

private slots:
    void cheatsCostTokensAndCountInTheNextGame() {
        arcade::Wallet wallet;
        wallet.tokens = 171;
        for (const char* cheat : {"hearts", "hearts", "armor", "bombs"}) {
            wallet = withCheatBought(m_book, wallet, cheat);
        }
        QCOMPARE(wallet.tokens, Number(0));
        QVERIFY(newGame(*m_rules, {1}, wallet).hero == (Hero{5, 1, 1, 0, 3, 1}));
        VERIFY_CONTAINS(refusal([&] { withCheatBought(m_book, wallet, "key"); }), "enough tokens");
        wallet.tokens = 500;
        VERIFY_CONTAINS(
            refusal([&] { withCheatBought(m_book, withCheatBought(m_book, wallet, "loot_table"), "loot_table"); }),
            "No more");
    }
};

TOWER_SUITE(CheatShopTest)

} // namespace tower::adventure

#include "cheat_shop_test.moc"
