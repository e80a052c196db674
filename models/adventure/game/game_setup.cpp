#include "models/adventure/game/game_setup.h"

#include "models/adventure/doorway.h"
#include "models/adventure/game/turn.h"

namespace tower::adventure {

GameState newGame(const GameRules& rules, World world, const arcade::Wallet& wallet) {
    const auto withCheats = [&](int stat, Cheat cheat) {
        const QString id = cheatIds().at(static_cast<int>(cheat));
        const qint64 gain = wallet.cheats.value(id) * rules.book.rule("adventure.cheat." + id + ".gain").count();
        return static_cast<int>(std::min<qint64>(rules.enemies.statCap, stat + gain));
    };
    GameState state;
    state.world = world;
    state.place = rules.start;
    state.skills = wallet.skills;
    state.won = wallet.won;
    state.hero.hearts = withCheats(rules.book.rule("adventure.start.hearts").count(), Cheat::Hearts);
    state.hero.sword = rules.book.rule("adventure.start.sword").count();
    state.hero.armor = state.hero.cheatArmor = withCheats(0, Cheat::Armor);
    state.hero.keys = withCheats(0, Cheat::Key);
    state.hero.bombs = withCheats(0, Cheat::Bombs);
    loadRoom(rules, state);
    populate(rules, state, state.room.centre());
    return state;
}

GameState gameFrom(const GameRules& rules, World world, QPoint place, Direction door, const Hero& hero) {
    GameState state;
    state.world = world;
    state.hero = hero;
    enterRoom(rules, state, place, door);
    return state;
}

GameState gameIn(const GameRules& rules, const Room& room, int distance, const Hero& hero, Generator generator) {
    rules.enemies.requireDistance(distance);
    GameState state;
    state.world.generator = generator;
    state.drawn = true;
    state.distance = distance;
    state.room = room;
    state.hero = hero;
    populate(rules, state, room.player.value());
    return state;
}

GameState withRoomRetried(const GameRules& rules, GameState state) {
    Arrival arrival = state.arrival;
    if (arrival.hearts <= 0) {
        // The real arrival is unknown, so a plausible one is made up.
        arrival = {rules.sideFacingStart(state.place), heroFitFor(rules, state.distance).hearts, state.hero.bombs};
    }
    state.hero.hearts = arrival.hearts;
    state.hero.bombs = arrival.bombs;
    state.fatalBlow.reset();
    // Elites are rolled from the number of entries, so taking one back gives the same elites again.
    state.memory().entries = std::max(0, state.memory().entries - 1);
    enterRoom(rules, state, state.place, arrival.door);
    return state;
}

Hero heroFrom(const GameRules& rules, const Player& player) {
    rules.enemies.requireValid(player);
    return {player.hearts, player.impaler ? rules.enemies.impaler.count({player.sword}) : player.sword,
            player.armor};
}

Hero heroFitFor(const GameRules& rules, int distance) {
    const int cap = rules.enemies.statCap;
    // The hero should be able to survive this many rooms at the distance.
    constexpr int roomsToSurvive = 3;
    constexpr int distancePerSpareHeart = 2;
    constexpr int distancePerKeyAndBomb = 10;
    const GearCap gear = rules.gearAt(std::max(distance, 1));
    Hero hero{cap, std::min(cap, *gear.sword), std::min(cap, *gear.armor)};
    // Where the gear that can be found is not enough, a player would have bought armor.
    while (hero.armor < cap &&
           roomsToSurvive * roomDamage(rules.enemies, hero.asPlayer(), distance).value_or(0) >= cap) {
        ++hero.armor;
        ++hero.cheatArmor;
    }
    const qint64 damage = roomDamage(rules.enemies, hero.asPlayer(), distance).value_or(cap);
    hero.hearts =
        static_cast<int>(std::min<qint64>(cap, rules.book.rule("adventure.start.hearts").count() +
                                                   distance / distancePerSpareHeart + roomsToSurvive * damage));
    hero.keys = hero.bombs = std::min(cap, 1 + distance / distancePerKeyAndBomb);
    for (const ItemDrop& drop : rules.items) {
        hero[drop.item] += drop.distance <= distance ? 1 : 0;
    }
    return hero;
}

void loadRoom(const GameRules& rules, GameState& state) {
    const RoomMemory* memory = state.memoryOf(state.place);
    state.distance = rules.distanceOf(state.place);
    state.room = generateRoom(rules, state.world, state.place, memory ? memory->entries : 0);
    if (memory) {
        for (const Spot spot : memory->opened) {
            state.room.tiles[spot] = Tile::Floor;
        }
    }
}

void populate(const GameRules& rules, GameState& state, Spot at) {
    state.at = at;
    state.bombs.clear();
    state.enemies.clear();
    for (const auto& [spot, kind] : state.room.enemies) {
        state.enemies.push_back(
            {static_cast<int>(state.enemies.size()), spot, rules.statsOf(kind, state.distance).health, kind});
    }
    state.room.enemies.clear();
    state.room.player.reset();
    // memory() also marks the room as visited, which both generators need.
    RoomMemory& memory = state.memory();
    if (state.world.generator != Generator::First) {
        ++memory.entries;
    }
    state.stats.furthest = std::max(state.stats.furthest, state.distance);
    refreshCache(rules, state);
}

void refreshCache(const GameRules& rules, GameState& state) {
    state.cache.toHero = Paths(state.room, state.at);
    state.cache.occupied = {};
    for (const Enemy& enemy : state.enemies) {
        state.cache.occupied[enemy.at] = true;
    }
    refreshHitDamage(rules, state);
}

void refreshHitDamage(const GameRules& rules, GameState& state) {
    for (const EnemyKind kind : allEnemyKinds) {
        if (kind == EnemyKind::Ordinary || state.has(kind)) {
            state.cache.hitDamage.at(static_cast<size_t>(kind)) =
                hitDamageAgainst(rules, state.hero, rules.statsOf(kind, state.distance));
        }
    }
}

HitDamage hitDamageAgainst(const GameRules& rules, const Hero& hero, const EnemyStats& enemy) {
    return {rules.enemies.damage.count({hero.sword, enemy.armor}),
            rules.enemies.damage.count({enemy.attack, hero.armor})};
}

} // namespace tower::adventure
