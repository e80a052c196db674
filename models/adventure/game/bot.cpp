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

/// Elites are rolled on each entry, so stepping out and in again gets rid of them, unless at least half of all
/// entries have them.
bool canDodgeElites(const GameRules& rules, const GameState& state, int distance) {
    return state.world.generator == Generator::First || rules.roomOddsAt(distance).eliteChance < 0.5;
}

/// Decides which room the bot heads for. In order of preference, that is a new room that:
///   1. is further out than any so far, and costs no hearts to reach;
///   2. can drop better gear, and costs no hearts to reach;
///   3. can drop better gear, if the hero has the hearts to get there and back;
///   4. lies within the safe distance, where the hero can collect hearts for such a trip.
class DoorChooser {
public:
    DoorChooser(const GameRules& rules, const GameState& state) : m_rules(rules), m_state(state), m_damage{0} {
        // The damage is computed only as far out as a hero with the most hearts could get, and at least for the
        // neighbouring rooms.
        qint64 total = 0;
        for (int distance = 1; distance <= rules.enemies.maxDistance &&
                               (total < rules.enemies.statCap || distance <= state.distance + 1);
             ++distance) {
            const Player player = state.hero.asPlayer();
            const FightCost cost = canDodgeElites(rules, state, distance)
                                       ? roomDamage(rules.enemies, player, distance)
                                       : roomDamageWithElites(rules.enemies, player, distance);
            m_damage.push_back(cost.value_or(rules.enemies.statCap));
            total += m_damage.back();
            if (total == 0) {
                m_safeDistance = distance;
            }
        }
    }

    std::optional<Direction> door() const {
        const int hearts = m_state.hero.hearts;
        std::optional<Direction> way;
        if (m_safeDistance > m_state.stats.furthest) {
            way = firstDoorTo(0, [this](int distance, qint64) { return distance > m_state.stats.furthest; });
        }
        if (!way && offersGear(m_safeDistance)) {
            way = firstDoorTo(0, [this](int distance, qint64) { return offersGear(distance); });
        }
        if (way) {
            return way;
        }
        // Better gear lies past rooms that cost hearts. The trip needs enough hearts for the way there and back,
        // and for a few rooms at the goal, since gear does not drop in every room.
        int goal = m_safeDistance;
        while (goal < std::ssize(m_damage) && !offersGear(goal)) {
            ++goal;
        }
        if (goal >= std::ssize(m_damage)) {
            return std::nullopt;
        }
        constexpr int roomsAtGoal = 3;
        const qint64 heartsNeeded = 2 * damageOnTheWay(goal) + roomsAtGoal * damageAt(goal);
        if (heartsNeeded >= m_rules.enemies.statCap) {
            return std::nullopt;
        }
        if (hearts > heartsNeeded || m_state.distance > m_safeDistance) {
            way = firstDoorTo(hearts - 1, [&](int distance, qint64 damage) {
                return offersGear(distance) && damage + damageOnTheWay(distance) < hearts;
            });
        }
        if (way) {
            return way;
        }
        return firstDoorTo(hearts - 1,
                           [this](int distance, qint64) { return distance > 0 && distance <= m_safeDistance; });
    }

private:
    qint64 damageAt(int distance) const {
        return distance < std::ssize(m_damage) ? m_damage[static_cast<size_t>(distance)] : m_rules.enemies.statCap;
    }

