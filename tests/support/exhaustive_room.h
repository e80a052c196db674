#pragma once

#include "models/adventure/game/turn.h"

#include <map>
#include <set>

namespace tower::testing {

inline bool isRoomDone(const adventure::GameState& state) {
    return state.isAlive() && state.enemies.empty() &&
           std::ranges::none_of(state.room.tiles.values, adventure::looksLikeChest);
}

/// Returns the least hearts lost and then turns, by Dijkstra's search over whole states with no bound or estimate.
inline std::optional<std::pair<qint64, qint64>> bestByExhaustion(const adventure::GameRules& rules,
                                                                 const adventure::GameState& start) {
    std::multimap<std::pair<qint64, qint64>, adventure::GameState> open{{{0, 0}, start}};
    std::set<std::vector<int>> seen;
    while (!open.empty()) {
        const auto nearest = open.extract(open.begin());
        const adventure::GameState& state = nearest.mapped();
        if (isRoomDone(state)) {
            return nearest.key();
        }
        std::vector<int> key{state.at.index, state.hero.keys, state.hero.bombs};
        for (const adventure::Enemy& enemy : state.enemies) {
            key.insert(key.end(), {enemy.at.index, enemy.health, int(enemy.kind)});
        }
        for (const adventure::Bomb& bomb : state.bombs) {
            key.insert(key.end(), {-bomb.at.index, bomb.turnsLeft});
        }
        for (int index = 0; index < state.room.width * state.room.height; ++index) {
            key.push_back(
                int(state.room.tiles[adventure::Spot::at(index % state.room.width, index / state.room.width)]));
        }
        if (!state.isAlive() || !seen.insert(key).second) {
            continue;
        }
        for (const adventure::Move move : adventure::readMoves("wasd.q")) {
            if (adventure::GameState next = state; adventure::advance(rules, next, move)) {
                open.emplace(std::pair(next.stats.heartsLost, next.stats.turns), next);
            }
        }
    }
    return std::nullopt;
}

} // namespace tower::testing
