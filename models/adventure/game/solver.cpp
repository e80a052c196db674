#include "models/adventure/game/solver.h"

#include "models/adventure/game/bot.h"
#include "models/adventure/game/game_setup.h"
#include "models/adventure/game/narration.h"
#include "models/adventure/game/solver_bounds.h"
#include "models/adventure/game/turn.h"
#include "models/common/progress.h"
#include "models/common/text.h"

#include <queue>

#include <algorithm>
#include <limits>
#include <unordered_map>

namespace tower::adventure {
namespace {

/// A GameState takes kilobytes. This packs what a turn can change in it, but for the hearts, into a short key.
class PositionCodec {
public:
    using Key = std::u32string;

    explicit PositionCodec(const GameState& start) {
        for (const Tile tile : {Tile::Chest, Tile::Mimic, Tile::Gate, Tile::Rock}) {
            for (const Spot spot : start.room.all(tile)) {
                m_removable.emplace_back(spot, tile);
            }
        }
    }

    void encode(const GameState& state, Key& key) const {
        key = {pair(state.at.index, std::ssize(state.bombs)), pair(state.hero.keys, state.hero.bombs)};
        for (size_t index = 0; index < m_removable.size(); ++index) {
            if (index % bitsPerLetter == 0) {
                key += U'\0';
            }
            key.back() |=
                state.room.tiles[m_removable[index].first] == Tile::Floor ? 1U << (index % bitsPerLetter) : 0;
        }
        for (const Bomb& bomb : state.bombs) {
            key += pair(bomb.at.index, bomb.turnsLeft);
        }
        for (const Enemy& enemy : state.enemies) {
            key += pair(enemy.at.index, enemy.chestTile.index);
            key += static_cast<char32_t>(enemy.health * std::ssize(allEnemyKinds) + static_cast<int>(enemy.kind));
        }
    }

    void decode(const Key& key, GameState& state) const {
        auto letter = key.begin();
        state.at = {low(*letter)};
        state.bombs.resize(static_cast<size_t>(high(*letter++)));
        state.hero.keys = low(*letter);
        state.hero.bombs = high(*letter++);
        char32_t gone = 0;
        for (size_t index = 0; index < m_removable.size(); ++index) {
            gone = index % bitsPerLetter == 0 ? *letter++ : gone >> 1;
            const auto& [spot, tile] = m_removable[index];
            state.room.tiles[spot] = (gone & 1) != 0 ? Tile::Floor : tile;
        }
        for (Bomb& bomb : state.bombs) {
            bomb = {{low(*letter)}, high(*letter)};
            ++letter;
        }
        state.enemies.clear();
        state.cache.occupied = {};
        for (; letter != key.end(); letter += 2) {
            const auto kind = static_cast<EnemyKind>(letter[1] % allEnemyKinds.size());
            const auto health = static_cast<int>(letter[1] / allEnemyKinds.size());
            state.enemies.push_back({0, {low(*letter)}, health, kind, {high(*letter)}});
            state.cache.occupied[state.enemies.back().at] = true;
        }
        state.cache.toHero = Paths(state.room, state.at);
    }

private:
    static constexpr size_t bitsPerLetter = 32;
    static constexpr int bitsPerHalf = 16;

    static char32_t pair(qint64 first, qint64 second) {
        return static_cast<quint16>(first) | static_cast<char32_t>(second) << bitsPerHalf;
    }
    static qint16 low(char32_t letter) { return static_cast<qint16>(letter); }
    static qint16 high(char32_t letter) { return static_cast<qint16>(letter >> bitsPerHalf); }

    std::vector<std::pair<Spot, Tile>> m_removable;
};

GameState withoutWorld(const GameRules& rules, GameState state) {
    state.drawn = true;
    state.visited.clear();
    state.won = {};
    state.stats = {};
    // Hearts from chests would make a position's worth depend on more than the damage taken.
    state.hero[Item::GoldenHeart] = 0;
    refreshCache(rules, state);
    state.cache.hitDamage[static_cast<size_t>(EnemyKind::Mimic)] =
        hitDamageAgainst(rules, state.hero, rules.statsOf(EnemyKind::Mimic, state.distance));
    return state;
}

class Search {
public:
    Search(const GameRules& rules, const GameState& start, SolverGoal goal)
        : m_rules(rules), m_start(withoutWorld(rules, start)), m_goal(goal), m_codec(m_start),
          m_fight(rules, m_start, goal == SolverGoal::Fight), m_chests(m_start), m_best{m_start.hero.hearts, 0} {}

    Solution run(int mostPositions) {
        startFromTheBot();
        consider(m_start, none, Move::Wait);
        GameState state = m_start;
        GameState next = m_start;
        int positions = 0;
        while (!m_queue.empty() && positions < mostPositions) {
            const size_t index = m_queue.top().visit;
            m_queue.pop();
            const Visit visit = m_visits[index];
            if (visit.entry->second != index || visit.bound >= m_best) {
                continue;
            }
            Progress::checkCurrent();
            ++positions;
            m_codec.decode(visit.entry->first, state);
            state.hero.hearts = m_start.hero.hearts - static_cast<int>(visit.spent.damage);
            state.stats.turns = visit.spent.turns;
            for (const Move move : {Move::Wait, Move::Up, Move::Left, Move::Down, Move::Right, Move::Bomb}) {
                if (isWorthTrying(state, move)) {
                    next = state;
                    if (advance(m_rules, next, move)) {
                        consider(next, index, move);
                    }
                }
            }
        }
        return solution(positions);
    }

private:
    static constexpr size_t none = std::numeric_limits<size_t>::max();
    /// This maps a position to its best visit so far.
    using Positions = std::unordered_map<PositionCodec::Key, size_t>;

