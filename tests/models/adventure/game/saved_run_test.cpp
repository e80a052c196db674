#include "models/adventure/game/game_setup.h"
#include "models/adventure/game/saved_run.h"
#include "models/adventure/game/turn.h"
#include "tests/support/adventure.h"
#include "tests/support/suite.h"

#include <numeric>

namespace tower::adventure {

class SavedRunTest : public QObject {
    Q_OBJECT

    const RulebookPtr m_book = Rulebook::builtIn();
    const GameRulesPtr m_rules = compiled<GameRules>(m_book);

private slots:
    void aSavedRunResumesAndASeedWithItsMovesReplays_data() { addGeneratorRows(); }

    void aSavedRunResumesAndASeedWithItsMovesReplays() {
        QFETCH(Generator, generator);
        Game game{m_rules, newGame(*m_rules, {11, generator}, {})};
        const Game start = game;
        std::vector<Move> all;
        for (int stretch = 0; stretch < 12; ++stretch) {
            Game resumed = runFromJson(Json::parse(runToJson(game).serialise()), m_book);
            QVERIFY(resumed.state == game.state);
            QVERIFY(resumed.rules == m_rules);
            for (const Move move : letBotPlay(game, 777)) {
                advance(*m_rules, resumed.state, move);
                all.push_back(move);
            }
            QVERIFY(resumed.state == game.state);
        }
        QVERIFY(runFromJson(runToJson(start, all), m_book).state == game.state);
    }

    void aRunKeepsTheRulesThatItWasPlayedUnder_data() { addGeneratorRows(); }

    void aRunKeepsTheRulesThatItWasPlayedUnder() {
        QFETCH(Generator, generator);
        const GameRulesPtr mine =
            compiled<GameRules>(overriding("'adventure.room.size': 11, 'adventure.enemy.health': 77"));
        const Game game{mine, gameFrom(*mine, {1, generator}, {120, 120}, Direction::Up, {5})};
        const Game resumed = runFromJson(runToJson(game), m_book);
        QVERIFY(resumed.state == game.state);
        QCOMPARE(resumed.rules->enemies.at(1).health, 77);
    }

    void aRunResumesInDeepRooms_data() { addGeneratorRows(); }

    // Rocks, mimics and elites come only far from the start.
    void aRunResumesInDeepRooms() {
        QFETCH(Generator, generator);
        Game game{m_rules, gameFrom(*m_rules, {3, generator}, {200, 200}, Direction::Up, {99, 99, 99, 99, 99})};
        Game playedAhead = game;
        Game resumed = game;
        int turn = 0;
        for (const Move move : letBotPlay(playedAhead, 1500)) {
            if (turn++ % 50 == 0) {
                resumed = runFromJson(Json::parse(runToJson(game).serialise()), m_book);
            }
            advance(*m_rules, game.state, move);
            advance(*m_rules, resumed.state, move);
            QVERIFY(resumed.state == game.state);
        }
        QVERIFY(game.state.stats.kills > 0);
        QVERIFY(game.state.stats.chests > 0);
    }

    void theSaveDoesNotGrowWithTurns() {
        Game game{m_rules, newGame(*m_rules, {1}, {})};
        const qsizetype size = runToJson(game).serialise().size();
        for (int turn = 0; turn < 50000; ++turn) {
            advance(*m_rules, game.state, Move::Wait);
        }
        QCOMPARE(runToJson(game).serialise().size(), size + 4);
    }

    void aBadSavedRunNamesItsFault() {
        const Json good =
            runToJson({m_rules, gameFrom(*m_rules, {1, Generator::First}, {130, 127}, Direction::Left, {5})});
        const auto broken = [&](const QString& key, const QByteArray& value) {
            return refusal([&] { runFromJson(Json(good).set(key, Json::parse(json(value))), m_book); });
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

TOWER_SUITE(SavedRunTest)

} // namespace tower::adventure

#include "saved_run_test.moc"
