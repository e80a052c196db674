#include "models/adventure/game/bot.h"

#include "models/adventure/doorway.h"
#include "models/adventure/game/game_setup.h"
#include "models/adventure/game/outlook.h"
#include "models/adventure/game/turn.h"
#include "models/adventure/game/walking.h"

#include <queue>

#include <algorithm>
#include <set>

namespace tower::adventure {
namespace {

/// Elites are rolled on each entry, so stepping out and in again gets rid of them unless they are common.
bool canDodgeElites(const GameRules& rules, const GameState& state, int distance) {
    return state.world.generator == Generator::First || rules.depthAt(distance).eliteChance < 0.5;
}

/// Decides which room to head for.
class Scout {
public:
    Scout(const GameRules& rules, const GameState& state) : m_rules(rules), m_state(state), m_damage{0} {
        // Only as far as a trip could be paid for in hearts.
        qint64 total = 0;
        for (int distance = 1; distance <= rules.enemies.maxDistance &&
                               (total < rules.enemies.statCap || distance <= state.distance + 1);
             ++distance) {
            const auto cost = canDodgeElites(rules, state, distance) ? roomDamage : roomDamageWithElites;
            m_damage.push_back(
                cost(rules.enemies, state.hero.asPlayer(), distance, nullptr).value_or(rules.enemies.statCap));
            total += m_damage.back();
            m_safe = total == 0 ? distance : m_safe;
        }
    }

    std::optional<Direction> door() const {
        const int hearts = m_state.hero.hearts;
        std::optional<Direction> way;
        if (m_safe > m_state.stats.furthest) {
            way = route(0, [this](int distance, qint64) { return distance > m_state.stats.furthest; });
        }
        if (!way && offersGear(m_safe)) {
            way = route(0, [this](int distance, qint64) { return offersGear(distance); });
        }
        if (way) {
            return way;
        }
        // Better gear lies past rooms that cost hearts. Go with enough to get there, try two more rooms, and
        // return.
        int goal = m_safe;
        while (goal < std::ssize(m_damage) && !offersGear(goal)) {
            ++goal;
        }
        const qint64 reserve =
            goal < std::ssize(m_damage) ? 2 * wayBack(goal) + 3 * damageAt(goal) : m_rules.enemies.statCap;
        if (reserve >= m_rules.enemies.statCap) {
            return std::nullopt;
        }
        if (hearts > reserve || m_state.distance > m_safe) {
            way = route(hearts - 1, [&](int distance, qint64 damage) {
                return offersGear(distance) && damage + wayBack(distance) < hearts;
            });
        }
        return way ? way
                   : route(hearts - 1, [this](int distance, qint64) { return distance > 0 && distance <= m_safe; });
    }

private:
    qint64 damageAt(int distance) const {
        return distance < std::ssize(m_damage) ? m_damage[static_cast<size_t>(distance)] : m_rules.enemies.statCap;
    }

    qint64 wayBack(int distance) const {
        qint64 damage = 0;
        for (int between = m_safe + 1; between < distance; ++between) {
            damage += damageAt(between);
        }
        return damage;
    }

    bool offersGear(int distance) const {
        const Hero& hero = m_state.hero;
        const GearCap gear = m_rules.gearAt(distance);
        const int cap = m_rules.enemies.statCap;
        return std::min(cap, *gear.sword) > hero.sword || std::min(cap, *gear.armor + hero.cheatArmor) > hero.armor;
    }

    /// The first door on the way to the new room that `wanted` accepts, at the least damage and then the fewest
    /// rooms.
    template <typename Wanted>
    std::optional<Direction> route(qint64 mostDamage, const Wanted& wanted) const {
        // Damage, rooms, negated distance, x, y, first door.
        using Entry = std::tuple<qint64, int, int, int, int, Direction>;
        std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
        std::set<std::pair<int, int>> done;
        open.emplace(0, 0, 0, m_state.place.x(), m_state.place.y(), Direction::Up);
        while (!open.empty()) {
            const auto [damage, rooms, negated, x, y, first] = open.top();
            open.pop();
            if (!done.emplace(x, y).second) {
                continue;
            }
            if (!m_state.memoryOf({x, y}) && wanted(-negated, damage)) {
                return first;
            }
            for (const Direction side : allDirections) {
                const QPoint next = QPoint(x, y) + offsetOf(side);
                const int distance = m_rules.distanceOf(next);
                if (m_rules.contains(next) && damage + damageAt(distance) <= mostDamage) {
                    open.emplace(damage + damageAt(distance), rooms + 1, -distance, next.x(), next.y(),
                                 rooms == 0 ? side : first);
                }
            }
        }
        return std::nullopt;
    }