    /// One way of getting to a position.
    struct Visit {
        const Positions::value_type* entry = nullptr;
        size_t previous = none;
        Move move = Move::Wait;
        Effort spent;
        Effort bound;
    };

    struct Queued {
        Effort promise;
        size_t visit = 0;

        /// The queue gives the greatest first. Of equally promising visits that is the latest, which is the
        /// deepest.
        bool operator<(const Queued& other) const {
            return promise != other.promise ? promise > other.promise : visit < other.visit;
        }
    };

    /// Copying a state costs more than this look at the tile ahead.
    static bool isWorthTrying(const GameState& state, Move move) {
        if (move == Move::Wait || move == Move::Bomb) {
            return move == Move::Wait || state.hero.bombs > 0;
        }
        return state.room.tiles[state.at.beside(static_cast<Direction>(move))] > Tile::Wall;
    }

    bool isDone(const GameState& state) const {
        if (m_goal == SolverGoal::Fight) {
            return state.bombs.empty() && std::ranges::none_of(state.enemies, [&](const Enemy& enemy) {
                       return state.cache.toHero.reaches(enemy.at);
                   });
        }
        return state.enemies.empty() && std::ranges::none_of(state.room.tiles.values, looksLikeChest);
    }

    /// The bot's way, if it has one, makes sure that even a search that is cut short has a solution.
    void startFromTheBot() {
        constexpr int mostTurns = 5000;
        GameState state = m_start;
        Bot bot({.toBomb = true, .toGoOn = false});
        std::vector<Move> moves;
        while (!isDone(state) && moves.size() < mostTurns) {
            const auto move = bot.next(m_rules, state);
            if (!move || !advance(m_rules, state, *move)) {
                return;
            }
            moves.push_back(*move);
        }
        if (state.isAlive() && isDone(state)) {
            m_best = {state.stats.heartsLost, state.stats.turns};
            m_botsMoves = std::move(moves);
        }
    }

    void consider(const GameState& state, size_t previous, Move move) {
        const Effort spent{m_start.hero.hearts - state.hero.hearts, state.stats.turns};
        const auto fight = m_fight.least(state);
        if (!fight || spent + *fight >= m_best) {
            return;
        }
        m_codec.encode(state, m_key);
        auto entry = m_positions.find(m_key);
        if (entry != m_positions.end() && m_visits[entry->second].spent <= spent) {
            return;
        }
        const auto walk = m_goal == SolverGoal::WholeRoom ? m_chests.leastTurns(state) : 0;
        const Effort bound = spent + *fight + Effort{0, walk.value_or(0)};
        if (!walk || bound >= m_best) {
            return;
        }
        entry = m_positions.insert_or_assign(m_key, m_visits.size()).first;
        m_visits.push_back({&*entry, previous, move, spent, bound});
        if (bound == spent && isDone(state)) {
            m_best = spent;
            m_last = entry->second;
            return;
        }
        // Counting the turns ahead several times over makes the search finish a solution before it compares others.
        // Strikes count most, or it would run from chest to chest with ever more mimics behind it.
        constexpr qint64 weightOfStep = 3;
        constexpr qint64 weightOfStrike = 8;
        const Effort ahead = m_fight.withoutBombs(state);
        m_queue.push(
            {spent + Effort{ahead.damage, weightOfStrike * ahead.turns + weightOfStep * *walk}, entry->second});
    }

    Solution solution(int positions) const {
        std::optional<std::vector<Move>> moves = m_botsMoves;
        if (m_last != none) {
            moves.emplace();
            for (size_t index = m_last; m_visits[index].previous != none; index = m_visits[index].previous) {
                moves->push_back(m_visits[index].move);
            }
            std::ranges::reverse(*moves);
        }
        return {moves.has_value(), moves ? static_cast<int>(m_best.damage) : 0, moves.value_or(std::vector<Move>()),
                m_queue.empty(), positions};
    }

    const GameRules& m_rules;
    GameState m_start;
    SolverGoal m_goal;
    PositionCodec m_codec;
    FightBound m_fight;
    ChestBound m_chests;
    /// Until there is a solution, this is the loss of all hearts, which any solution beats.
    Effort m_best;
    /// The best solution ends with this visit, if the search has beaten the bot.
    size_t m_last = none;
    std::optional<std::vector<Move>> m_botsMoves;
    Positions m_positions;
    std::vector<Visit> m_visits;
    std::priority_queue<Queued> m_queue;
    PositionCodec::Key m_key;
};

} // namespace

QString solutionText(const Solution& solution) {
    const QString positions = QLocale().toString(solution.positions);
    if (!solution.isSolved) {
        return solution.isProven ? AdventureText::tr("There is no way to beat every enemy and open every chest. It "
                                                     "takes more hearts, keys, bombs or gear.")
                                 : AdventureText::tr("We found no way through in %1 positions, which is as far as "
                                                     "we search. There may still be one.")
                                       .arg(positions);
    }
    const QString cost =
        AdventureText::tr("%1 and %n turn(s)", nullptr, solution.turns()).arg(heartsText(solution.damage));
    return solution.isProven ? AdventureText::tr("The best way costs %1.").arg(cost)
                             : AdventureText::tr("The best way that we found in %1 positions costs %2. The room is "
                                                 "too large to prove that none is better.")
                                   .arg(positions, cost);
}

Solution solve(const GameRules& rules, const GameState& start, SolverGoal goal, int mostPositions) {
    return Search(rules, start, goal).run(mostPositions);
}

} // namespace tower::adventure
