#include "models/adventure/game/turn.h"

#include "models/adventure/doorway.h"
#include "models/adventure/game/loot.h"
#include "models/adventure/game/maze.h"

#include <algorithm>

namespace tower {
namespace {

void refreshBlows(const GameRules& rules, GameState& state) {
    const EnemyStats& enemy = rules.enemies.at(state.distance);
    state.cache.heroBlow = rules.enemies.damage.count({state.hero.sword, enemy.armor});
    state.cache.enemyBlow = rules.enemies.damage.count({enemy.attack, state.hero.armor});
}

/// Brings the room's enemies to life, and sets the hero down.
void populate(const GameRules& rules, GameState& state, Spot at) {
    state.at = at;
    state.bombs.clear();
    state.enemies.clear();
    for (const Spot spot : state.room.enemies) {
        state.enemies.push_back(
            {static_cast<int>(state.enemies.size()), spot, rules.enemies.at(state.distance).health});
    }
    state.room.enemies.clear();
    state.room.player.reset();
    state.memory();
    state.stats.furthest = std::max(state.stats.furthest, state.distance);
    refreshCache(rules, state);
}

class Turn {
public:
    Turn(const GameRules& rules, GameState& state, Events* events)
        : m_rules(rules), m_state(state), m_events(events) {}

    bool play(Move move) {
        if (!m_state.isAlive() || !heroActs(move)) {
            return false;
        }
        ++m_state.stats.turns;
        if (!m_state.bombs.empty()) {
            bombsTick();
        }
        enemiesAct();
        if (!m_state.isAlive()) {
            tell(Event::Kind::Died, m_state.at);
        }
        return true;
    }

    void enter(QPoint place, Direction door) {
        m_state.place = place;
        loadRoom(m_rules, m_state);
        populate(m_rules, m_state, m_state.room.door(door));
        tell(Event::Kind::Entered, m_state.at, m_state.distance);
    }

    void enemiesAct() {
        TurnCache& cache = m_state.cache;
        for (Enemy& enemy : m_state.enemies) {
            if (!m_state.isAlive()) {
                return;
            }
            if (!cache.toHero.reaches(enemy.at)) {
                continue;
            }
            const Spot next = enemy.at.beside(cache.toHero.from(enemy.at));
            if (next == m_state.at) {
                hurtHero(Event::Kind::Hurt, enemy.at, cache.enemyBlow);
            } else if (!cache.occupied[next]) {
                cache.occupied[enemy.at] = false;
                cache.occupied[enemy.at = next] = true;
            }
        }
    }

private:
    void tell(Event::Kind kind, Spot at, int amount = 0) const {
        if (m_events) {
            m_events->push_back({kind, at, amount});
        }
    }

    bool refuse(Event::Kind reason, Spot at) const {
        tell(reason, at);
        return false;
    }

    bool heroActs(Move move) {
        if (move == Move::Wait) {
            return true;
        }
        if (move == Move::Bomb) {
            return placeBomb();
        }
        const auto direction = static_cast<Direction>(move);
        const Spot target = m_state.at.beside(direction);
        if (m_state.cache.occupied[target]) {
            hurtEnemy(target, m_state.cache.heroBlow);
            return true;
        }
        switch (m_state.room.tiles[target]) {
        case Tile::Floor:
            m_state.at = target;
            m_state.cache.toHero.follow(m_state.room, direction);
            return true;
        case Tile::Outside:
            return leave(direction);
        case Tile::Chest:
            openChest(target);
            return true;
        case Tile::Gate:
            return openGate(target);
        case Tile::Rock:
            return refuse(Event::Kind::NeedsBomb, target);
        case Tile::Wall:
            break;
        }
        return false;
    }

    bool leave(Direction direction) {
        const QPoint next = m_state.place + offsetOf(direction);
        if (m_state.drawn || !m_rules.contains(next)) {
            return refuse(Event::Kind::LeadsNowhere, m_state.at);
        }
        enter(next, opposite(direction));
        return true;
    }