    const GameRules& m_rules;
    const GameState& m_state;
    std::vector<qint64> m_damage;
    int m_safe = 0;
};

/// Two steps that end clear of a bomb placed here.
std::vector<Move> retreatFrom(const GameState& state) {
    for (const Direction first : allDirections) {
        for (const Direction second : allDirections) {
            const Spot between = state.at.beside(first);
            if (second != opposite(first) && state.room.tiles[between] == Tile::Floor &&
                state.room.tiles[between.beside(second)] == Tile::Floor) {
                return {moveToward(first), moveToward(second)};
            }
        }
    }
    return {};
}

/// Fights while that can achieve something. An enemy that cannot be hurt gets its way, if it can do any harm.
std::optional<Move> fightToTheEnd(const GameState& state) {
    if (const auto move = holdGround(state); move || !state.isAlive()) {
        return move;
    }
    if (const auto direction = adjacentEnemy(state)) {
        const auto enemy = std::ranges::find(state.enemies, state.at.beside(*direction), &Enemy::at);
        return state.cache.against(enemy->kind).taken > 0 ? std::optional(Move::Wait) : std::nullopt;
    }
    return nearestEnemy(state) ? std::optional(Move::Wait) : std::nullopt;
}

} // namespace

std::optional<Move> holdGround(const GameState& state) {
    const bool coming = std::ranges::any_of(state.enemies, [&](const Enemy& enemy) {
        return state.cache.toHero.reaches(enemy.at) && state.cache.against(enemy.kind).dealt > 0;
    });
    if (!state.isAlive() || !coming) {
        return std::nullopt;
    }
    const auto direction = adjacentEnemy(state);
    if (!direction) {
        return Move::Wait;
    }
    const auto enemy = std::ranges::find(state.enemies, state.at.beside(*direction), &Enemy::at);
    return state.cache.against(enemy->kind).dealt > 0 ? std::optional(moveToward(*direction)) : std::nullopt;
}

std::optional<Move> Bot::next(const GameRules& rules, const GameState& state) {
    if (!state.isAlive()) {
        return std::nullopt;
    }
    const bool isDodging = m_aim == Aim::DodgeElites && !m_moves.empty();
    const auto door = state.has(EnemyKind::Elite) && !isDodging ? doorUnderfoot(rules, state) : std::nullopt;
    if (door && fightCost(rules, state, EnemyKind::Elite) != 0 && canDodgeElites(rules, state, state.distance)) {
        follow(Aim::DodgeElites, {moveToward(*door), moveToward(opposite(*door))});
    } else if (const auto fight = holdGround(state); fight && !isDodging && !isInBlast(state, state.at)) {
        follow(Aim::Fight, {*fight});
    } else if (m_moves.empty()) {
        plan(rules, state);
    }
    if (m_moves.empty()) {
        return std::nullopt;
    }
    const Move move = m_moves.front();
    m_moves.pop_front();
    return move;
}

void Bot::follow(Aim aim, const std::vector<Move>& moves) {
    m_aim = aim;
    m_moves.assign(moves.begin(), moves.end());
}

void Bot::plan(const GameRules& rules, const GameState& state) {
    if (!state.bombs.empty()) {
        isInBlast(state, state.at) ? follow(Aim::LeaveBlast, retreatFrom(state)) : follow(Aim::AwaitBlast, {});
        m_moves.push_back(Move::Wait);
        return;
    }
    if (nearestEnemy(state)) {
        // They cannot be hurt. Step back out if this is a doorway; otherwise there is nothing to try.
        if (const auto side = doorUnderfoot(rules, state); side && !outlookOf(rules, state, *side)->deadly) {
            follow(Aim::Retreat, {moveToward(*side)});
        }
        return;
    }
    if (const FightCost mimic = mimicCost(rules, state); mimic && 2 * *mimic < state.hero.hearts) {
        follow(Aim::OpenChest, movesToChest(state));
        if (const auto toBlock = m_moves.empty() && state.hero.bombs > 0 ? movesToBlock(state) : std::nullopt) {
            follow(Aim::BreakBlock,
                   toBlock->empty() && !retreatFrom(state).empty() ? std::vector{Move::Bomb} : *toBlock);
        }
    }
    if (const auto door = m_moves.empty() && !state.drawn ? Scout(rules, state).door() : std::nullopt) {
        follow(Aim::GoOn, movesTo(state, state.room.door(*door)));
        m_moves.push_back(moveToward(*door));
    }
}

SurvivalResult survive(const GameRules& usualRules, const Hero& hero, int distance, int rooms, qint64 seed,
                       bool fightsElites) {
    GameRules rules = usualRules;
    rules.depths.at(static_cast<size_t>(distance)).eliteChance =
        fightsElites && distance >= rules.enemies.elitesFrom ? 1 : 0;
    SurvivalResult result;
    Random random(static_cast<quint64>(seed));
    for (int room = 0; room < rooms; ++room) {
        // Each in a world of its own, since a small distance has only a few rooms.
        const auto world = static_cast<qint64>(random.next() >> 1);
        const QPoint place = rules.roomAt(distance, random);
        GameState state = gameFrom(rules, {world}, place, static_cast<Direction>(random.below(4)), hero);
        while (const auto move = fightToTheEnd(state)) {
            advance(rules, state, *move);
        }
        result.died += state.isAlive() ? 0 : 1;
        if (state.isAlive() && state.enemies.empty()) {
            ++result.cleared;
            result.damage += state.stats.heartsLost;
        }
    }
    return result;
}

} // namespace tower::adventure
