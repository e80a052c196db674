#include "models/adventure/game/bot.h"
#include "models/adventure/game/game_setup.h"
#include "models/adventure/game/room_text.h"
#include "models/adventure/game/solver.h"
#include "tests/support/exhaustive_room.h"
#include "tests/support/suite.h"

namespace tower::adventure {

class SolverTest : public QObject {
    Q_OBJECT

    const GameRulesPtr m_rules = compiled<GameRules>(Rulebook::builtIn());

    void compareWithReplay(GameState state, const Solution& solution) const {
        for (const Move move : solution.moves) {
            QVERIFY(advance(*m_rules, state, move));
        }
        QVERIFY(isRoomDone(state));
        QCOMPARE(state.stats.heartsLost, solution.damage);
    }

private slots:
    void tinyRoomsMatchExhaustiveSearch() {
        Dice dice(31);
        int solved = 0;
        for (int round = 0; round < 150; ++round) {
            QString tiles;
            for (int index = 0; index < 12; ++index) {
                tiles += dice.between(0, 3) == 0 ? '#' : '.';
            }
            for (int count = dice.between(2, 4); count > 0; --count) {
                tiles[dice.between(0, 11)] = QString("EEEELCCMGR")[dice.between(0, 9)];
            }
            tiles[dice.between(0, 11)] = '@';
            const QString text = tiles.insert(8, '\n').insert(4, '\n');
            Hero hero{dice.between(2, 16), dice.between(2, 9), dice.between(5, 8), dice.between(0, 1),
                      dice.between(0, 2)};
            hero[Item::EodArmor] = dice.between(0, 3) / 3;
            const GameState start = gameIn(*m_rules, readRoom(text), 19, hero);
            const auto best = bestByExhaustion(*m_rules, start);
            const Solution solution = solve(*m_rules, start);
            QVERIFY2(solution.isProven && solution.isSolved == best.has_value(), qPrintable(text));
            if (best) {
                ++solved;
                QVERIFY2(solution.damage == best->first && solution.turns() == best->second, qPrintable(text));
                compareWithReplay(start, solution);
            }
        }
        QVERIFY(solved > 50);
    }

    void aBombSavesWhatTheDoorwayCannot() {
        // Three enemies of three strikes cost 6. A blast under one and beside two leaves 0 + 1 + 1.
        const Room corridor = readRoom("@.......EEE");
        QCOMPARE(solve(*m_rules, gameIn(*m_rules, corridor, 19, {10, 5, 7})).damage, 6);
        QCOMPARE(solve(*m_rules, gameIn(*m_rules, corridor, 19, {10, 5, 7, 0, 1})).damage, 2);
    }

    void aSearchCutShortStillGivesAWayAndSaysSo() {
        const GameState start = gameFrom(*m_rules, {1}, {157, 127}, Direction::Left, {99, 6, 11, 9, 9});
        GameState drawn = start;
        drawn.drawn = true;
        drawn.stats = {};
        const Solution solution = solve(*m_rules, drawn, SolverGoal::WholeRoom, 300);
        QVERIFY(solution.isSolved && !solution.isProven);
        compareWithReplay(drawn, solution);
        VERIFY_CONTAINS(solutionText(solution), "too large to prove");
    }
};

TOWER_SUITE(SolverTest)

} // namespace tower::adventure

#include "solver_test.moc"
