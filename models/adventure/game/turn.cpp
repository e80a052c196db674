#include "models/adventure/game/turn.h"

#include "models/adventure/game/game_setup.h"
#include "models/adventure/game/loot.h"

#include <algorithm>

namespace tower::adventure {
namespace {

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
            addEvent(Event::Kind::Died, m_state.at);
        }
        return true;
    }

    void enter(QPoint place, Direction door) {
        m_state.place = place;
        loadRoom(m_rules, m_state);
        populate(m_rules, m_state, m_state.room.door(door));
        m_state.arrival = {door, m_state.hero.hearts, m_state.hero.bombs};
        addEvent(Event::Kind::Entered, m_state.at, m_state.distance);
        if (const auto elites = std::ranges::count(m_state.enemies, EnemyKind::Elite, &Enemy::kind); elites > 0) {
            addEvent(Event::Kind::ElitesSeen, m_state.at, static_cast<int>(elites));
        }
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
                addEvent(Event::Kind::Hurt, enemy.at, cache.against(enemy.kind).taken, enemy.kind);
                hurtHero(static_cast<Killer>(enemy.kind), cache.against(enemy.kind).taken);
            } else if (!cache.occupied[next]) {
                cache.occupied[enemy.at] = false;
                enemy.at = next;
                cache.occupied[next] = true;
            }
        }
    }

private:
    void addEvent(Event::Kind kind, Spot at, int amount = 0, EnemyKind enemy = EnemyKind::Ordinary) const {
        if (m_events) {
            m_events->push_back({kind, at, amount, {}, enemy});
        }
    }

    bool refuse(Event::Kind reason, Spot at) const {
        addEvent(reason, at);
        return false;
    }

    /// Returns whether the move takes a turn.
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
            const auto enemy = enemyAt(target);
            hurtEnemy(enemy, m_state.cache.against(enemy->kind).dealt);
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
            openChest(target, target);
            return true;
        case Tile::Mimic:
            wakeMimic(target);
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
        // The count starts one above the fuse, since this turn's bomb step counts it down too.
        bombs.push_back({m_state.at, m_rules.fuse + 1});
        addEvent(Event::Kind::BombPlaced, m_state.at, m_rules.fuse);
        return true;
    }

    bool openGate(Spot gate) {
        Hero& hero = m_state.hero;
        if (hero.keys == 0 && hero[Item::UltraKey] == 0) {
            return refuse(Event::Kind::NeedsKey, gate);
        }
        if (hero[Item::UltraKey] == 0) {
            --hero.keys;
        }
        clearTile(gate, Event::Kind::GateOpened);
        return true;
    }

    void wakeMimic(Spot chestTile) {
        std::vector<Enemy>& enemies = m_state.enemies;
        enemies.push_back({enemies.empty() ? 0 : enemies.back().id + 1, chestTile,
                           m_rules.statsOf(EnemyKind::Mimic, m_state.distance).health, EnemyKind::Mimic,
                           chestTile});
        m_state.room.tiles[chestTile] = Tile::Floor;
        refreshCache(m_rules, m_state);
        addEvent(Event::Kind::MimicWoke, chestTile);
    }

    /// `lootAt` differs from `chest` for a mimic that has moved before it is killed.
    void openChest(Spot chest, Spot lootAt) {
        const auto loot = chestLoot(m_rules, m_state, chest);
        const int goldenHearts = m_state.hero[Item::GoldenHeart];
        ++m_state.stats.chests;
        clearTile(chest, Event::Kind::ChestOpened);
        take(loot, lootAt);
        if (goldenHearts > 0) {
            take(Loot{LootKind::Hearts, goldenHearts * m_rules.book.rule("adventure.golden_heart.hearts").count()},
                 m_state.at);
        }
        noteIfCleared();
    }

    void take(const std::optional<Loot>& loot, Spot at) {
        // If one blast kills both a mimic and the hero, the mimic's hearts must not revive the hero.
        if (!loot || (loot->kind == LootKind::Hearts && !m_state.isAlive())) {
            return;
        }
        collect(m_rules, m_state, *loot);
        if (loot->kind == LootKind::Sword || loot->kind == LootKind::Armor) {
            refreshHitDamage(m_rules, m_state);
        }
        if (m_events) {
            m_events->push_back({Event::Kind::Found, at, loot->amount, *loot});
        }
    }

    void clearTile(Spot spot, Event::Kind kind) {
        m_state.room.tiles[spot] = Tile::Floor;
        m_state.memory().opened.push_back(spot);
        m_state.cache.toHero = Paths(m_state.room, m_state.at);
        addEvent(kind, spot);
    }

    void noteIfCleared() {
        RoomMemory& memory = m_state.memory();
        memory.beaten = memory.beaten || m_state.enemies.empty();
        if (memory.beaten && !memory.cleared && !m_state.has(EnemyKind::Mimic) &&
            std::ranges::none_of(m_state.room.tiles.values, looksLikeChest)) {
            memory.cleared = true;
            ++m_state.stats.roomsCleared;
            addEvent(Event::Kind::Cleared, m_state.at);
        }
    }

    std::vector<Enemy>::iterator enemyAt(Spot spot) const {
        return std::ranges::find(m_state.enemies, spot, &Enemy::at);
    }

    void hurtEnemy(std::vector<Enemy>::iterator enemy, int damage) {
        enemy->health -= damage;
        addEvent(enemy->health > 0 ? Event::Kind::Struck : Event::Kind::Killed, enemy->at, damage, enemy->kind);
        if (enemy->health > 0) {
            return;
        }
        const Enemy killed = *enemy;
        m_state.enemies.erase(enemy);
        m_state.cache.occupied[killed.at] = false;
        ++m_state.stats.kills;
        if (killed.kind == EnemyKind::Mimic) {
            openChest(killed.chestTile, killed.at);
        } else {
            take(enemyLoot(m_rules, m_state, killed.kind), killed.at);
        }
        if (m_state.enemies.empty()) {
            noteIfCleared();
        }
    }

    void hurtHero(Killer killer, int damage) {
        const int lost = std::min(damage, m_state.hero.hearts);
        m_state.hero.hearts -= lost;
        m_state.stats.heartsLost += lost;
        if (lost > 0 && !m_state.isAlive()) {
            m_state.fatalBlow = {killer, damage, lost};
        }
    }

    void blast(Spot spot, int damage) {
        if (m_state.cache.occupied[spot]) {
            hurtEnemy(enemyAt(spot), damage);
        } else if (spot == m_state.at && m_state.hero[Item::EodArmor] == 0) {
            addEvent(Event::Kind::Burnt, spot, damage);
            hurtHero(Killer::Bomb, damage);
        } else if (m_state.room.tiles[spot] == Tile::Rock) {
            clearTile(spot, Event::Kind::RockBroken);
        } else if (m_state.room.tiles[spot] == Tile::Gate && m_state.blastsGates()) {
            clearTile(spot, Event::Kind::GateBroken);
        }
    }

    void bombsTick() {
        for (Bomb& bomb : m_state.bombs) {
            if (--bomb.turnsLeft > 0) {
                continue;
            }
            addEvent(Event::Kind::Blast, bomb.at);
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

void enterRoom(const GameRules& rules, GameState& state, QPoint place, Direction door) {
    Turn turn(rules, state, nullptr);
    turn.enter(place, door);
    turn.enemiesAct();
}

} // namespace tower::adventure
