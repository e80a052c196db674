#include "models/adventure/game/playthrough.h"

#include "models/adventure/game/outlook.h"
#include "models/adventure/game/saved_run.h"
#include "models/adventure/game/turn.h"
#include "models/adventure/game/walking.h"
#include "models/common/text.h"

namespace tower::adventure {
namespace {

constexpr Bot::Allowed staysInRoom{.toBomb = true, .toGoOn = false};

bool isBlasting(const Bot& bot) {
    return bot.aim() == Bot::Aim::BreakBlock || bot.aim() == Bot::Aim::LeaveBlast ||
           bot.aim() == Bot::Aim::AwaitBlast;
}

} // namespace

void Playthrough::start(Game game) {
    stop();
    m_checkpoint = m_game = std::move(game);
    m_moves.clear();
    m_actions.clear();
    m_undone.clear();
    m_warned.reset();
}

int Playthrough::cooldown() const {
    return m_game.rules->book.rule("adventure.cooldown").count({state().hero[Item::Boots] > 0 ? 1 : 0});
}

void Playthrough::beginAction() {
    stop();
    m_actionBegins = true;
}

void Playthrough::replayFromCheckpoint() {
    m_game = m_checkpoint;
    for (const Move move : m_moves) {
        advance(*m_game.rules, m_game.state, move);
    }
    m_warned.reset();
}

bool Playthrough::play(Move move) {
    // Memory must not grow without bound. After this many moves a new checkpoint is taken, and undo and replays
    // reach back only to it.
    constexpr size_t mostMoves = 200'000;
    if (m_moves.size() >= mostMoves) {
        m_checkpoint = m_game;
        m_moves.clear();
        m_actions.clear();
    }
    Events events;
    bool tookTurn = false;
    try {
        tookTurn = advance(*m_game.rules, m_game.state, move, &events);
    } catch (...) {
        // The failed turn may have half changed the state. Replaying in this rare case is cheaper than copying the
        // state before every turn.
        replayFromCheckpoint();
        throw;
    }
    if (tookTurn) {
        if (m_actionBegins) {
            m_actionBegins = false;
            m_actions.push_back(m_moves.size());
            m_undone.clear();
            m_listener.acted();
        }
        m_moves.push_back(move);
        m_warned.reset();
    }
    m_listener.played(events);
    // A held key or a walk must not carry the player on into a danger that has only just shown itself.
    const bool isAlarmed = m_activity != Activity::Autoplay && std::ranges::any_of(events, [](const Event& event) {
                               return event.kind == Event::Kind::ElitesSeen || event.kind == Event::Kind::MimicWoke;
                           });
    const bool isFinished = state().drawn && std::ranges::count(events, Event::Kind::Cleared, &Event::kind) > 0;
    return tookTurn && state().isAlive() && !isAlarmed && !isFinished;
}

bool Playthrough::warnsOf(Move move, bool deliberate) {
    const auto side = static_cast<Direction>(move);
    if (move > Move::Right || !state().isAlive() || state().room.tiles[state().at.beside(side)] != Tile::Outside) {
        return false;
    }
    const auto door = outlookOf(*m_game.rules, state(), side);
    if (!door || !door->deadly || (deliberate && m_warned == side)) {
        return false;
    }
    m_warned = side;
    m_listener.remarked(
        door->damage ? AdventureText::tr("That room would cost %1 hearts, and you have %2. Push again to go in.")
                           .arg(*door->damage)
                           .arg(state().hero.hearts)
                     : AdventureText::tr("Your sword cannot hurt the enemies in that room. Push again to go in."));
    return true;
}

void Playthrough::press(Move move) {
    beginAction();
    if (!warnsOf(move, true) && play(move) && move != Move::Bomb) {
        m_held = move;
        m_activity = Activity::Holding;
    }
}

void Playthrough::release(Move move) {
    if (m_activity == Activity::Holding && m_held == move) {
        stop();
    }
}

void Playthrough::walk(const std::vector<Move>& moves) {
    beginAction();
    m_walk.assign(moves.begin(), moves.end());
    m_activity = Activity::Walking;
    tick();
}

void Playthrough::click(Spot spot) {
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
    } else if (const std::vector<Move> toBlock = movesAgainst(state(), spot); !toBlock.empty()) {
        walk(toBlock);
    } else if (state().room.tiles[spot] != Tile::Wall) {
        m_listener.remarked(AdventureText::tr("There is no open way there."));
    }
}