    /// Returns the damage of the rooms between the safe distance and this one, both excluded.
    qint64 damageOnTheWay(int distance) const {
        qint64 damage = 0;
        for (int between = m_safeDistance + 1; between < distance; ++between) {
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

    /// Runs Dijkstra's search over the world's rooms for an unvisited one that `wanted(distance, damage)` accepts.
    /// Returns the first door on the way there.
    template <typename Wanted>
    std::optional<Direction> firstDoorTo(qint64 mostDamage, const Wanted& wanted) const {
        // An entry holds damage, rooms walked, negated distance, x, y and the first door. So the least damage comes
        // first, then the fewest rooms, then the room furthest from the start.
        using Entry = std::tuple<qint64, int, int, int, int, Direction>;
        std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
        std::set<std::pair<int, int>> done;
        open.emplace(0, 0, 0, m_state.place.x(), m_state.place.y(), Direction::Up);
        while (!open.empty()) {
            const auto [damage, rooms, negatedDistance, x, y, first] = open.top();
            open.pop();
            if (!done.emplace(x, y).second) {
                continue;
            }
            if (!m_state.memoryOf({x, y}) && wanted(-negatedDistance, damage)) {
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
    // This is the damage of one room, by distance.
    std::vector<qint64> m_damage;
    int m_safeDistance = 0;
};

/// Returns two steps that take the hero out of the blast of a bomb on their tile, or none if there is no room.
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

/// Works like doorwayMove(), but also waits for enemies that the sword cannot hurt, until they kill the hero or
/// prove harmless.
std::optional<Move> fightToTheEnd(const GameState& state) {
    if (const auto move = doorwayMove(state); move || !state.isAlive()) {
        return move;
    }
    if (const auto direction = adjacentEnemy(state)) {
        const auto enemy = std::ranges::find(state.enemies, state.at.beside(*direction), &Enemy::at);
        return state.cache.against(enemy->kind).taken > 0 ? std::optional(Move::Wait) : std::nullopt;
    }
    return nearestEnemy(state) ? std::optional(Move::Wait) : std::nullopt;
}

} // namespace

std::optional<Move> doorwayMove(const GameState& state) {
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
        setPlan(Aim::DodgeElites, {moveToward(*door), moveToward(opposite(*door))});
    } else if (const auto fight = doorwayMove(state); fight && !isDodging && !isInBlast(state, state.at)) {
        setPlan(Aim::Fight, {*fight});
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

void Bot::setPlan(Aim aim, const std::vector<Move>& moves) {
    m_aim = aim;
    m_moves.assign(moves.begin(), moves.end());
}

void Bot::plan(const GameRules& rules, const GameState& state) {
    if (!state.bombs.empty()) {
        if (isInBlast(state, state.at)) {
            setPlan(Aim::LeaveBlast, retreatFrom(state));
        } else {
            setPlan(Aim::AwaitBlast, {});
        }
        m_moves.push_back(Move::Wait);
        return;
    }
    if (nearestEnemy(state)) {
        // The bot would be fighting if its sword could hurt this enemy. It steps back out if it stands in a door,
        // and otherwise gives up.
        if (const auto side = doorUnderfoot(rules, state); side && !outlookOf(rules, state, *side)->deadly) {
            setPlan(Aim::Retreat, {moveToward(*side)});
        }
        return;
    }
    // Any chest may be a mimic, so the bot opens chests only if a mimic would cost less than half its hearts.
    if (const FightCost mimic = mimicCost(rules, state); mimic && 2 * *mimic < state.hero.hearts) {
        setPlan(Aim::OpenChest, movesToChest(state));
        if (m_moves.empty() && state.hero.bombs > 0 && m_allowed.toBomb) {
            if (const auto toBlock = movesToBlock(state)) {
                const bool bombsHere = toBlock->empty() && !retreatFrom(state).empty();
                setPlan(Aim::BreakBlock, bombsHere ? std::vector{Move::Bomb} : *toBlock);
            }
        }
    }
    if (!m_moves.empty() || state.drawn || !m_allowed.toGoOn) {
        return;
    }
    if (const auto door = DoorChooser(rules, state).door()) {
        setPlan(Aim::GoOn, movesTo(state, state.room.door(*door)));
        m_moves.push_back(moveToward(*door));
    }
}

SurvivalResult survive(const GameRules& usualRules, const Hero& hero, int distance, int rooms, qint64 seed,
                       bool fightsElites) {
    GameRules rules = usualRules;
    rules.roomOdds.at(static_cast<size_t>(distance)).eliteChance =
        fightsElites && distance >= rules.enemies.elitesFrom ? 1 : 0;
    SurvivalResult result;
    Random random(static_cast<quint64>(seed));
    for (int room = 0; room < rooms; ++room) {
        // Each room comes from a world of its own, since a small distance has only a few rooms. The shift keeps the
        // seed from being negative.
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
