#include "models/adventure/game/outlook.h"

#include "models/adventure/doorway.h"
#include "models/adventure/game/game_setup.h"

namespace tower::adventure {

FightCost fightCost(const GameRules& rules, const GameState& state, std::optional<EnemyKind> only) {
    qint64 cost = 0;
    for (const Enemy& enemy : state.enemies) {
        const Blows& blows = state.cache.against(enemy.kind);
        if (only.value_or(enemy.kind) != enemy.kind || !state.cache.toHero.reaches(enemy.at)) {
            continue;
        }
        if (blows.dealt == 0) {
            return std::nullopt;
        }
        cost += (rules.enemies.hits.whole({enemy.health, blows.dealt}) - 1) * blows.taken;
    }
    return cost;
}

FightCost mimicCost(const GameRules& rules, const GameState& state) {
    const Depth& depth = rules.depthAt(state.distance);
    if (state.world.generator == Generator::First || depth.mimicChance == 0) {
        return 0;
    }
    const Blows blows = blowsAgainst(rules, state.hero, depth.mimic);
    return blows.dealt > 0 ? FightCost(rules.enemies.hits.whole({depth.mimic.health, blows.dealt}) * blows.taken)
                           : std::nullopt;
}

std::optional<DoorOutlook> outlookOf(const GameRules& rules, const GameState& state, Direction side) {
    const QPoint next = state.place + offsetOf(side);
    if (state.drawn || !rules.contains(next)) {
        return std::nullopt;
    }
    const int distance = rules.distanceOf(next);
    const auto damage = distance == 0 ? 0 : roomDamage(rules.enemies, state.hero.asPlayer(), distance);
    DoorOutlook door{side, distance, damage, isDeadly(damage, state.hero), state.memoryOf(next) != nullptr};
    if (state.world.generator != Generator::First && rules.depthAt(distance).eliteChance > 0) {
        door.eliteChance = rules.depthAt(distance).eliteChance;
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
