#include "models/adventure/game/game_setup.h"
#include "models/adventure/game/hint.h"
#include "models/adventure/game/room_text.h"
#include "models/adventure/game/turn.h"
#include "tests/support/suite.h"

namespace tower::adventure {

/// At distance 25 an enemy has health 10, armor 2 and attack 10.
class HintTest : public QObject {
    Q_OBJECT

    const GameRulesPtr m_rules = compiled<GameRules>(Rulebook::builtIn());

    QString hintIn(const QString& room, const Hero& hero = {50, 7, 7}, bool isDrawn = false) const {
        GameState state = gameIn(*m_rules, readRoom(QString(room).replace('/', '\n')), 25, hero, Generator::Second);
        state.drawn = isDrawn;
        const Hint hint = hintFor(*m_rules, state);
        return movesText(hint.moves) + ": " + hint.text;
    }

private slots:
    void eachHintHasItsReason() {
        VERIFY_CONTAINS(hintIn("@.E"), ".: Wait here. An enemy that steps up to you has used its turn, so you "
                                       "strike first. The remaining enemies will cost you 3 hearts.");
        VERIFY_CONTAINS(hintIn("@E"), "d: Strike");
        VERIFY_CONTAINS(hintIn("E...@...E/####.####"), "This way, the rest costs 6 hearts.");
        VERIFY_CONTAINS(hintIn("..@....E", {50, 7, 7, 0, 1}), "This way, the rest costs 0 hearts.");
        VERIFY_CONTAINS(hintIn("@.C"), "dd: Open the marked chest");
        QCOMPARE(hintIn("@.M"), hintIn("@.C"));
        VERIFY_CONTAINS(hintIn("..@GC", {50, 7, 7, 0, 1}), "q: Place a bomb");
        VERIFY_CONTAINS(hintIn("@.E", {3, 7, 7}), ": This fight would cost 3 hearts, and you have 3. No safe door");
    }

    void aDrawnRoomFollowsTheSolver() {
        VERIFY_CONTAINS(hintIn("@..RC", {50, 7, 7, 0, 1}, true),
                        "dd: Walk to the marked spot, and place a bomb there.");
        VERIFY_CONTAINS(hintIn("@..RC", {50, 7, 7}, true), ": From here the room cannot be cleared.");
        VERIFY_CONTAINS(hintIn("@.", {50, 7, 7}, true), ": The room is cleared.");
    }

    void aPlayerWhoFollowsEveryHintLivesAndGetsOn() {
        for (const int distance : {0, 5, 14, 25, 40, 60, 83, 100, 130}) {
            for (int seed = 0; seed < 3; ++seed) {
                Random random(static_cast<quint64>(seed));
                const QPoint place = m_rules->roomAt(distance, random);
                GameState state = gameFrom(*m_rules, {seed, Generator::Second}, place,
                                           m_rules->sideFacingStart(place), heroFitFor(*m_rules, distance));
                Hint hint;
                for (int turn = 0; turn < 1500 && !(hint = hintFor(*m_rules, state)).moves.empty(); ++turn) {
                    // A solver's plan is followed to its end, since searching anew for each move is slow.
                    hint.moves.resize(hint.later.empty() ? 1 : hint.moves.size());
                    hint.moves.insert(hint.moves.end(), hint.later.begin(), hint.later.end());
                    for (const Move move : hint.moves) {
                        QVERIFY2(advance(*m_rules, state, move) && state.isAlive(), qPrintable(hint.text));
                    }
                }
                QVERIFY2(state.stats.chests > 2 || (hint.moves.empty() && distance > 80 && state.enemies.empty()),
                         qPrintable(QString::number(distance) + hint.text));
            }
        }
    }
};

TOWER_SUITE(HintTest)

} // namespace tower::adventure

#include "hint_test.moc"
