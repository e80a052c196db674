#include "views/adventure/game/game_controller.h"

#include "models/adventure/game/hint.h"
#include "models/common/attempt.h"
#include "models/common/text.h"

namespace tower::adventure {
/// One action on the undo stack. Playthrough holds the moves, so this only forwards to its undo() and redo().
class GameController::Action final : public QUndoCommand {
public:
    explicit Action(GameController& controller)
        : QUndoCommand(AdventureText::tr("Move")), m_controller(controller) {}

    void undo() override {
        m_isUndone = true;
        revisit(&Playthrough::undo, AdventureText::tr("Undone: back to turn %1."));
    }

    /// QUndoStack::push() also calls this, while the action is first being played. That call must do nothing.
    void redo() override {
        if (m_isUndone) {
            revisit(&Playthrough::redo, AdventureText::tr("Redone: on to turn %1."));
        }
    }

private:
    void revisit(bool (Playthrough::*step)(), const QString& remark) {
        m_controller.run([&] {
            if ((m_controller.m_play.*step)()) {
                emit m_controller.remarked(remark.arg(m_controller.state().stats.turns));
                emit m_controller.replaced();
            }
        });
    }

    GameController& m_controller;
    bool m_isUndone = false;
};

GameController::GameController(QObject* parent, bool canUndo)
    : QObject(parent), m_play({[this](const Events& events) { emit played(events); },
                               [this](const QString& text) { emit remarked(text); },
                               [this, canUndo] {
                                   if (canUndo) {
                                       m_moves.push(new Action(*this));
                                   }
                               }}) {
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, [this] { run([this] { tick(); }); });
}

void GameController::start(Game game) {
    run([&] { m_play.start(std::move(game)); });
    m_moves.clear();
    emit replaced();
}

void GameController::run(const std::function<void()>& step) {
    attempt(
        [&] {
            step();
            updateTimer();
        },
        [this](const QString& cause) {
            m_play.stop();
            updateTimer();
            emit failed(cause);
        });
}

void GameController::updateTimer() {
    // A key must be held this long before it repeats, so that a tap makes only one move.
    constexpr int firstRepeatMilliseconds = 230;
    // A walk to a clicked tile is this many times as fast as a held key.
    constexpr int walkSpeedup = 4;
    constexpr int watchedTurnMilliseconds = 260;
    if (m_timed == activity()) {
        return;
    }
    m_timed = activity();
    switch (activity()) {
    case Activity::Idle:
        m_timer.stop();
        break;
    case Activity::Holding:
        m_timer.start(firstRepeatMilliseconds);
        break;
    case Activity::Watching:
        m_timer.start(watchedTurnMilliseconds);
        break;
    case Activity::Walking:
    case Activity::Blasting:
        m_timer.start(std::max(frameMilliseconds, m_play.cooldown() / walkSpeedup));
        break;
    case Activity::Awaiting:
        m_timer.start(frameMilliseconds);
        break;
    case Activity::Autoplay:
        m_timer.start(std::max(frameMilliseconds, 1000 / m_turnsPerSecond));
        break;
    }
    emit activityChanged();
}

void GameController::tick() {
    if (activity() == Activity::Holding) {
        m_timer.setInterval(m_play.cooldown());
    }
    int turns = 1;
    if (activity() == Activity::Autoplay) {
        // The timer fires at most once a frame, so a faster bot plays several turns each time.
        turns = std::max(1, m_turnsPerSecond * m_timer.interval() / 1000);
    }
    for (int turn = 0; turn < turns; ++turn) {
        m_play.tick();
    }
}

void GameController::startAutoplay(int turnsPerSecond) {
    m_turnsPerSecond = turnsPerSecond;
    // This makes the timer take the new speed even if autoplay is already running.
    m_timed = Activity::Idle;
    perform(&Playthrough::startAutoplay);
}

void GameController::watch(const std::vector<Move>& moves) {
    run([&] { m_play.watch(moves); });
}

void GameController::undo() {
    if (m_moves.canUndo()) {
        m_moves.undo();
    } else {
        emit remarked(AdventureText::tr("There is nothing to undo."));
    }
}

void GameController::redo() {
    if (m_moves.canRedo()) {
        m_moves.redo();
    } else {
        emit remarked(AdventureText::tr("There is nothing to redo."));
    }
}

void GameController::hint() {
    run([this] {
        m_play.stop();
        const Hint hint = hintFor(*game().rules, state());
        emit remarked(hint.text);
        emit hinted(hint.moves);
    });
}

void GameController::playBack(const std::vector<Move>& moves) {
    run([&] {
        const QSignalBlocker quiet(this);
        for (const Move move : moves) {
            m_play.playBack(move);
        }
    });
    emit replaced();
}

} // namespace tower::adventure
