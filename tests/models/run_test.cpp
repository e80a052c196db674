#include "models/adventure/doorway.h"
#include "models/adventure/game/bot.h"
#include "models/adventure/game/cheat_shop.h"
#include "models/adventure/game/game_setup.h"
#include "models/adventure/game/loot.h"
#include "models/adventure/game/saved_run.h"
#include "models/adventure/game/turn.h"
#include "models/adventure/game/walking.h"
#include "tests/support/suite.h"

#include <numeric>

/// Whole runs of Adventure: loot, the bot, saving and replaying.
class RunTest : public QObject {
    Q_OBJECT

    const RulebookPtr m_book = Rulebook::builtIn();
    const adventure::GameRulesPtr m_rules = compiled<adventure::GameRules>(m_book);

    static std::vector<adventure::Move> letBotPlay(adventure::Game& game, int turns) {
        std::vector<adventure::Move> moves;
        adventure::Bot bot;
        for (std::optional<adventure::Move> move;
             std::ssize(moves) < turns && (move = bot.next(*game.rules, game.state));) {
            moves.push_back(*move);
            adventure::advance(*game.rules, game.state, *move);
        }
        return moves;
    }

    /// Opens many chests at one distance, as if on one run.
    adventure::GameState looted(int distance, int chests, adventure::Hero hero = {1}) const {
        Random random(9);
        adventure::GameState state =
            adventure::gameFrom(*m_rules, {1}, m_rules->roomAt(distance, random), adventure::Direction::Up, hero);
        for (int chest = 0; chest < chests; ++chest) {
            ++state.world.seed;
            ++state.stats.kills;
            for (const auto& loot : {adventure::chestLoot(*m_rules, state, adventure::Spot::at(1, 1)),
                                     adventure::enemyLoot(*m_rules, state, adventure::EnemyKind::Ordinary)}) {
                if (loot) {
                    adventure::collect(*m_rules, state, *loot);
                }
            }
        }
        return state;
    }

private slots:
    void playedRoomsCostWhatTheDoorwayFormulaSays() {
        Dice dice(8);
        for (int round = 0; round < 400; ++round) {
            const int distance = dice.between(1, 256);
            const int attack = m_rules->enemies.at(distance).attack;
            const adventure::Player player{dice.between(1, 99),
                                           round % 4 == 0 ? dice.between(0, 99)
                                                          : std::max(0, attack - dice.between(0, 3)),
                                           dice.between(1, 99), round % 5 == 0};
            const auto expected = adventure::roomDamage(m_rules->enemies, player, distance);
            const adventure::SurvivalResult result =
                adventure::survive(*m_rules, adventure::heroFrom(*m_rules, player), distance, 3, round);
            const bool survives = expected && *expected < player.hearts;
            QCOMPARE(result.cleared, survives ? 3 : 0);
            QCOMPARE(result.damage, survives ? 3 * *expected : 0);
            QCOMPARE(result.died, survives || attack <= player.armor ? 0 : 3);
        }
    }

    void roomsWithElitesCostWhatTheDoorwayFormulaSays() {
        Dice dice(25);
        int survived = 0;
        for (int round = 0; round < 200; ++round) {
            const int distance = dice.between(70, 130);
            const adventure::Player player{dice.between(5, 99), dice.between(30, 99), dice.between(1, 99)};
            const auto expected = adventure::roomDamageWithElites(m_rules->enemies, player, distance);
            const adventure::SurvivalResult result =
                adventure::survive(*m_rules, adventure::heroFrom(*m_rules, player), distance, 3, round, true);
            const bool survives = expected && *expected < player.hearts;
            QCOMPARE(result.cleared, survives ? 3 : 0);
            QCOMPARE(result.damage, survives ? 3 * *expected : 0);
            survived += survives ? 1 : 0;
        }
        QVERIFY(survived > 20 && survived < 180);
    }

