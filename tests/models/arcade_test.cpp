#include "models/arcade/cards_report.h"
#include "models/arcade/wagers.h"
#include "models/jumble/jumble_report.h"
#include "models/wheel/lucky_wheel.h"
#include "tests/support/suite.h"

#include <cmath>

class ArcadeTest : public QObject {
    Q_OBJECT

    const RulebookPtr m_book = Rulebook::builtIn();
    const jumble::JumbleRulesPtr m_jumble = compiled<jumble::JumbleRules>(m_book);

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

    static bool isPlausible(double count, double draws, double chance) {
        return std::abs(count - draws * chance) <= 4 * std::sqrt(draws * chance * (1 - chance));
    }

    /// A finished game whose rows, from the top, show these tiles of the rulebook.
    static jumble::JumbleGame boardOf(const QStringList& rows) {
        jumble::Ring ring{};
        for (int place = 0; place < 25; ++place) {
            ring[size_t(place)] = static_cast<jumble::Icon>(rows[4 - place / 5][4 - place % 5].digitValue());
        }
        jumble::JumbleGame game(ring);
        while (!game.isOver()) {
            game.stop();
        }
        return game;
    }

private slots:
    void exactOddsEqualBruteForce() {
        Dice dice(10);
        for (int round = 0; round < 12; ++round) {
            const std::vector<Number> weights{dice.between(1, 9), dice.between(0, 9), dice.between(0, 9),
                                              dice.between(0, 2)};
            const jumble::JumbleSetup setup{jumble::IconSource(weights), 3, round % 2 == 0, 0,
                                            Number(dice.between(0, 4)) / 4};
            std::vector<Number> top;
            for (const Number& chance : setup.source.chances()) {
                top.push_back(chance * (1 - setup.accuracy) + (top.empty() ? setup.accuracy : 0));
            }
            const int length = 3 + round % 3;
            const Number miss = 1 - bruteRow(setup.source.chances(), length);
            QCOMPARE(jumble::exactChance(setup, length),
                     1 - (setup.extended ? miss.pow(4) * (1 - bruteRow(top, length)) : miss.pow(3)));
        }
    }

    void iconsComeAsOftenAsTheirWeights() {
        const jumble::IconSource source({6, 0, 3, 1, 0});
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
        const jumble::IconSource source({1, 1, 1, 1, 1, 1, 1});
        Random random(4);
        for (jumble::JumbleGame game(source, random); !game.isOver();) {
            const jumble::JumbleGame before = game;
            game.tick(source, random);
            for (int place = 1; place < game.ringSize(); ++place) {
                QCOMPARE(game.inRing(place), before.inRing(place - 1));
            }
            const jumble::Icon last = game.nextIn(0);
            game.stop();
            QCOMPARE(game.at(0, game.stops() - 1), last);
        }
    }

