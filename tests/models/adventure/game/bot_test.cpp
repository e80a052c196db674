#include "models/adventure/game/bot.h"
#include "models/adventure/game/game_setup.h"
#include "models/adventure/game/turn.h"
#include "tests/support/suite.h"

#include <numeric>

namespace tower::adventure {

class BotTest : public QObject {
    Q_OBJECT

    const RulebookPtr m_book = Rulebook::builtIn();
    const GameRulesPtr m_rules = compiled<GameRules>(m_book);

private slots:
    void theBotNeverDiesOrStallsAndReachesForty() {
        int reached = 0;
        for (int seed = 1; seed <= 10; ++seed) {
            Game game{m_rules, newGame(*m_rules, {seed, seed % 2 == 0 ? Generator::First : Generator::Second}, {})};
            Bot bot;
            while (game.state.stats.furthest < 42) {
                const auto move = bot.next(*m_rules, game.state);
                QVERIFY(move);
                QVERIFY(advance(*m_rules, game.state, *move));
                QVERIFY(game.state.stats.turns < 200'000);
            }
            reached += game.state.isAlive() ? 1 : 0;
        }
        QCOMPARE(reached, 10);
    }
};

TOWER_SUITE(BotTest)

} // namespace tower::adventure

#include "bot_test.moc"