    void lootKeepsTheWikisDistancesCapsAndLimits() {
        // Distance, then armor, sword, resources, gems, skill points, artifacts, cards and items.
        const std::vector<std::array<int, 9>> expected{{1, 0, 2, 0, 0, 0, 0, 0, 0},
                                                       {2, 0, 7, 23000, 0, 0, 0, 0, 1},
                                                       {9, 1, 7, 23000, 0, 200, 0, 0, 2},
                                                       {10, 15, 7, 23000, 100, 200, 0, 30, 3},
                                                       {25, 15, 17, 23000, 100, 200, 1, 60, 3},
                                                       {49, 30, 39, 23000, 100, 400, 1, 84, 5},
                                                       {99, 30, 39, 23000, 100, 800, 1, 90, 8},
                                                       {150, 40, 50, 23000, 100, 1000, 1, 90, 8}};
        for (const auto& row : expected) {
            const adventure::GameState state = looted(row[0], 2000);
            const auto won = [&](arcade::Prize::Kind kind) { return int(state.won.total(kind)); };
            using enum arcade::Prize::Kind;
            const std::array found{row[0],
                                   state.hero.armor,
                                   state.hero.sword,
                                   won(Resources),
                                   won(Gems),
                                   won(SkillPoints),
                                   won(Artifact),
                                   won(Card),
                                   std::accumulate(state.hero.items.begin(), state.hero.items.end(), 0)};
            QCOMPARE(QList(found.begin(), found.end()), QList(row.begin(), row.end()));
            QCOMPARE(state.hero.hearts, 99);
            QCOMPARE(state.hero.bombs, row[0] >= 2 ? 99 : 0);
        }
        QCOMPARE(looted(10, 500, {1, 0, 4, 0, 0, 4}).hero.armor, 19);
    }

    void unseenCardsAreLikelier() {
        arcade::CardSet owned;
        owned.set("world.chaos", 0, true);
        Random random(1);
        int repeats = 0;
        for (int draw = 0; draw < 13000; ++draw) {
            const arcade::Prize prize =
                m_rules->arcade.drawCard(arcade::ArcadeGame::Adventure, 10, owned, random).value();
            QCOMPARE(prize.tier, prize.id == "world.chaos" ? 1 : 0);
            repeats += prize.tier;
        }
        // One part in 1 + 4 * 3, give or take four standard deviations.
        QVERIFY(std::abs(repeats - 1000) < 125);
    }

    void luckGrowsOnlyUnderDetermination() {
        adventure::GameState state = looted(50, 0);
        state.stats.roomsCleared = 100;
        const std::vector<qint64> plain = adventure::dropWeights(*m_rules, state);
        state.skills[arcade::Skill::Determination] = true;
        const std::vector<qint64> lucky = adventure::dropWeights(*m_rules, state);
        for (size_t drop = 0; drop < plain.size(); ++drop) {
            QCOMPARE(lucky[drop], plain[drop] * (m_rules->drops[drop].lucky ? 3 : 1));
        }
        state.skills[arcade::Skill::Foretelling] = true;
        QVERIFY(agrees(adventure::luckOf(*m_rules, state), num("3.348369522101714")));
    }

    void eachGoldenHeartAddsOneToEveryChestAndRoomsRemember() {
        adventure::Hero hero{10, 99, 99};
        adventure::Game plain{m_rules,
                              adventure::gameFrom(*m_rules, {4}, {128, 127}, adventure::Direction::Left, hero)};
        hero[adventure::Item::GoldenHeart] = 2;
        adventure::Game golden{m_rules,
                               adventure::gameFrom(*m_rules, {4}, {128, 127}, adventure::Direction::Left, hero)};
        while (plain.state.stats.chests == 0) {
            adventure::advance(*m_rules, golden.state, letBotPlay(plain, 1).at(0));
        }
        QCOMPARE(golden.state.hero.hearts, plain.state.hero.hearts + 2);
        const adventure::Grid<adventure::Tile> tiles = plain.state.room.tiles;
        for (const adventure::Move move : adventure::readMoves(
                 adventure::movesText(adventure::movesTo(plain.state, adventure::Spot::at(0, 9))) + "ad")) {
            adventure::advance(*m_rules, plain.state, move);
        }
        QVERIFY(plain.state.room.tiles == tiles && plain.state.enemies.size() == 3);
    }

    void cheatsCostTokensAndCountInTheNextGame() {
        arcade::Wallet wallet;
        wallet.tokens = 171;
        for (const char* cheat : {"hearts", "hearts", "armor", "bombs"}) {
            wallet = adventure::withCheatBought(m_book, wallet, cheat);
        }
        QCOMPARE(wallet.tokens, Number(0));
        QVERIFY(adventure::newGame(*m_rules, {1}, wallet).hero == (adventure::Hero{5, 1, 1, 0, 3, 1}));
        VERIFY_CONTAINS(refusal([&] { adventure::withCheatBought(m_book, wallet, "key"); }), "enough tokens");
        wallet.tokens = 500;
        VERIFY_CONTAINS(refusal([&] {
                            adventure::withCheatBought(
                                m_book, adventure::withCheatBought(m_book, wallet, "loot_table"), "loot_table");
                        }),
                        "No more");
    }

