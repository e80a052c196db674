#pragma once

#include "models/adventure/game/bot.h"
#include "models/common/json.h"

#include <QObject>
#include <QTimer>

namespace tower {

/// Turns a player's wishes into moves over time: held keys, walks, waiting and the bot. It keeps the moves for undo
/// and replays.
class GameController : public QObject {
    Q_OBJECT

public:
    enum class Activity { Idle, Holding, Walking, Awaiting, Autoplay };

    explicit GameController(QObject* parent);

    void start(Game game);
    const Game& game() const { return m_game; }
    const GameState& state() const { return m_game.state; }
    Activity activity() const { return m_activity; }
    /// The door whose room would be the end; the next push through it goes ahead.
    std::optional<Direction> warnedDoor() const { return m_warned; }

    /// Moves at once, and again and again until release().
    void press(Move move);
    void release(Move move);
    /// An adjacent enemy is struck, and the hero's own tile is a wait, or the way out if it is a door.
    void click(Spot spot);
    /// To the nearest chest, or else to the most promising door, or through it.
    void walkOn();
    /// Until an enemy is adjacent; if one is already, strikes it.
    void awaitEnemy();
    void startAutoplay(int turnsPerSecond);
    void stop();
    void undo();
    /// Plays them at once, each as an action that can be undone.
    void playBack(const std::vector<Move>& moves);

    /// A saved run of the last checkpoint, with the moves since.
    Json replay() const;

signals:
    /// The state changed without a turn: a new game or an undo.
    void replaced();
    void played(const tower::Events& events);
    void remarked(const QString& text);
    void activityChanged();

private:
    void begin(Activity activity, int milliseconds);
    void beginAction();
    void walk(const std::vector<Move>& moves);
    void tick();
    void autoplayTick();
    bool play(Move move);
    bool warnsOf(Move move, bool deliberate);
    int cooldown() const;

    Game m_game;
    Game m_checkpoint;
    std::vector<Move> m_moves;
    /// Where in m_moves each action of the player began.
    std::vector<size_t> m_actions;
    Activity m_activity = Activity::Idle;
    QTimer m_timer;
    Move m_held = Move::Wait;
    std::deque<Move> m_walk;
    Bot m_bot;
    int m_turnsPerTick = 1;
    std::optional<Direction> m_warned;
};

} // namespace tower
