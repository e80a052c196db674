#include "models/adventure/game/maze.h"

namespace tower::adventure {
namespace {

class RoomBuilder {
public:
    RoomBuilder(const GameRules& rules, Room& room, Random random, std::vector<BuildStep>* steps)
        : m_rules(rules), m_room(room), m_random(random), m_steps(steps) {}

    void carveMaze() {
        Grid<bool> unvisited;
        for (const Spot spot : m_rules.primaryTiles) {
            unvisited[spot] = true;
        }
        QVarLengthArray<Spot, 256> trail{m_rules.primaryTiles[pick(m_rules.primaryTiles.size())]};
        unvisited[trail.back()] = false;
        for (size_t left = m_rules.primaryTiles.size() - 1; left > 0;) {
            const Spot here = trail.back();
            std::array<Direction, 4> open{};
            size_t count = 0;
            for (const Direction direction : allDirections) {
                // This collects the directions with an unvisited tile, without a branch: an entry that is not
                // counted is overwritten or ignored.
                open[count] = direction;
                count += unvisited[here.beside(direction).beside(direction)] ? 1 : 0;
            }
            if (count == 0) {
                trail.pop_back();
                apply({BuildStep::Kind::Backtrack, trail.back(), here, Tile::Floor});
                continue;
            }
            const Direction direction = open[pick(count)];
            trail.append(here.beside(direction).beside(direction));
            unvisited[trail.back()] = false;
            --left;
            apply({BuildStep::Kind::Carve, trail.back(), here.beside(direction), Tile::Floor});
        }
    }

    /// The first generator gives one dead end an unblocked chest, and each other one a chest by chance.
    void placeChestsByChance() {
        const Spots deadEnds = findDeadEnds();
        if (deadEnds.isEmpty()) {
            return;
        }
        const Spot guaranteed = deadEnds[static_cast<qsizetype>(pick(static_cast<size_t>(deadEnds.size())))];
        for (const Spot spot : deadEnds) {
            if (spot != guaranteed && !m_random.percent(m_rules.chestChance)) {
                continue;
            }
            apply({BuildStep::Kind::Place, spot, spot, Tile::Chest});
            if (spot != guaranteed && m_random.percent(m_rules.blockedChance)) {
                block(spot, m_rules.gateShare);
            }
        }
    }

    /// The second generator draws a number of chests for the distance, and puts them in random dead ends.
    void placeChestsByDistance(const RoomOdds& odds) {
        Spots deadEnds = findDeadEnds();
        const auto all = static_cast<int>(deadEnds.size());
        const int most = std::min(all, odds.mostChests.value_or(all));
        const int least = std::min(most, odds.leastChests.value_or(all));
        for (int count = m_random.between(least, most); count > 0; --count) {
            const Spot spot = takeFrom(deadEnds);
            apply({BuildStep::Kind::Place, spot, spot,
                   m_random.unit() < odds.mimicChance ? Tile::Mimic : Tile::Chest});
            if (m_random.percent(odds.blockedChance)) {
                block(spot, 100 - odds.rockShare);
            }
        }
    }

    void spawnEnemies(int count) {
        for (const Spot spot : m_rules.spawnTiles) {
            if (m_room.tiles[spot] == Tile::Floor) {
                m_freeSpawnTiles.append(spot);
            }
        }
        spawn(count, EnemyKind::Ordinary);
    }

    /// Elites are spawned last and from their own random stream, so the rest of the room is the same on each entry.
    void spawnElites(int count, double chance, Random random) {
        m_random = random;
        spawn(m_random.unit() < chance ? count : 0, EnemyKind::Elite);
    }

private:
    using Spots = QVarLengthArray<Spot, 256>;

    Spots findDeadEnds() const {
        Spots deadEnds;
        for (const Spot spot : m_rules.primaryTiles) {
            if (m_room.isDeadEnd(spot)) {
                deadEnds.append(spot);
            }
        }
        return deadEnds;
    }

