#include "views/adventure/game/game_controller.h"

#include "models/adventure/game/saved_run.h"
#include "models/adventure/game/turn.h"
#include "models/adventure/game/walking.h"
#include "models/common/text.h"

namespace tower {
namespace {

constexpr int frameMilliseconds = 16;
constexpr int closeEnemySteps = 3;

} // namespace

GameController::GameController(QObject* parent) : QObject(parent) {
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &GameController::tick);
}

void GameController::start(Game game) {
    stop();
    m_checkpoint = m_game = std::move(game);
    m_moves.clear();
    m_actions.clear();
    m_warned.reset();
    emit replaced();
}

int GameController::cooldown() const {
    return m_game.rules->book.rule("adventure.cooldown").count({state().hero[Item::Boots] > 0 ? 1 : 0});
}

void GameController::begin(Activity activity, int milliseconds) {
    m_activity = activity;
    m_timer.start(milliseconds);
    emit activityChanged();
}

void GameController::stop() {
    m_timer.stop();
    if (std::exchange(m_activity, Activity::Idle) != Activity::Idle) {
        emit activityChanged();
    }
}

void GameController::beginAction() {
    stop();
    if (m_actions.empty() || m_actions.back() != m_moves.size()) {
        m_actions.push_back(m_moves.size());
    }
}

bool GameController::play(Move move) {
    // Memory must not grow with the turns, so undo and replays reach back only so far.
    constexpr size_t mostMoves = 200'000;
    if (m_moves.size() >= mostMoves) {
        m_checkpoint = m_game;
        m_moves.clear();
        m_actions = {0};
    }
    Events events;
    const bool tookTurn = advance(*m_game.rules, m_game.state, move, &events);
    if (tookTurn) {
        m_moves.push_back(move);
        m_warned.reset();
    }
    emit played(events);
    return tookTurn && state().isAlive();
}

bool GameController::warnsOf(Move move, bool deliberate) {
    const auto side = static_cast<Direction>(move);
    if (move > Move::Right || !state().isAlive() || state().room.tiles[state().at.beside(side)] != Tile::Outside) {
        return false;
    }
    const auto door = outlookOf(*m_game.rules, state(), side);
    if (!door || !door->deadly || (deliberate && m_warned == side)) {
        return false;
    }
    m_warned = side;
    emit remarked(door->damage ? Text::tr("That room would cost %1 hearts, and you have %2. Push again to go in.")
                                     .arg(*door->damage)
                                     .arg(state().hero.hearts)
                               : Text::tr("Your sword cannot hurt the enemies in that room. Push again to go in."));
    return true;
}

void GameController::press(Move move) {
    constexpr int firstRepeatMilliseconds = 230;
    beginAction();
    if (!warnsOf(move, true) && play(move) && move != Move::Bomb) {
        m_held = move;
        begin(Activity::Holding, firstRepeatMilliseconds);
    }
}

void GameController::release(Move move) {
    if (m_activity == Activity::Holding && m_held == move) {
        stop();
    }
}

void GameController::walk(const std::vector<Move>& moves) {
    beginAction();
    m_walk.assign(moves.begin(), moves.end());
    begin(Activity::Walking, std::max(frameMilliseconds, cooldown() / 4));
    tick();
}

void GameController::click(Spot spot) {
    if (spot == state().at) {
        const auto* side = std::find_if(allDirections.begin(), allDirections.end(), [&](Direction each) {
            return state().room.tiles[spot.beside(each)] == Tile::Outside;
        });
        press(side == allDirections.end() || state().drawn ? Move::Wait : moveToward(*side));
        stop();
    } else if (const auto direction = state().at.directionTo(spot)) {
        walk({moveToward(*direction)});
    } else if (const std::vector<Move> moves = movesTo(state(), spot); !moves.empty()) {
        walk(moves);
    } else if (state().room.tiles[spot] != Tile::Wall) {
        emit remarked(Text::tr("There is no open way there."));
    }
}

void GameController::walkOn() {
    if (!state().isAlive()) {
        return;
    }
    if (const std::vector<Move> toChest = movesToChest(state()); !toChest.empty()) {
        walk(toChest);
    } else if (const auto side = promisingDoor(*m_game.rules, state()); !side) {
        emit remarked(Text::tr("There is no chest or door to walk to."));
    } else if (const Spot door = state().room.door(*side); door != state().at || m_warned != side) {
        // A warning is never overridden from here: this key gets pressed without looking.
        click(door);
    }
}

void GameController::awaitEnemy() {
    beginAction();
    if (const auto direction = adjacentEnemy(state())) {
        play(moveToward(*direction));
    } else if (!nearestEnemy(state())) {
        emit remarked(state().enemies.empty() ? Text::tr("No enemy is left here.")
                                              : Text::tr("No enemy can reach you."));
    } else {
        begin(Activity::Awaiting, frameMilliseconds);
        tick();
    }
}

void GameController::startAutoplay(int turnsPerSecond) {
    beginAction();
    m_bot = {};
    const int interval = std::max(frameMilliseconds, 1000 / turnsPerSecond);
    m_turnsPerTick = std::max(1, turnsPerSecond * interval / 1000);
    begin(Activity::Autoplay, interval);
}

void GameController::autoplayTick() {
    for (int turn = 0; turn < m_turnsPerTick; ++turn) {
        const auto move = m_bot.next(*m_game.rules, state());
        if (!move && state().isAlive()) {
            emit remarked(Text::tr("The bot stops: no room within reach is worth its risk."));
        }
        if (!move || !play(*move)) {
            stop();
            return;
        }
    }
}

void GameController::tick() {
    bool goesOn = false;
    switch (m_activity) {
    case Activity::Holding:
        m_timer.setInterval(cooldown());
        goesOn = !warnsOf(m_held, false) && play(m_held);
        break;
    case Activity::Walking: {
        const Move move = m_walk.front();
        m_walk.pop_front();
        goesOn = play(move) && !m_walk.empty();
        if (goesOn && nearestEnemy(state()).value_or(closeEnemySteps + 1) <= closeEnemySteps) {
            emit remarked(Text::tr("You stop: an enemy is close."));
            goesOn = false;
        }
        goesOn = goesOn && !isInBlast(state(), state().at.beside(static_cast<Direction>(m_walk.front())));
        break;
    }
    case Activity::Awaiting:
        goesOn = play(Move::Wait) && nearestEnemy(state()) > 1 && !isInBlast(state(), state().at);
        break;
    case Activity::Autoplay:
        autoplayTick();
        return;
    case Activity::Idle:
        break;
    }
    if (!goesOn) {
        stop();
    }
}

void GameController::undo() {
    stop();
    std::erase_if(m_actions, [this](size_t start) { return start >= m_moves.size(); });
    if (m_actions.empty()) {
        emit remarked(Text::tr("There is nothing to undo."));
        return;
    }
    m_moves.resize(m_actions.back());
    m_game = m_checkpoint;
    for (const Move move : m_moves) {
        advance(*m_game.rules, m_game.state, move);
    }
    m_warned.reset();
    emit remarked(Text::tr("Undone: back to turn %1.").arg(state().stats.turns));
    emit replaced();
}

void GameController::playBack(const std::vector<Move>& moves) {
    QSignalBlocker quiet(this);
    for (const Move move : moves) {
        beginAction();
        play(move);
    }
    quiet.unblock();
    emit replaced();
}

Json GameController::replay() const {
    return runToJson(m_checkpoint, m_moves);
}

} // namespace tower
