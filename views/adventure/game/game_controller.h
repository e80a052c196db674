#pragma once

#include "models/adventure/game/playthrough.h"

#include <QObject>
#include <QTimer>
#include <QUndoStack>

namespace tower::adventure {

/// Gives a Playthrough its clock, its signals and its undo stack, and pauses it where a rule fails.
class GameController : public QObject {
    Q_OBJECT

public:
    using Activity = Playthrough::Activity;

    GameController(QObject* parent, bool canUndo);

    const Playthrough& play() const { return m_play; }
    const Game& game() const { return m_play.game(); }
    const GameState& state() const { return m_play.state(); }
    Activity activity() const { return m_play.activity(); }
    /// Empty unless the game can be undone.
    QUndoStack& moves() { return m_moves; }

    void start(Game game);
    /// Passes on one of the player's wishes, such as Playthrough::click with its tile.
    template <typename... Values>
    void wish(void (Playthrough::*function)(Values...), Values... values) {
        run([&] { (m_play.*function)(values...); });
    }
    void stop() { wish(&Playthrough::stop); }
    void startAutoplay(int turnsPerSecond);
    void undo();
    void redo();
    void hint();
    /// Plays them at once, each as an action that can be undone.
    void playBack(const std::vector<Move>& moves);

signals:
    /// The state changed without a turn: a new game or an undo.
    void replaced();
    void played(const adventure::Events& events);
    void remarked(const QString& text);
    /// After the remark that gives the reason.
    void hinted(const std::vector<adventure::Move>& moves);
    /// The game stands still, as it was before the move that failed.
    void failed(const QString& cause);
    void activityChanged();

private:
    class Action;

    void run(const std::function<void()>& step);
    void followActivity();
    void tick();

    Playthrough m_play;
    QUndoStack m_moves;
    QTimer m_timer;
    /// The one that the timer is set for.
    Activity m_timed = Activity::Idle;
    int m_turnsPerSecond = 1;
};

} // namespace tower::adventure
