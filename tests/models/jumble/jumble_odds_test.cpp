#include "models/arcade/wagers.h"
#include "models/jumble/jumble_rules.h"
#include "tests/support/suite.h"

namespace tower::jumble {

class JumbleOddsTest : public QObject {
    Q_OBJECT

    /// Over every row of five, the chance of a run of this length.
    static Number bruteRow(const std::vector<Number>& chances, int length) {
        const auto kinds = static_cast<int>(chances.size());
        Number sum;
        for (int code = 0; code < kinds * kinds * kinds * kinds * kinds; ++code) {
            QString row;
            Number chance = 1;
            for (int cell = 0, rest = code; cell < 5; ++cell, rest /= kinds) {
                row += QChar('a' + rest % kinds);
                chance = chance * chances[size_t(rest % kinds)];
            }
            sum +=
                std::any_of(row.begin(), row.end(), [&](QChar tile) { return row.contains(QString(length, tile)); })
                    ? chance
                    : 0;
        }
        return sum;
    }

private slots:
    void exactOddsEqualBruteForce() {
        Dice dice(10);
        for (int round = 0; round < 12; ++round) {
            const std::vector<Number> weights{dice.between(1, 9), dice.between(0, 9), dice.between(0, 9),
                                              dice.between(0, 2)};
            const JumbleSetup setup{IconSource(weights), 3, round % 2 == 0, 0, Number(dice.between(0, 4)) / 4};
            std::vector<Number> top;
            for (const Number& chance : setup.source.chances()) {
                top.push_back(chance * (1 - setup.accuracy) + (top.empty() ? setup.accuracy : 0));
            }
            const int length = 3 + round % 3;
            const Number miss = 1 - bruteRow(setup.source.chances(), length);
            QCOMPARE(exactChance(setup, length),
                     1 - (setup.extended ? miss.pow(4) * (1 - bruteRow(top, length)) : miss.pow(3)));
        }
    }

    void aWagerReturnsOnAverageWhatIsExpected() {
        const JumbleRulesPtr rules = compiled<JumbleRules>(Rulebook::builtIn());
        const JumbleSetup setup{IconSource(rules->weights(100, {})), 3, false, 2, Number(1) / 2, 1};
        constexpr int games = 30'000;
        Random random(5);
        arcade::SessionResult session;
        for (int played = 0; played < games; ++played) {
            JumbleGame game(setup.source, random);
            for (; !game.isOver(); game.stop()) {
                if (random.below(2) == 0) {
                    game.awaitIcon(2, 1, setup.source, random);
                }
            }
            std::vector<arcade::Prize> prizes;
            for (const RowPayout& payout : rules->payouts(game, 100, {}, {}, random)) {
                prizes.insert(prizes.end(), payout.prizes.begin(), payout.prizes.end());
            }
            session.add(100, prizes);
        }
        const arcade::ExpectedReturn expected = rules->expectedReturn(setup, 100, {});
        QVERIFY(agrees(session.resources / games + 100, expected.resources, "0.04"));
        QVERIFY(agrees(session.tokens / games, expected.tokens, "0.25"));
    }
};

TOWER_SUITE(JumbleOddsTest)

} // namespace tower::jumble

#include "jumble_odds_test.moc"
