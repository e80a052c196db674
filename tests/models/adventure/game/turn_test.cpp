#include "models/adventure/game/game_setup.h"
#include "models/adventure/game/room_text.h"
#include "models/adventure/game/turn.h"
#include "models/adventure/game/walking.h"
#include "tests/support/suite.h"

namespace tower::adventure {

/// The order of a turn, claim by claim. At distance 25 an enemy has health 10, armor 2 and attack 10.
class TurnTest : public QObject {
    Q_OBJECT

    const GameRulesPtr m_rules = compiled<GameRules>(Rulebook::builtIn());
    static constexpr Hero fighter{50, 6, 7, 1, 2};

    GameState after(GameState state, const QString& moves) const {
        for (const Move move : readMoves(moves)) {
            state = step(*m_rules, state, move);
        }
        return state;
    }

    GameState played(const QString& room, const QString& moves, const Hero& hero = fighter) const {
        return after(gameIn(*m_rules, readRoom(QString(room).replace('/', '\n')), 25, hero), moves);
    }

    static QString picture(const GameState& state) {
        Room room = state.room;
        room.player = state.at;
        for (const Enemy& enemy : state.enemies) {
            room.enemies.append({enemy.at, enemy.kind});
        }
        return drawRoom(room).join('/');
    }

private slots:
    void movingWaitingAndPlacingABombEachTakeATurn() {
        const GameState state = played(".@./.../...", "sdwa.q");
        QCOMPARE(state.stats.turns, 6);
        QCOMPARE(picture(state), ".@./.../...");
        QCOMPARE(state.hero.bombs, 1);
    }

    void walkingIntoAnEnemyAttacksItInstead() {
        const GameState state = played("@E", "d");
        QCOMPARE(picture(state), "@E");
        QCOMPARE(state.enemies[0].health, 10 - (6 - 2));
        QCOMPARE(state.hero.hearts, 50 - (10 - 7));
    }

    void walkingIntoAGateOrChestOpensItInstead() {
        QCOMPARE(picture(played("@GC", "d")), "@.C");
        QCOMPARE(picture(played("@GC", "ddd")), ".@.");
        const GameState stopped = played("@GG", "dddd");
        QCOMPARE(picture(stopped), ".@G");
        QCOMPARE(stopped.stats.turns, 2);
        Hero ultra = fighter;
        ultra[Item::UltraKey] = 1;
        QCOMPARE(played("@GGG", "dddddd", ultra).at.x(), 3);
        QCOMPARE(played("@GGG", "dddddd", ultra).hero.keys, 1);
    }

    void wallsAndRocksHaveNoEffect() {
        const GameState start = played("#R#../#@..E", "");
        QVERIFY(after(start, "was") == start);
    }

    void leavingEntersTheNextRoomWhoseEnemiesRespawnAndMoveAtOnce() {
        const GameState start = newGame(*m_rules, {3}, {});
        GameState state = after(start, movesText(movesTo(start, Spot::at(18, 9))) + "d");
        QCOMPARE(state.place, QPoint(128, 127));
        QCOMPARE(state.at.point(), QPoint(0, 9));
        const std::vector<Enemy> arrived = state.enemies;
        QCOMPARE(arrived.size(), size_t(3));
        // They spawn on tiles with two odd coordinates, and one step leaves those.
        QVERIFY(std::all_of(arrived.begin(), arrived.end(),
                            [](const Enemy& enemy) { return (enemy.at.x() + enemy.at.y()) % 2 == 1; }));
        while (!state.enemies.empty()) {
            state = after(state, adjacentEnemy(state) ? "d" : ".");
        }
        QVERIFY(after(state, "ad").enemies == arrived);
    }

    void theRimLeadsNowhere() {
        const GameState state = gameFrom(*m_rules, {1}, {0, 127}, Direction::Left, fighter);
        QVERIFY(after(state, "a") == state);
    }

    void aBombExplodesInTheThirdTurnAfterItIsPlaced() {
        QCOMPARE(played("@R", "q..").room.tiles[Spot::at(1, 0)], Tile::Rock);
        QCOMPARE(picture(played("@R", "q...")), "@.");
        QCOMPARE(played("@R", "qq").hero.bombs, 1);
    }

    void aBlastDealsTheSwordAndTwoThirdsBesideItThroughArmor() {
        Hero hero = fighter;
        hero.sword = 8;
        // The first enemy reaches the bomb in turn 3, the second stands beside it, the third is too far.
        const GameState state = played(".....@..EEE", "qaaa", hero);
        QCOMPARE(state.enemies[0].health, 10 - 8);
        QCOMPARE(state.enemies[1].health, 10 - 5);
        QCOMPARE(state.enemies[2].health, 10);
        QCOMPARE(state.hero.hearts, 50);
    }

    void aBlastHurtsYouUnlessYouHaveTheEodArmor() {
        QCOMPARE(played("@..", "q...").hero.hearts, 50 - 6);
        QCOMPARE(played("@..", "q..d").hero.hearts, 50 - 4);
        QCOMPARE(played("@./..", "q.ds").hero.hearts, 50);
        Hero armored = fighter;
        armored[Item::EodArmor] = 1;
        QCOMPARE(played("@..", "q...", armored).hero.hearts, 50);
    }

    void bombsComeBeforeEnemies() {
        Hero hero = fighter;
        hero.sword = 15;
        hero[Item::EodArmor] = 1;
        // It arrives in turn 3, and the blast of turn 4 kills it before its first attack.
        const GameState state = played("@...E", "q...", hero);
        QVERIFY(state.enemies.empty());
        QCOMPARE(state.hero.hearts, 50);
    }

    void anEnemyTakesTheShortestPathAndMovesOrAttacksButNotBoth() {
        QCOMPARE(picture(played("...../.###./.@#E./.###./.#...", ".")), "...../.###./.@#.E/.###./.#...");
        QCOMPARE(picture(played("@#E/.#./...", "....")), "@#./.#./E..");
        QCOMPARE(played("@.E", ".").hero.hearts, 50);
        QCOMPARE(played("@.E", "..").hero.hearts, 47);
        QCOMPARE(played(".E./E@E/...", ".").hero.hearts, 41);
        QCOMPARE(picture(played("@.G.E", "..")), "@.G.E");
    }

    void pathsFollowAHeroWhoWalksRoundALoop() {
        // Left is as short as right at first. One step to the right of the middle, right is shorter.
        QCOMPARE(picture(played("..@../.###./..E..", ".")), "..@../.###./.E...");
        QCOMPARE(picture(played("..@../.###./..E..", "d")), "...@./.###./...E.");
    }

    void enemiesActInOrderAndNeverStack() {
        QCOMPARE(picture(played("@..EE", ".")), "@.EE.");
        // The rear one acts first, finds its way taken, and does nothing.
        QCOMPARE(picture(played("EE..@", ".")), "E.E.@");
        QCOMPARE(picture(played("#E#/E../#@#", ".")), "#.#/EE./#@#");
    }

    void deathEndsTheRun() {
        Hero frail = fighter;
        frail.hearts = 2;
        const GameState dead = played("E@E", ".", frail);
        QCOMPARE(dead.hero.hearts, 0);
        QVERIFY(after(dead, "d.q") == dead);
    }

    void aBadMoveHasItsPlace() {
        VERIFY_CONTAINS(refusal([] { readMoves("wa sd\nWAx"); }), "line 2: column 3: \"x\" is not a move");
    }
};

TOWER_SUITE(TurnTest)

} // namespace tower::adventure

#include "turn_test.moc"