    void theBotNeverDiesOrStallsAndReachesForty() {
        int reached = 0;
        for (int seed = 1; seed <= 10; ++seed) {
            adventure::Game game{m_rules, adventure::newGame(*m_rules,
                                                             {seed, seed % 2 == 0 ? adventure::Generator::First
                                                                                  : adventure::Generator::Second},
                                                             {})};
            adventure::Bot bot;
            while (game.state.stats.furthest < 42) {
                const auto move = bot.next(*m_rules, game.state);
                QVERIFY(move && adventure::advance(*m_rules, game.state, *move));
                QVERIFY(game.state.stats.turns < 200'000);
            }
            reached += game.state.isAlive() ? 1 : 0;
        }
        QCOMPARE(reached, 10);
    }

    void aSavedRunResumesAndASeedWithItsMovesReplays() {
        adventure::Game game{m_rules, adventure::newGame(*m_rules, {11}, {})};
        const adventure::Game start = game;
        std::vector<adventure::Move> all;
        for (int stretch = 0; stretch < 12; ++stretch) {
            adventure::Game resumed =
                adventure::runFromJson(Json::parse(adventure::runToJson(game).serialise()), m_book);
            QVERIFY(resumed.state == game.state && resumed.rules == m_rules);
            for (const adventure::Move move : letBotPlay(game, 777)) {
                adventure::advance(*m_rules, resumed.state, move);
                all.push_back(move);
            }
            QVERIFY(resumed.state == game.state);
        }
        QVERIFY(adventure::runFromJson(adventure::runToJson(start, all), m_book).state == game.state);
    }

    void aRunKeepsTheRulesThatItWasPlayedUnder() {
        const adventure::GameRulesPtr mine =
            compiled<adventure::GameRules>(overriding("'adventure.room.size': 11, 'adventure.enemy.health': 77"));
        const adventure::Game game{mine,
                                   adventure::gameFrom(*mine, {1}, {120, 120}, adventure::Direction::Up, {5})};
        const adventure::Game resumed = adventure::runFromJson(adventure::runToJson(game), m_book);
        QVERIFY(resumed.state == game.state);
        QCOMPARE(resumed.rules->enemies.at(1).health, 77);
    }

    void theSaveDoesNotGrowWithTurns() {
        adventure::Game game{m_rules, adventure::newGame(*m_rules, {1}, {})};
        const qsizetype size = adventure::runToJson(game).serialise().size();
        for (int turn = 0; turn < 50000; ++turn) {
            adventure::advance(*m_rules, game.state, adventure::Move::Wait);
        }
        QCOMPARE(adventure::runToJson(game).serialise().size(), size + 4);
    }

    void aBadSavedRunNamesItsFault() {
        const Json good =
            adventure::runToJson({m_rules, adventure::gameFrom(*m_rules, {1, adventure::Generator::First},
                                                               {130, 127}, adventure::Direction::Left, {5})});
        const auto broken = [&](const QString& key, const QByteArray& value) {
            return refusal([&] { adventure::runFromJson(Json(good).set(key, Json::parse(json(value))), m_book); });
        };
        VERIFY_CONTAINS(broken("at", "'0 0'"), "at: Tile 0,0 is not open floor");
        VERIFY_CONTAINS(broken("room", "'256 1'"), "room: \"256\" is above the maximum of 255");
        VERIFY_CONTAINS(broken("enemies", "['0 0 9 1']"), "enemies: entry 1: Someone else");
        VERIFY_CONTAINS(broken("visited", "['130 127 0 0 0 0']"), "visited: entry 1: That room has no chest");
        VERIFY_CONTAINS(broken("visited", "[]"), "not among the visited");
        VERIFY_CONTAINS(broken("hero", "{}"), "hero.hearts: The field \"hearts\" is missing");
        VERIFY_CONTAINS(broken("generator", "3"), "newer");
        VERIFY_CONTAINS(broken("moves", "'wx'"), "moves: line 1: column 2");
    }
};

TOWER_SUITE(RunTest)
#include "run_test.moc"