    bool placeBomb() {
        std::vector<Bomb>& bombs = m_state.bombs;
        if (std::any_of(bombs.begin(), bombs.end(), [this](const Bomb& bomb) { return bomb.at == m_state.at; })) {
            return false;
        }
        if (m_state.hero.bombs == 0) {
            return refuse(Event::Kind::NoBombs, m_state.at);
        }
        --m_state.hero.bombs;
        // One more than the fuse, since this turn's bomb step counts it down too.
        bombs.push_back({m_state.at, m_rules.fuse + 1});
        tell(Event::Kind::BombPlaced, m_state.at, m_rules.fuse);
        return true;
    }

    bool openGate(Spot gate) {
        Hero& hero = m_state.hero;
        if (hero.keys == 0 && hero[Item::UltraKey] == 0) {
            return refuse(Event::Kind::NeedsKey, gate);
        }
        hero.keys -= hero[Item::UltraKey] > 0 ? 0 : 1;
        clearTile(gate, Event::Kind::GateOpened);
        return true;
    }

    void openChest(Spot chest) {
        const auto loot = chestLoot(m_rules, m_state, chest);
        const int goldenHearts = m_state.hero[Item::GoldenHeart];
        ++m_state.stats.chests;
        clearTile(chest, Event::Kind::ChestOpened);
        take(loot, chest);
        if (goldenHearts > 0) {
            take(Loot{LootKind::Hearts, goldenHearts * m_rules.book.rule("adventure.golden_heart.hearts").count()},
                 m_state.at);
        }
        noteIfCleared();
    }

    void take(const std::optional<Loot>& loot, Spot at) {
        if (!loot) {
            return;
        }
        collect(m_rules, m_state, *loot);
        refreshBlows(m_rules, m_state);
        if (m_events) {
            m_events->push_back({Event::Kind::Found, at, loot->amount, *loot});
        }
    }

    void clearTile(Spot spot, Event::Kind kind) {
        m_state.room.tiles[spot] = Tile::Floor;
        m_state.memory().opened.push_back(spot);
        m_state.cache.toHero = Paths(m_state.room, m_state.at);
        tell(kind, spot);
    }

    void noteIfCleared() {
        RoomMemory& memory = m_state.memory();
        memory.beaten = memory.beaten || m_state.enemies.empty();
        if (memory.beaten && !memory.cleared && m_state.room.all(Tile::Chest).empty()) {
            memory.cleared = true;
            ++m_state.stats.roomsCleared;
            tell(Event::Kind::Cleared, m_state.at);
        }
    }

    void hurtEnemy(Spot at, int damage) {
        const auto enemy = std::find_if(m_state.enemies.begin(), m_state.enemies.end(),
                                        [at](const Enemy& each) { return each.at == at; });
        enemy->health -= damage;
        tell(enemy->health > 0 ? Event::Kind::Struck : Event::Kind::Killed, at, damage);
        if (enemy->health <= 0) {
            m_state.enemies.erase(enemy);
            m_state.cache.occupied[at] = false;
            ++m_state.stats.kills;
            take(enemyLoot(m_rules, m_state), at);
            if (m_state.enemies.empty()) {
                noteIfCleared();
            }
        }
    }

    void hurtHero(Event::Kind kind, Spot from, int damage) {
        const int lost = std::min(damage, m_state.hero.hearts);
        m_state.hero.hearts -= lost;
        m_state.stats.heartsLost += lost;
        tell(kind, from, damage);
    }

    void blast(Spot spot, int damage) {
        if (m_state.cache.occupied[spot]) {
            hurtEnemy(spot, damage);
        } else if (spot == m_state.at && m_state.hero[Item::EodArmor] == 0) {
            hurtHero(Event::Kind::Burnt, spot, damage);
        } else if (m_state.room.tiles[spot] == Tile::Rock) {
            clearTile(spot, Event::Kind::RockBroken);
        }
    }

