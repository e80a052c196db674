#include "models/adventure/puzzle/puzzle_rooms.h"

#include <algorithm>

namespace tower::adventure {
namespace {

/// Removes a random spot from the list, which must not be empty, and returns it.
Spot takeAny(std::vector<Spot>& spots, Random& random) {
    const auto chosen = spots.begin() + random.below(static_cast<int>(spots.size()));
    const Spot spot = *chosen;
    spots.erase(chosen);
    return spot;
}

bool isPassage(Spot spot) {
    return (spot.x() + spot.y()) % 2 == 1;
}

/// Opens the walls between cells in random order, unless their two sides are joined already. That leaves more
/// junctions and dead ends than the game's long corridors have.
Room drawMaze(const RoomRecipe& recipe, Random& random) {
    Room room{recipe.width, recipe.height, {}, {}, {}};
    std::vector<Spot> walls;
    for (int y = 0; y < room.height; ++y) {
        for (int x = 0; x < room.width; ++x) {
            const Spot spot = Spot::at(x, y);
            room.tiles[spot] = x % 2 == 1 && y % 2 == 1 ? Tile::Floor : Tile::Wall;
            if (isPassage(spot) && x > 0 && y > 0 && x < room.width - 1 && y < room.height - 1) {
                walls.push_back(spot);
            }
        }
    }
    while (!walls.empty()) {
        const Spot wall = takeAny(walls, random);
        const Direction across = wall.x() % 2 == 0 ? Direction::Left : Direction::Up;
        if (!Paths(room, wall.beside(across)).reaches(wall.beside(opposite(across)))) {
            room.tiles[wall] = Tile::Floor;
        }
    }
    room.put(Spot::at(0, 1 + 2 * random.below(room.height / 2)), Piece::Player);
    return room;
}

} // namespace

std::optional<Room> drawPuzzleRoom(const RoomRecipe& recipe, Random& random) {
    Room room = drawMaze(recipe, random);
    // The player needs some room to place a bomb and back away.
    constexpr size_t clearance = 5;
    const Paths toPlayer(room, *room.player);
    std::vector<Spot> free = room.all(Tile::Floor);
    std::erase_if(free, [&](Spot spot) { return toPlayer.route(spot).size() < clearance; });
    const auto place = [&](Piece piece, const auto& suits) -> std::optional<Spot> {
        std::vector<Spot> choices;
        std::ranges::copy_if(free, std::back_inserter(choices), suits);
        if (choices.empty()) {
            return std::nullopt;
        }
        const Spot spot = takeAny(choices, random);
        std::erase(free, spot);
        room.put(spot, piece);
        return spot;
    };
    for (int count = 0; count < recipe.chests; ++count) {
        const auto chest = place(Piece::Chest, [&](Spot spot) { return room.isDeadEnd(spot); });
        if (!chest || (count < recipe.rocks &&
                       !place(Piece::Rock, [&](Spot spot) { return spot.distanceTo(*chest) == 1; }))) {
            return std::nullopt;
        }
    }
    for (int count = 0; count < recipe.gates + recipe.enemies; ++count) {
        const bool isGate = count < recipe.gates;
        if (!place(isGate ? Piece::Gate : Piece::Enemy, [&](Spot spot) { return isPassage(spot) == isGate; })) {
            return std::nullopt;
        }
    }
    // Enemies act in reading order, as they do when the room is read from text.
    std::ranges::sort(room.enemies, {}, [](const Spawn& enemy) { return enemy.at.index; });
    return room;
}

} // namespace tower::adventure
