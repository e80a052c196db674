#include "models/adventure/game/game_setup.h"
#include "models/adventure/game/loot.h"
#include "models/adventure/game/turn.h"
#include "models/adventure/game/walking.h"
#include "tests/support/adventure.h"
#include "tests/support/suite.h"

#include <numeric>

namespace tower::adventure {

class LootTest : public QObject {
    Q_OBJECT

    const RulebookPtr m_book = Rulebook::builtIn();
    const GameRulesPtr m_rules = compiled<GameRules>(m_book);

    /// Opens many chests at one distance, as if on one run.
    GameState looted(Generator generator, int distance, int chests, Hero hero = {1}) const {
        Random random(9);
        GameState state =
            gameFrom(*m_rules, {1, generator}, m_rules->roomAt(distance, random), Direction::Up, hero);
        for (int chest = 0; chest < chests; ++chest) {
            ++state.world.seed;
            ++state.stats.kills;
            for (const auto& loot :
                 {chestLoot(*m_rules, state, Spot::at(1, 1)), enemyLoot(*m_rules, state, EnemyKind::Ordinary)}) {
                if (loot) {
                    collect(*m_rules, state, *loot);
                }
            }
        }
        return state;
    }

private slots:
    void lootKeepsTheWikisDistancesCapsAndLimits_data() { addGeneratorRows(); }

    void lootKeepsTheWikisDistancesCapsAndLimits() {
        QFETCH(Generator, generator);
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
            const GameState state = looted(generator, row[0], 2000);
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
        QCOMPARE(looted(generator, 10, 500, {1, 0, 4, 0, 0, 4}).hero.armor, 19);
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
        GameState state = looted(newestGenerator, 50, 0);
        state.stats.roomsCleared = 100;
        const std::vector<qint64> plain = dropWeights(*m_rules, state);
        state.skills[arcade::Skill::Determination] = true;
        const std::vector<qint64> lucky = dropWeights(*m_rules, state);
        for (size_t drop = 0; drop < plain.size(); ++drop) {
            QCOMPARE(lucky[drop], plain[drop] * (m_rules->drops[drop].lucky ? 3 : 1));
        }
        state.skills[arcade::Skill::Foretelling] = true;
        QVERIFY(agrees(luckOf(*m_rules, state), num("3.348369522101714")));
    }

    void eachGoldenHeartAddsOneToEveryChestAndRoomsRemember_data() { addGeneratorRows(); }

    void eachGoldenHeartAddsOneToEveryChestAndRoomsRemember() {
        QFETCH(Generator, generator);
        Hero hero{10, 99, 99};
        Game plain{m_rules, gameFrom(*m_rules, {4, generator}, {128, 127}, Direction::Left, hero)};
        hero[Item::GoldenHeart] = 2;
        Game golden{m_rules, gameFrom(*m_rules, {4, generator}, {128, 127}, Direction::Left, hero)};
        while (plain.state.stats.chests == 0) {
            advance(*m_rules, golden.state, letBotPlay(plain, 1).at(0));
        }
        QCOMPARE(golden.state.hero.hearts, plain.state.hero.hearts + 2);
        const Grid<Tile> tiles = plain.state.room.tiles;
        for (const Move move : readMoves(movesText(movesTo(plain.state, Spot::at(0, 9))) + "ad")) {
            advance(*m_rules, plain.state, move);
        }
        QVERIFY(plain.state.room.tiles == tiles);
        QCOMPARE(plain.state.enemies.size(), 3);
    }
};

TOWER_SUITE(LootTest)

} // namespace tower::adventure

#include "loot_test.moc"
