#include "models/adventure/game/walking.h"

#include <algorithm>

namespace tower::adventure {
namespace {

/// Searches breadth first from the hero, and returns the moves to the first spot that `isGoal` accepts.
template <typename Goal>
std::optional<std::vector<Move>> search(const GameState& state, const Goal& isGoal) {
    const bool opensGates = state.hero.keys > 0 || state.hero[Item::UltraKey] > 0;
    Grid<std::optional<Direction>> arrivedBy;
    std::vector<Spot> queue{state.at};
    for (size_t next = 0; next < queue.size(); ++next) {
        const Spot spot = queue[next];
        if (isGoal(spot)) {
            std::vector<Move> moves;
            for (Spot back = spot; back != state.at; back = back.beside(opposite(*arrivedBy[back]))) {
                // A gate on the way takes one move to open and one to pass.
                moves.insert(moves.end(), state.room.tiles[back] == Tile::Gate && back != spot ? 2 : 1,
                             moveToward(*arrivedBy[back]));
            }
            std::reverse(moves.begin(), moves.end());
            return moves;
        }
        for (const Direction direction : allDirections) {
            const Spot other = spot.beside(direction);
            const Tile tile = state.room.tiles[other];
            const bool enterable =
                tile == Tile::Floor || looksLikeChest(tile) || (tile == Tile::Gate && opensGates);
            if (enterable && !looksLikeChest(state.room.tiles[spot]) && other != state.at && !arrivedBy[other]) {
                arrivedBy[other] = direction;
                queue.push_back(other);
            }
        }
    }
    return std::nullopt;
}

} // namespace

std::vector<Move> movesTo(const GameState& state, Spot target) {
    return search(state, [target](Spot spot) { return spot == target; }).value_or(std::vector<Move>());
}

std::vector<Move> movesToChest(const GameState& state) {
    return search(state, [&](Spot spot) { return looksLikeChest(state.room.tiles[spot]); })
        .value_or(std::vector<Move>());
}

std::optional<std::vector<Move>> movesToBlock(const GameState& state) {
    return search(state, [&](Spot spot) {
        return state.room.tiles[spot] == Tile::Floor && std::ranges::any_of(allDirections, [&](Direction side) {
                   const Tile tile = state.room.tiles[spot.beside(side)];
                   return tile == Tile::Rock || (tile == Tile::Gate && state.blastsGates());
               });
    });
}

std::vector<Move> movesAgainst(const GameState& state, Spot target) {
    const auto isBlock = [&](Spot spot) {
        return state.room.tiles[spot] == Tile::Gate || state.room.tiles[spot] == Tile::Rock;
    };
    for (const Direction side : allDirections) {
        if (looksLikeChest(state.room.tiles[target]) && isBlock(target.beside(side))) {
            target = target.beside(side);
        }
    }
    std::optional<Direction> push;
    auto moves = search(state, [&](Spot spot) {
        push = spot.directionTo(target);
        return push && state.room.tiles[spot] == Tile::Floor;
    });
    if (!moves || !isBlock(target)) {
        return {};
    }
    moves->push_back(moveToward(*push));
    return *moves;
}

std::optional<int> nearestEnemy(const GameState& state) {
    std::optional<int> nearest;
    for (const Enemy& enemy : state.enemies) {
        if (state.cache.toHero.reaches(enemy.at)) {
            const auto steps = static_cast<int>(state.cache.toHero.route(enemy.at).size());
            nearest = std::min(nearest.value_or(steps), steps);
        }
    }
    return nearest;
}

std::optional<Direction> adjacentEnemy(const GameState& state) {
    for (const Direction direction : allDirections) {
        if (state.cache.occupied[state.at.beside(direction)]) {
            return direction;
        }
    }
    return std::nullopt;
}

bool isInBlast(const GameState& state, Spot spot) {
    return std::any_of(state.bombs.begin(), state.bombs.end(),
                       [spot](const Bomb& bomb) { return bomb.at.distanceTo(spot) <= 1; });
}

} // namespace tower::adventure
