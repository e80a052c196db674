#include "models/jumble/jumble_rules.h"
#include "models/wheel/lucky_wheel.h"
#include "tests/support/suite.h"

namespace tower::jumble {

class JumbleGameTest : public QObject {
    Q_OBJECT

    const RulebookPtr m_book = Rulebook::builtIn();
    const JumbleRulesPtr m_jumble = compiled<JumbleRules>(m_book);

    /// A finished game whose rows, from the top, show these tiles of the rulebook.
    static JumbleGame boardOf(const QStringList& rows) {
        Ring ring{};
        for (int place = 0; place < 25; ++place) {
            ring[size_t(place)] = static_cast<Icon>(rows[4 - place / 5][4 - place % 5].digitValue());
        }
        JumbleGame game(ring);
        while (!game.isOver()) {
            game.stop();
        }
        return game;
    }

private slots:
    void iconsComeAsOftenAsTheirWeights() {
        const IconSource source({6, 0, 3, 1, 0});
        Random random(3);
        std::array<double, 5> counts{};
        for (int draw = 0; draw < 50000; ++draw) {
            ++counts.at(source.draw(random));
        }
        for (const auto& [icon, chance] : {std::pair(0U, 0.6), {1U, 0.0}, {2U, 0.3}, {3U, 0.1}, {4U, 0.0}}) {
            QVERIFY(isPlausible(counts.at(icon), 50000, chance));
        }
    }

    void aTickMovesEveryIconOnAndTheLastLandsOnTop() {
        const IconSource source({1, 1, 1, 1, 1, 1, 1});
        Random random(4);
        for (JumbleGame game(source, random); !game.isOver();) {
            const JumbleGame before = game;
            game.tick(source, random);
            for (int place = 1; place < game.ringSize(); ++place) {
                QCOMPARE(game.inRing(place), before.inRing(place - 1));
            }
            const Icon last = game.nextIn(0);
            game.stop();
            QCOMPARE(game.at(0, game.stops() - 1), last);
        }
    }

    void onlyPayingRowsPay() {
        const JumbleGame game = boardOf({"33333", "01110", "22022", "44440", "01555"});
        Random random(1);
        arcade::Skills skills;
        const auto middle = m_jumble->payouts(game, 100, skills, {}, random);
        QCOMPARE(middle.size(), size_t(2));
        QCOMPARE(middle[0].streak.row, 1);
        QCOMPARE(middle[0].streak.column, 1);
        QCOMPARE(middle[0].prizes.at(0).kind, arcade::Prize::Kind::Resources);
        QCOMPARE(middle[1].prizes.size(), 2);
        QCOMPARE(middle[1].prizes[0].kind, arcade::Prize::Kind::Card);
        QVERIFY(middle[1].prizes[0] != middle[1].prizes[1]);
        skills[arcade::Skill::ExtendedPossibilities] = true;
        const auto all = m_jumble->payouts(game, 100, skills, {}, random);
        QCOMPARE(all.at(3).prizes.at(0).id, "Void");
        skills[arcade::Skill::HighStakes] = true;
        QCOMPARE(m_jumble->payouts(game, 100, skills, {}, random).at(0).prizes.at(0).amount * 4,
                 all.at(0).prizes.at(0).amount * 5);
    }

    void wagerAndSkillsMakeRewardTilesLikelier() {
        const auto cardChance = [&](qint64 wager, std::optional<arcade::Skill> skill) {
            arcade::Skills skills;
            skills[skill.value_or(arcade::Skill::HighStakes)] = true;
            return IconSource(m_jumble->weights(wager, skills)).chances().at(4);
        };
        QVERIFY(cardChance(1000, {}) > cardChance(10, {}));
        QVERIFY(cardChance(1000, arcade::Skill::GamblersLuck) > cardChance(1000, {}));
        QVERIFY(cardChance(1000, arcade::Skill::Foretelling) > cardChance(1000, {}));
    }

    void limitsAreReachedAndNeverPassed() {
        arcade::Wallet wallet;
        Random random(5);
        const JumbleGame uniques = boardOf({"01201", "44444", "55555", "01201", "01201"});
        for (int round = 0; round < 1500; ++round) {
            wallet.add(wheel::LuckyWheel(m_book, wallet, 100000).prizeAt(random.unit(), wallet.won, random));
            for (const RowPayout& payout :
                 round < 40 ? m_jumble->payouts(uniques, 10, {}, wallet.won, random) : std::vector<RowPayout>()) {
                std::for_each(payout.prizes.begin(), payout.prizes.end(),
                              [&](const arcade::Prize& prize) { wallet.add(prize); });
            }
        }
        using enum arcade::Prize::Kind;
        const auto won = [&](arcade::ArcadeGame game) {
            return QList{wallet.won.total(game, SkillPoints), wallet.won.total(game, Module),
                         wallet.won.total(game, Card), wallet.won.total(game, Artifact)};
        };
        QCOMPARE(won(arcade::ArcadeGame::Wheel), (QList<qint64>{100, 6, 90, 0}));
        QCOMPARE(won(arcade::ArcadeGame::Jumble), (QList<qint64>{0, 5, 90, 0}));
        QVERIFY(arcade::Wallet::fromJson(Json::parse(wallet.toJson().serialise())) == wallet);
    }

    void theTrainerTellsEarlyFromLate() {
        Ring ring{};
        ring[22] = 1;
        AimRecord record;
        QCOMPARE(record.judge(JumbleGame(ring), 1, 0, true), -2);
        record.passed(true);
        QCOMPARE(record.judge(JumbleGame(ring), 1, 0, true), 1);
        QVERIFY(!record.judge(JumbleGame(ring), 2, 0, false));
        QCOMPARE(record.judge(JumbleGame(ring), 0, 0, true), 0);
        // One hit in three, where blind stops give one in five.
        QCOMPARE(record.accuracy(Number(1) / 5), Number(1) / 6);
        // The middle row is fed from place 14.
        ring[13] = 3;
        QCOMPARE(record.judge(JumbleGame(ring), 3, 2, true), -1);
    }

    void stoppingOnATokenEachTimeFillsAnyRow() {
        const IconSource source({5, 3, 2});
        Random random(18);
        for (int row = 0; row < jumbleSide; ++row) {
            JumbleGame game(source, random);
            for (; !game.isOver(); game.stop()) {
                while (game.nextIn(row) != 2) {
                    game.tick(source, random);
                }
            }
            QCOMPARE(game.longestStreak(row).length, 5);
            QCOMPARE(game.longestStreak(row).icon, 2);
        }
    }
};

TOWER_SUITE(JumbleGameTest)

} // namespace tower::jumble

#include "jumble_game_test.moc"
