#pragma once

#include "models/adventure/game/playthrough.h"

#include <QObject>
#include <QTimer>
#include <QUndoStack>

namespace tower::adventure {

/// Connects a Playthrough to Qt. It calls tick() from a timer, turns the listener's calls into signals, keeps a
/// QUndoStack of the actions, and pauses the game if a rule fails.
class GameController : public QObject {
    Q_OBJECT

public:
    using Activity = Playthrough::Activity;

    /// This is one frame at about 60 frames a second. No timer of the game runs faster.
    static constexpr int frameMilliseconds = 16;

    GameController(QObject* parent, bool canUndo);

    const Playthrough& play() const { return m_play; }
    const Game& game() const { return m_play.game(); }
    const GameState& state() const { return m_play.state(); }
    Activity activity() const { return m_play.activity(); }
    /// The stack stays empty unless the controller was made with `canUndo`.
    QUndoStack& moves() { return m_moves; }

    void start(Game game);
    /// Calls one of Playthrough's commands, as in perform(&Playthrough::click, spot), and then sets the timer for
    /// the activity that it began.
    template <typename... Values>
    void perform(void (Playthrough::*function)(Values...), Values... values) {
        run([&] { (m_play.*function)(values...); });
    }
    void stop() { perform(&Playthrough::stop); }
    void startAutoplay(int turnsPerSecond);
    void watch(const std::vector<Move>& moves);
    void undo();
    void redo();
    void hint();
    /// Plays the moves at once, each as an action that can be undone.
    void playBack(const std::vector<Move>& moves);

signals:
    /// The state has changed without a turn, as by a new game or an undo.
    void replaced();
    void played(const adventure::Events& events);
    void remarked(const QString& text);
    /// This follows the remarked() signal that carries the hint's text.
    void hinted(const std::vector<adventure::Move>& moves);
    /// A rule has failed. The game is paused, as it was before that move.
    void failed(const QString& cause);
    void activityChanged();

private:
    class Action;

    /// Runs the step and updates the timer. If the step throws, this stops the activity and emits failed().
    void run(const std::function<void()>& step);
    void updateTimer();
    void tick();

    Playthrough m_play;
    QUndoStack m_moves;
    QTimer m_timer;
    /// This is the activity that the timer is currently set for.
    Activity m_timed = Activity::Idle;
    int m_turnsPerSecond = 1;
};

} // namespace tower::adventure