void Playthrough::walkOn() {
    if (!state().isAlive()) {
        return;
    }
    if (const std::vector<Move> toChest = movesToChest(state()); !toChest.empty()) {
        walk(toChest);
    } else if (Bot bot(staysInRoom); bot.next(*m_game.rules, state()) && isBlasting(bot)) {
        beginAction();
        m_bot = Bot(staysInRoom);
        m_activity = Activity::Blasting;
        tick();
    } else if (const auto side = promisingDoor(*m_game.rules, state()); !side) {
        m_listener.remarked(AdventureText::tr("There is no chest or door to walk to."));
    } else if (const Spot door = state().room.door(*side); door != state().at || m_warned != side) {
        // This key gets pressed without looking, so it never overrides the warning at a deadly door.
        click(door);
    }
}

void Playthrough::awaitEnemy() {
    beginAction();
    if (const auto direction = adjacentEnemy(state())) {
        play(moveToward(*direction));
    } else if (!nearestEnemy(state())) {
        m_listener.remarked(state().enemies.empty() ? AdventureText::tr("No enemy is left here.")
                                                    : AdventureText::tr("No enemy can reach you."));
    } else {
        m_activity = Activity::Awaiting;
        tick();
    }
}

void Playthrough::startAutoplay() {
    beginAction();
    m_bot = {};
    m_activity = Activity::Autoplay;
}

void Playthrough::watch(const std::vector<Move>& moves) {
    m_walk.assign(moves.begin(), moves.end());
    m_activity = moves.empty() ? Activity::Idle : Activity::Watching;
}

bool Playthrough::watchOneStep() {
    m_actionBegins = true;
    const Move move = m_walk.front();
    m_walk.pop_front();
    play(move);
    return !m_walk.empty();
}

/// The bot knows how to break a block unharmed. This ends once it would do anything else but open the chest.
bool Playthrough::blastOneStep() {
    const int chests = state().stats.chests;
    const auto move = m_bot.next(*m_game.rules, state());
    return move && (isBlasting(m_bot) || m_bot.aim() == Bot::Aim::OpenChest) && play(*move) &&
           state().stats.chests == chests;
}

void Playthrough::playBack(Move move) {
    beginAction();
    play(move);
}

bool Playthrough::playBotsMove() {
    const auto move = m_bot.next(*m_game.rules, state());
    if (!move) {
        if (state().isAlive()) {
            m_listener.remarked(AdventureText::tr("The bot stops: no room within reach is worth its risk."));
        }
        return false;
    }
    // The checkpoint is marked too, so that an undo or a replay cannot remove the mark.
    m_game.state.botHasPlayed = true;
    m_checkpoint.state.botHasPlayed = true;
    return play(*move);
}

bool Playthrough::walkOneStep() {
    constexpr int closeEnemySteps = 3;
    const Move move = m_walk.front();
    m_walk.pop_front();
    if (!play(move)) {
        return false;
    }
    if (m_walk.empty()) {
        if (doorUnderfoot(*m_game.rules, state())) {
            m_listener.remarked(AdventureText::tr("You stand in the door. Once more, and you go through."));
        }
        return false;
    }
    if (const auto steps = nearestEnemy(state()); steps && *steps <= closeEnemySteps) {
        m_listener.remarked(AdventureText::tr("You stop: an enemy is close."));
        return false;
    }
    return !isInBlast(state(), state().at.beside(static_cast<Direction>(m_walk.front())));
}

void Playthrough::tick() {
    bool goesOn = false;
    switch (m_activity) {
    case Activity::Holding:
        goesOn = !warnsOf(m_held, false) && play(m_held);
        break;
    case Activity::Walking:
        goesOn = walkOneStep();
        break;
    case Activity::Awaiting:
        goesOn = play(Move::Wait) && nearestEnemy(state()) > 1 && !isInBlast(state(), state().at);
        break;
    case Activity::Blasting:
        goesOn = blastOneStep();
        break;
    case Activity::Watching:
        goesOn = watchOneStep();
        break;
    case Activity::Autoplay:
        goesOn = playBotsMove();
        break;
    case Activity::Idle:
        break;
    }
    if (!goesOn) {
        stop();
    }
}

bool Playthrough::undo() {
    stop();
    if (m_actions.empty()) {
        return false;
    }
    m_undone.emplace_back(m_moves.begin() + static_cast<std::ptrdiff_t>(m_actions.back()), m_moves.end());
    m_moves.resize(m_actions.back());
    m_actions.pop_back();
    replayFromCheckpoint();
    return true;
}

bool Playthrough::redo() {
    stop();
    if (m_undone.empty()) {
        return false;
    }
    m_actions.push_back(m_moves.size());
    m_moves.insert(m_moves.end(), m_undone.back().begin(), m_undone.back().end());
    m_undone.pop_back();
    replayFromCheckpoint();
    return true;
}

Json Playthrough::replay() const {
    return runToJson(m_checkpoint, m_moves);
}

} // namespace tower::adventure