    /// Removes a random spot and returns it. The last spot fills the gap, and later draws depend on that order.
    Spot takeFrom(Spots& spots) {
        const auto index = static_cast<qsizetype>(pick(static_cast<size_t>(spots.size())));
        const Spot taken = spots[index];
        spots[index] = spots.back();
        spots.pop_back();
        return taken;
    }

    void spawn(int count, EnemyKind kind) {
        for (; count > 0 && !m_freeSpawnTiles.isEmpty(); --count) {
            const Spot spot = takeFrom(m_freeSpawnTiles);
            m_room.enemies.append({spot, kind});
            apply({kind == EnemyKind::Elite ? BuildStep::Kind::SpawnElite : BuildStep::Kind::Spawn, spot, spot,
                   Tile::Floor});
        }
    }

    /// Returns a random index below `count`. A choice of one uses no random draw.
    size_t pick(size_t count) {
        return count == 1 ? 0 : static_cast<size_t>(m_random.below(static_cast<int>(count)));
    }

    /// Puts a gate, with a chance of `gateShare` percent, or else a rock on the open tile beside the chest.
    void block(Spot chest, int gateShare) {
        for (const Direction direction : allDirections) {
            if (const Spot way = chest.beside(direction); m_room.tiles[way] == Tile::Floor) {
                apply({BuildStep::Kind::Place, way, way, m_random.percent(gateShare) ? Tile::Gate : Tile::Rock});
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
    Spots m_freeSpawnTiles;
    std::vector<BuildStep>* m_steps;
};

} // namespace

Random roomRandom(qint64 seed, QPoint room) {
    return Random(static_cast<quint64>(seed))
        .fork(static_cast<quint64>(room.y()) << 32 | static_cast<quint64>(room.x()));
}

Room generateRoom(const GameRules& rules, World world, QPoint room, int entries, std::vector<BuildStep>* steps) {
    Room built = rules.blankRoom;
    const Random random = roomRandom(world.seed, room);
    const int distance = rules.distanceOf(room);
    RoomBuilder builder(rules, built, random, steps);
    builder.carveMaze();
    if (room == rules.start) {
        built.player = built.centre();
    } else if (world.generator == Generator::First) {
        builder.placeChestsByChance();
        builder.spawnEnemies(rules.enemies.at(distance).count);
    } else {
        builder.placeChestsByDistance(rules.roomOddsAt(distance));
        builder.spawnEnemies(rules.enemies.at(distance).count);
        // Loot uses the low fork keys, so the elites' keys count down from the highest.
        builder.spawnElites(rules.enemies.elites.at(distance).count, rules.roomOddsAt(distance).eliteChance,
                            random.fork(~static_cast<quint64>(entries)));
    }
    return built;
}

Room partlyBuilt(const GameRules& rules, const std::vector<BuildStep>& steps, size_t count) {
    Room room = rules.blankRoom;
    for (const BuildStep& step : std::span(steps).first(count)) {
        room.tiles[step.changed] = step.tile;
        if (step.kind >= BuildStep::Kind::Spawn) {
            room.put(step.at, step.kind == BuildStep::Kind::Spawn ? Piece::Enemy : Piece::Elite);
        }
    }
    return room;
}

std::vector<Spot> trailAfter(const std::vector<BuildStep>& steps, size_t count) {
    std::vector<Spot> trail;
    for (const BuildStep& step : std::span(steps).first(count)) {
        if (step.kind == BuildStep::Kind::Backtrack) {
            trail.pop_back();
        } else if (step.kind != BuildStep::Kind::Carve) {
            return {};
        } else if (trail.empty()) {
            // The starting tile has no step of its own. It lies on the other side of the first opened wall.
            const Spot start = step.changed.beside(step.at.directionTo(step.changed).value());
            trail = {start, step.at};
        } else {
            trail.push_back(step.at);
        }
    }
    return trail;
}

} // namespace tower::adventure
