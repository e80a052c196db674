// Playthrough turns a player's commands into moves, and records them for undo and replays. It has no clock. A
// command that takes several turns sets an Activity, and the owner calls tick() for each further turn until the
// activity is Idle again. GameController does that with a timer.
//
// For example, the player clicks a floor tile five steps away. click() plays the first step and sets the activity
// to Walking. Four calls of tick() play the rest, unless an enemy comes close and ends the walk early. All five
// moves are one action, so one undo() takes them all back. It does so by replaying the earlier moves from the
// checkpoint, which is a copy of the game as it was at the start.
//
// If a rule fails to evaluate, the function throws, and the game is as it was before that move.
#pragma once

#include "models/adventure/game/bot.h"
#include "models/common/json.h"

namespace tower::adventure {

class Playthrough {
public:
    enum class Activity { Idle, Holding, Walking, Awaiting, Blasting, Autoplay, Watching };

    struct Listener {
        /// This is called after each move, even one that was refused.
        std::function<void(const Events&)> played;
        /// This is called with a message for the player.
        std::function<void(const QString&)> remarked;
        /// This is called on the first turn of each action. An action is what one undo takes back.
        std::function<void()> acted;
    };

    explicit Playthrough(Listener listener) : m_listener(std::move(listener)) {}

    void start(Game game);
    const Game& game() const { return m_game; }
    const GameState& state() const { return m_game.state; }
    /// Returns what the next tick() will continue.
    Activity activity() const { return m_activity; }
    /// Returns the deadly door that the player has just been warned of. Their next press toward it goes through.
    std::optional<Direction> warnedDoor() const { return m_warned; }
    /// Returns the milliseconds between the moves of a held key.
    int cooldown() const;

    /// Plays the move at once, and again on each tick until release(). A bomb is not repeated.
    void press(Move move);
    void release(Move move);
    /// Walks to the tile, or strikes the enemy on it if that is adjacent. A click on the hero's own tile waits a
    /// turn, or leaves the room if the hero stands in a door.
    void click(Spot spot);
    /// Walks to the nearest chest, or bombs the way to one, or else walks to the most promising door. If the hero
    /// stands in that door, it goes through.
    void walkOn();
    /// Waits until an enemy is adjacent. If one already is, it strikes that enemy.
    void awaitEnemy();
    void startAutoplay();
    /// Plays one of these moves on each tick, each as an action of its own.
    void watch(const std::vector<Move>& moves);
    /// Plays one move of a replay as an action of its own, without the warning at a deadly door.
    void playBack(Move move);
    void stop() { m_activity = Activity::Idle; }
    void tick();

    /// Both return whether there was an action to take back or to repeat.
    bool undo();
    bool redo();
    /// Returns a saved run that holds the checkpoint and the moves since.
    Json replay() const;

private:
    void beginAction();
    void walk(const std::vector<Move>& moves);
    /// These play a move, and return whether the activity may continue.
    bool blastOneStep();
    bool watchOneStep();
    bool walkOneStep();
    bool playBotsMove();
    bool play(Move move);
    /// Warns the player and returns true if the move leads into a deadly room. A second `deliberate` move, which is
    /// a new key press rather than a repeat, is let through.
    bool warnsOf(Move move, bool deliberate);
    void replayFromCheckpoint();

    Listener m_listener;
    Game m_game;
    Game m_checkpoint;
    std::vector<Move> m_moves;
    /// These are the indexes in m_moves at which each action began.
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
