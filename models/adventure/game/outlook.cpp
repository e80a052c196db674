#include "models/adventure/game/outlook.h"

#include "models/adventure/doorway.h"
#include "models/adventure/game/game_setup.h"
#include "models/adventure/game/turn.h"

namespace tower::adventure {

FightCost fightCost(const GameRules& rules, const GameState& state, std::optional<EnemyKind> only) {
    qint64 cost = 0;
    for (const Enemy& enemy : state.enemies) {
        const HitDamage& damage = state.cache.against(enemy.kind);
        if ((only && *only != enemy.kind) || !state.cache.toHero.reaches(enemy.at)) {
            continue;
        }
        if (damage.dealt == 0) {
            return std::nullopt;
        }
        cost += (rules.enemies.hits.whole({enemy.health, damage.dealt}) - 1) * damage.taken;
    }
    return cost;
}

FightCost mimicCost(const GameRules& rules, const GameState& state) {
    const RoomOdds& odds = rules.roomOddsAt(state.distance);
    if (state.world.generator == Generator::First || odds.mimicChance == 0) {
        return 0;
    }
    const HitDamage damage = hitDamageAgainst(rules, state.hero, odds.mimic);
    if (damage.dealt <= 0) {
        return std::nullopt;
    }
    return rules.enemies.hits.whole({odds.mimic.health, damage.dealt}) * damage.taken;
}

std::vector<EnemyStep> stepsIfHeroWaits(const GameRules& rules, const GameState& state) {
    const GameState next = step(rules, state, Move::Wait);
    std::vector<EnemyStep> steps;
    for (const Enemy& enemy : state.enemies) {
        if (const auto moved = std::ranges::find(next.enemies, enemy.id, &Enemy::id);
            moved != next.enemies.end() && moved->at != enemy.at) {
            steps.push_back({enemy.at, moved->at});
        }
    }
    return steps;
}

std::optional<DoorOutlook> outlookOf(const GameRules& rules, const GameState& state, Direction side) {
    const QPoint next = state.place + offsetOf(side);
    if (state.drawn || !rules.contains(next)) {
        return std::nullopt;
    }
    const int distance = rules.distanceOf(next);
    const auto damage = distance == 0 ? 0 : roomDamage(rules.enemies, state.hero.asPlayer(), distance);
    DoorOutlook door{side, distance, damage, isDeadly(damage, state.hero), state.memoryOf(next) != nullptr};
    if (state.world.generator != Generator::First && rules.roomOddsAt(distance).eliteChance > 0) {
        door.eliteChance = rules.roomOddsAt(distance).eliteChance;
        door.damageWithElites = roomDamageWithElites(rules.enemies, state.hero.asPlayer(), distance);
    }
    return door;
}

std::optional<Direction> promisingDoor(const GameRules& rules, const GameState& state) {
    std::optional<std::tuple<bool, qint64, bool, int, size_t, Direction>> best;
    for (const Direction side : allDirections) {
        if (const auto door = outlookOf(rules, state, side)) {
            const std::tuple rank(door->deadly, door->damage.value_or(0), door->visited, -door->distance,
                                  state.cache.toHero.route(state.room.door(side)).size(), side);
            best = std::min(best.value_or(rank), rank);
        }
    }
    return best ? std::optional(std::get<Direction>(*best)) : std::nullopt;
}

std::optional<Direction> doorUnderfoot(const GameRules& rules, const GameState& state) {
    for (const Direction side : allDirections) {
        if (!state.drawn && state.at == state.room.door(side) && rules.contains(state.place + offsetOf(side))) {
            return side;
        }
    }
    return std::nullopt;
}

} // namespace tower::adventure
