#pragma once

#include "models/adventure/game/bot.h"
#include "models/common/json.h"

namespace tower::adventure {

/// A game in a player's hands, without a clock: what each wish does on each tick, the warning at a deadly door, and
/// the moves for undo and replays. Where a rule fails, a function throws and the game is as it was before that
/// move.
class Playthrough {
public:
    enum class Activity { Idle, Holding, Walking, Awaiting, Autoplay };

    struct Listener {
        std::function<void(const Events&)> played;
        std::function<void(const QString&)> remarked;
        /// The first turn of an action, which is what one undo takes back.
        std::function<void()> acted;
    };

    explicit Playthrough(Listener listener) : m_listener(std::move(listener)) {}

    void start(Game game);
    const Game& game() const { return m_game; }
    const GameState& state() const { return m_game.state; }
    /// What tick() goes on with.
    Activity activity() const { return m_activity; }
    /// The door whose room would be the end; the next push through it goes ahead.
    std::optional<Direction> warnedDoor() const { return m_warned; }
    /// In milliseconds between the steps of a held key.
    int cooldown() const;

    /// Moves at once, and on each tick until release().
    void press(Move move);
    void release(Move move);
    /// An adjacent enemy is struck, and the hero's own tile is a wait, or the way out if it is a door.
    void click(Spot spot);
    /// To the nearest chest, or else to the most promising door, or through it.
    void walkOn();
    /// Until an enemy is adjacent; if one is already, strikes it.
    void awaitEnemy();
    void startAutoplay();
    /// A whole action of one move, with no warning.
    void playBack(Move move);
    void stop() { m_activity = Activity::Idle; }
    void tick();

    /// Both return whether there was an action to take back or to repeat.
    bool undo();
    bool redo();
    /// A saved run of the last checkpoint, with the moves since.
    Json replay() const;

private:
    void beginAction();
    void walk(const std::vector<Move>& moves);
    bool walkOneStep();
    bool playBotsMove();
    bool play(Move move);
    bool warnsOf(Move move, bool deliberate);
    void replayFromCheckpoint();

    Listener m_listener;
    Game m_game;
    Game m_checkpoint;
    std::vector<Move> m_moves;
    /// Where in m_moves each action began.
    std::vector<size_t> m_actions;
    std::vector<std::vector<Move>> m_undone;
    bool m_actionBegins = true;

    Activity m_activity = Activity::Idle;
    Move m_held = Move::Wait;
    std::deque<Move> m_walk;
    Bot m_bot;
    std::optional<Direction> m_warned;
};

} // namespace tower::adventure