    void onlyPayingRowsPay() {
        const jumble::JumbleGame game = boardOf({"33333", "01110", "22022", "44440", "01555"});
        Random random(1);
        arcade::Skills skills;
        const auto middle = m_jumble->payouts(game, 100, skills, {}, random);
        QCOMPARE(middle.size(), size_t(2));
        QVERIFY(middle[0].streak.row == 1 && middle[0].streak.column == 1 &&
                middle[0].prizes.at(0).kind == arcade::Prize::Kind::Resources);
        QVERIFY(middle[1].prizes.size() == 2 && middle[1].prizes[0].kind == arcade::Prize::Kind::Card &&
                middle[1].prizes[0] != middle[1].prizes[1]);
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
            return jumble::IconSource(m_jumble->weights(wager, skills)).chances().at(4);
        };
        QVERIFY(cardChance(1000, {}) > cardChance(10, {}));
        QVERIFY(cardChance(1000, arcade::Skill::GamblersLuck) > cardChance(1000, {}));
        QVERIFY(cardChance(1000, arcade::Skill::Foretelling) > cardChance(1000, {}));
    }

    void limitsAreReachedAndNeverPassed() {
        arcade::Wallet wallet;
        Random random(5);
        const jumble::JumbleGame uniques = boardOf({"01201", "44444", "55555", "01201", "01201"});
        for (int round = 0; round < 1500; ++round) {
            wallet.add(wheel::LuckyWheel(m_book, wallet, 100000).prizeAt(random.unit(), wallet.won, random));
            for (const jumble::RowPayout& payout : round < 40
                                                       ? m_jumble->payouts(uniques, 10, {}, wallet.won, random)
                                                       : std::vector<jumble::RowPayout>()) {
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

    void theWheelLandsByItsChancesAndRefreshesOnlyWithFateForging() {
        arcade::Wallet wallet;
        const wheel::LuckyWheel wheel(m_book, wallet, 100);
        Random random(6);
        std::vector<double> counts(wheel.segments().size());
        for (int spin = 0; spin < 10000; ++spin) {
            ++counts.at(size_t(wheel.segmentAt(random.unit())));
        }
        for (size_t index = 0; index < counts.size(); ++index) {
            QVERIFY(isPlausible(counts[index], 10000, wheel.segments()[index].chance.toDouble()));
        }
        VERIFY_CONTAINS(refusal([&] { wheel::withWheelRefreshed(wallet); }), "Fate Forging");
        wallet.skills[arcade::Skill::FateForging] = true;
        const auto prizes = [](const wheel::LuckyWheel& of) {
            return of.oddsTable().shown("reward", 0, NumberFormat()) +
                   of.oddsTable().shown("reward", 1, NumberFormat());
        };
        QVERIFY(prizes(wheel::LuckyWheel(m_book, wheel::withWheelRefreshed(wallet), 100)) != prizes(wheel));
    }

    void nobodyIsLockedOut() {
        VERIFY_CONTAINS(refusal([&] { arcade::withWagerPaid(*m_book, {}, 10); }), "more than your 0 resources");
        VERIFY_CONTAINS(refusal([&] { arcade::withWagerPaid(*m_book, arcade::startingWallet(*m_book), -5); }),
                        "The wager must be");
        QCOMPARE(arcade::withWagerPaid(*m_book, arcade::withCollected(*m_book, {}), 10).resources, Number(990));
        QVERIFY(arcade::withCollected(*m_book, arcade::startingWallet(*m_book)) == arcade::startingWallet(*m_book));
    }

    void theTrainerTellsEarlyFromLate() {
        jumble::Ring ring{};
        ring[22] = 1;
        jumble::AimRecord record;
        QCOMPARE(record.judge(jumble::JumbleGame(ring), 1, 0, true), -2);
        record.passed(true);
        QCOMPARE(record.judge(jumble::JumbleGame(ring), 1, 0, true), 1);
        QVERIFY(!record.judge(jumble::JumbleGame(ring), 2, 0, false));
        QCOMPARE(record.judge(jumble::JumbleGame(ring), 0, 0, true), 0);
        // One hit in three, where blind stops give one in five.
        QCOMPARE(record.accuracy(Number(1) / 5), Number(1) / 6);
        // The middle row is fed from place 14.
        ring[13] = 3;
        QCOMPARE(record.judge(jumble::JumbleGame(ring), 3, 2, true), -1);
    }

    void cardsPayForEachCompleteSet() {
        arcade::CardSet owned;
        for (const char* card : {"cylindro", "pyramidas", "cubos_jr", "dodecai"}) {
            owned.set(QString("mighty.") + card, 0, true);
            owned.set(QString("mighty.") + card, 3, true);
        }
        owned.set("mighty.boss_5", 0, true);
        const Report report = arcade::cardsReport(m_book, owned, {256});
        QCOMPARE(report.answers.at(1).headline, "1 of 288");
        QCOMPARE(report.answers.at(2).headline, "9 of 270");
        QCOMPARE(
            report.answers.at(0).headline + ' ' + report.answers.at(0).detail,
            "Boss 5, Epic It drops in Adventure, from distance 50. It completes a set, which pays 5 skill points.");
    }

    void theHuntStartsWithWhatPaysNowAndIsWithinReach() {
        arcade::CardSet owned;
        for (const arcade::Card& card : compiled<arcade::ArcadeRules>(m_book)->cards()) {
            owned.set(card.id, 0, true);
            owned.set(card.id, 1, card.id.startsWith("mighty.") && card.id != "mighty.boss_5");
        }
        const auto first = [&](const arcade::Hunt& hunt, const QString& key) {
            return arcade::cardsReport(m_book, owned, hunt).sections[0].table.shown(key, 0, NumberFormat());
        };
        QCOMPARE(first({50}, "card") + ' ' + first({50}, "tier") + ' ' + first({50}, "drops"), "Boss 5 Uncommon 1");
        QCOMPARE(first({49}, "tier") + ' ' + first({49}, "drops") + ' ' + first({49}, "reach"), "Uncommon 5 yes");
        QCOMPARE(first({50, arcade::ArcadeGame::Jumble}, "game"), "Jumble");
    }

    void stoppingOnATokenEachTimeFillsAnyRow() {
        const jumble::IconSource source({5, 3, 2});
        Random random(18);
        for (int row = 0; row < jumble::jumbleSide; ++row) {
            jumble::JumbleGame game(source, random);
            for (; !game.isOver(); game.stop()) {
                while (game.nextIn(row) != 2) {
                    game.tick(source, random);
                }
            }
            QVERIFY(game.longestStreak(row).length == 5 && game.longestStreak(row).icon == 2);
        }
    }

    void aWagerReturnsOnAverageWhatIsExpected() {
        const jumble::JumbleRulesPtr rules = compiled<jumble::JumbleRules>(Rulebook::builtIn());
        const jumble::JumbleSetup setup{jumble::IconSource(rules->weights(100, {})), 3, false, 2, Number(1) / 2, 1};
        constexpr int games = 30'000;
        Random random(5);
        arcade::SessionResult session;
        for (int played = 0; played < games; ++played) {
            jumble::JumbleGame game(setup.source, random);
            for (; !game.isOver(); game.stop()) {
                if (random.below(2) == 0) {
                    game.awaitIcon(2, 1, setup.source, random);
                }
            }
            std::vector<arcade::Prize> prizes;
            for (const jumble::RowPayout& payout : rules->payouts(game, 100, {}, {}, random)) {
                prizes.insert(prizes.end(), payout.prizes.begin(), payout.prizes.end());
            }
            session.add(100, prizes);
        }
        const arcade::ExpectedReturn expected = rules->expectedReturn(setup, 100, {});
        QVERIFY(agrees(session.resources / games + 100, expected.resources, "0.04"));
        QVERIFY(agrees(session.tokens / games, expected.tokens, "0.25"));
    }

    void theWheelsReturnIsTheMeanOverItsAngles() {
        const wheel::LuckyWheel wheel(Rulebook::builtIn(), {}, 100);
        constexpr int angles = 5000;
        Random random(1);
        arcade::SessionResult session;
        for (int angle = 0; angle < angles; ++angle) {
            session.add(100, {wheel.prizeAt((angle + 0.5) / angles, {}, random)});
        }
        QVERIFY(agrees(session.resources / angles + 100, wheel.expectedReturn().resources, "0.01"));
        QVERIFY(agrees(session.tokens / angles, wheel.expectedReturn().tokens, "0.01"));
    }
};

TOWER_SUITE(ArcadeTest)
#include "arcade_test.moc"
