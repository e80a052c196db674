#include "models/adventure/game/maze.h"

namespace tower {
namespace {

class RoomBuilder {
public:
    RoomBuilder(const GameRules& rules, Room& room, Random random, std::vector<BuildStep>* steps)
        : m_rules(rules), m_room(room), m_random(random), m_steps(steps) {}

    void carveMaze() {
        Grid<bool> waiting;
        for (const Spot spot : m_rules.primaryTiles) {
            waiting[spot] = true;
        }
        QVarLengthArray<Spot, 256> trail{m_rules.primaryTiles[pick(m_rules.primaryTiles.size())]};
        waiting[trail.back()] = false;
        for (size_t left = m_rules.primaryTiles.size() - 1; left > 0;) {
            const Spot here = trail.back();
            std::array<Direction, 4> open{};
            size_t count = 0;
            for (const Direction direction : allDirections) {
                open[count] = direction;
                count += waiting[here.beside(direction).beside(direction)] ? 1 : 0;
            }
            if (count == 0) {
                trail.pop_back();
                apply({BuildStep::Kind::Backtrack, trail.back(), here, Tile::Floor});
                continue;
            }
            const Direction direction = open[pick(count)];
            trail.append(here.beside(direction).beside(direction));
            waiting[trail.back()] = false;
            --left;
            apply({BuildStep::Kind::Carve, trail.back(), here.beside(direction), Tile::Floor});
        }
    }

    void placeChests() {
        QVarLengthArray<Spot, 128> deadEnds;
        for (const Spot spot : m_rules.primaryTiles) {
            if (m_room.wallsAround(spot) == 3) {
                deadEnds.append(spot);
            }
        }
        if (deadEnds.isEmpty()) {
            return;
        }
        const Spot free = deadEnds[static_cast<qsizetype>(pick(static_cast<size_t>(deadEnds.size())))];
        for (const Spot spot : deadEnds) {
            if (spot != free && !m_random.percent(m_rules.chestChance)) {
                continue;
            }
            apply({BuildStep::Kind::Place, spot, spot, Tile::Chest});
            if (spot != free && m_random.percent(m_rules.blockedChance)) {
                block(spot);
            }
        }
    }

    void spawnEnemies(int count) {
        QVarLengthArray<Spot, 256> free;
        for (const Spot spot : m_rules.spawnTiles) {
            if (m_room.tiles[spot] == Tile::Floor) {
                free.append(spot);
            }
        }
        for (; count > 0 && !free.isEmpty(); --count) {
            Spot& chosen = free[static_cast<qsizetype>(pick(static_cast<size_t>(free.size())))];
            m_room.enemies.append(chosen);
            apply({BuildStep::Kind::Spawn, chosen, chosen, Tile::Floor});
            chosen = free.back();
            free.pop_back();
        }
    }

private:
    size_t pick(size_t count) {
        return count == 1 ? 0 : static_cast<size_t>(m_random.below(static_cast<int>(count)));
    }

    void block(Spot chest) {
        for (const Direction direction : allDirections) {
            if (const Spot way = chest.beside(direction); m_room.tiles[way] == Tile::Floor) {
                apply({BuildStep::Kind::Place, way, way,
                       m_random.percent(m_rules.gateShare) ? Tile::Gate : Tile::Rock});
            }
        }
    }

    void apply(const BuildStep& step) {
        m_room.tiles[step.changed] = step.tile;
        if (m_steps) {
            m_steps->push_back(step);
        }
    }

    const GameRules& m_rules;
    Room& m_room;
    Random m_random;
    std::vector<BuildStep>* m_steps;
};

} // namespace

Random roomRandom(qint64 seed, QPoint room) {
    return Random(static_cast<quint64>(seed))
        .fork(static_cast<quint64>(room.y()) << 32 | static_cast<quint64>(room.x()));
}

Room generateRoom(const GameRules& rules, qint64 seed, QPoint room, std::vector<BuildStep>* steps) {
    Room built = rules.blankRoom;
    RoomBuilder builder(rules, built, roomRandom(seed, room), steps);
    builder.carveMaze();
    if (room == rules.start) {
        built.player = built.centre();
    } else {
        builder.placeChests();
        builder.spawnEnemies(rules.enemies.at(rules.distanceOf(room)).count);
    }
    return built;
}

Room partlyBuilt(const GameRules& rules, const std::vector<BuildStep>& steps, size_t count) {
    Room room = rules.blankRoom;
    for (const BuildStep& step : std::span(steps).first(count)) {
        room.tiles[step.changed] = step.tile;
        if (step.kind == BuildStep::Kind::Spawn) {
            room.enemies.append(step.at);
        }
    }
    return room;
}

} // namespace tower