    void bombsTick() {
        for (Bomb& bomb : m_state.bombs) {
            if (--bomb.turnsLeft > 0) {
                continue;
            }
            tell(Event::Kind::Blast, bomb.at);
            blast(bomb.at, m_rules.book.rule("adventure.bomb.damage").count({m_state.hero.sword}));
            const int splash = m_rules.book.rule("adventure.bomb.splash").count({m_state.hero.sword});
            for (const Direction direction : allDirections) {
                blast(bomb.at.beside(direction), splash);
            }
        }
        std::erase_if(m_state.bombs, [](const Bomb& bomb) { return bomb.turnsLeft <= 0; });
    }

    const GameRules& m_rules;
    GameState& m_state;
    Events* m_events;
};

} // namespace

bool advance(const GameRules& rules, GameState& state, Move move, Events* events) {
    return Turn(rules, state, events).play(move);
}

GameState step(const GameRules& rules, GameState state, Move move, Events* events) {
    advance(rules, state, move, events);
    return state;
}

void loadRoom(const GameRules& rules, GameState& state) {
    state.distance = rules.distanceOf(state.place);
    state.room = generateRoom(rules, state.seed, state.place);
    if (const RoomMemory* memory = state.memoryOf(state.place)) {
        for (const Spot spot : memory->opened) {
            state.room.tiles[spot] = Tile::Floor;
        }
    }
}

void refreshCache(const GameRules& rules, GameState& state) {
    state.cache.toHero = Paths(state.room, state.at);
    state.cache.occupied = {};
    for (const Enemy& enemy : state.enemies) {
        state.cache.occupied[enemy.at] = true;
    }
    refreshBlows(rules, state);
}

GameState newGame(const GameRules& rules, qint64 seed, const Wallet& wallet) {
    const auto withCheats = [&](int stat, Cheat cheat) {
        const QString id = cheatIds().at(static_cast<int>(cheat));
        const qint64 gain = wallet.cheats.value(id) * rules.book.rule("adventure.cheat." + id + ".gain").count();
        return static_cast<int>(std::min<qint64>(rules.enemies.statCap, stat + gain));
    };
    GameState state;
    state.seed = seed;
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

GameState gameFrom(const GameRules& rules, qint64 seed, QPoint place, Direction door, const Hero& hero) {
    GameState state;
    state.seed = seed;
    state.hero = hero;
    Turn turn(rules, state, nullptr);
    turn.enter(place, door);
    turn.enemiesAct();
    return state;
}

GameState gameIn(const GameRules& rules, const Room& room, int distance, const Hero& hero) {
    rules.enemies.requireDistance(distance);
    GameState state;
    state.drawn = true;
    state.distance = distance;
    state.room = room;
    state.hero = hero;
    populate(rules, state, room.player.value());
    return state;
}

Hero heroFrom(const GameRules& rules, const Player& player) {
    rules.enemies.requireValid(player);
    return {player.hearts, player.impaler ? rules.enemies.impaler.count({player.sword}) : player.sword,
            player.armor};
}

Hero heroFitFor(const GameRules& rules, int distance) {
    const int cap = rules.enemies.statCap;
    const GearCap gear = rules.gearAt(std::max(distance, 1));
    Hero hero{cap, std::min(cap, *gear.sword), std::min(cap, *gear.armor)};
    // Enough for three such rooms, and supplies that grow with the way.
    const qint64 damage = roomDamage(rules.enemies, hero.asPlayer(), distance).value_or(cap);
    hero.hearts = static_cast<int>(
        std::min<qint64>(cap, rules.book.rule("adventure.start.hearts").count() + distance / 2 + 3 * damage));
    hero.keys = hero.bombs = std::min(cap, 1 + distance / 10);
    for (const ItemDrop& drop : rules.items) {
        hero[drop.item] += drop.distance <= distance ? 1 : 0;
    }
    return hero;
}

} // namespace tower
