#include "models/adventure/game/solver_bounds.h"

#include "models/adventure/game/game_setup.h"

#include <algorithm>
#include <limits>

namespace tower::adventure {
namespace {

constexpr qint16 unreached = std::numeric_limits<qint16>::max();

template <typename IsOpen>
Grid<qint16> stepsFrom(const Room& room, Spot start, const IsOpen& isOpen) {
    Grid<qint16> steps;
    steps.values.fill(unreached);
    steps[start] = 0;
    std::array<Spot, Spot::count> queue{start};
    for (size_t next = 0, end = 1; next < end; ++next) {
        for (const Direction direction : allDirections) {
            const Spot other = queue[next].beside(direction);
            if (steps[other] == unreached && isOpen(room.tiles[other])) {
                steps[other] = static_cast<qint16>(steps[queue[next]] + 1);
                queue[end++] = other;
            }
        }
    }
    return steps;
}

/// The damage must be above 0.
Effort costOfStrikes(qint64 health, const HitDamage& hit) {
    const qint64 strikes = (health + hit.dealt - 1) / hit.dealt;
    return {(strikes - 1) * hit.taken, strikes};
}

} // namespace

FightBound::FightBound(const GameRules& rules, const GameState& start, bool countsOnlyReachable)
    : m_hits(start.cache.hitDamage),
      m_blast(std::max(rules.book.rule("adventure.bomb.damage").count({start.hero.sword}),
                       rules.book.rule("adventure.bomb.splash").count({start.hero.sword}))),
      m_mimicHealth(rules.statsOf(EnemyKind::Mimic, start.distance).health), m_mimics(start.room.all(Tile::Mimic)),
      m_countsOnlyReachable(countsOnlyReachable) {
    m_hits[static_cast<size_t>(EnemyKind::Mimic)] =
        hitDamageAgainst(rules, start.hero, rules.statsOf(EnemyKind::Mimic, start.distance));
}

bool FightBound::counts(const GameState& state, const Enemy& enemy) const {
    return !m_countsOnlyReachable || state.cache.toHero.reaches(enemy.at);
}

std::optional<Effort> FightBound::least(const GameState& state) const {
    Effort sum;
    const auto add = [&](qint64 health, EnemyKind kind) {
        const HitDamage& hit = m_hits[static_cast<size_t>(kind)];
        if (health > 0 && hit.dealt > 0) {
            sum = sum + costOfStrikes(health, hit);
        }
        return health <= 0 || hit.dealt > 0;
    };
    for (const Enemy& enemy : state.enemies) {
        // An enemy takes a step in each turn before the blast, which reaches one tile further.
        const auto isNear = [&](const Bomb& bomb) { return bomb.at.distanceTo(enemy.at) <= bomb.turnsLeft; };
        const qint64 blasts = state.hero.bombs + std::ranges::count_if(state.bombs, isNear);
        if (counts(state, enemy) && !add(enemy.health - blasts * m_blast, enemy.kind)) {
            return std::nullopt;
        }
    }
    for (const Spot mimic : m_mimics) {
        if (state.room.tiles[mimic] == Tile::Mimic && !m_countsOnlyReachable) {
            // A mimic strikes as it wakes, unless a blast kills it in that turn.
            const qint64 health = m_mimicHealth - (state.hero.bombs + std::ssize(state.bombs)) * m_blast;
            sum.damage += health > 0 ? m_hits[static_cast<size_t>(EnemyKind::Mimic)].taken : 0;
            if (!add(health, EnemyKind::Mimic)) {
                return std::nullopt;
            }
        }
    }
    return sum;
}

Effort FightBound::withoutBombs(const GameState& state) const {
    const auto costOf = [this](int health, EnemyKind kind) {
        const HitDamage& hit = m_hits[static_cast<size_t>(kind)];
        // Where the sword does nothing, any wound must still look like progress.
        return costOfStrikes(health, {std::max(1, hit.dealt), hit.taken});
    };
    Effort sum;
    for (const Enemy& enemy : state.enemies) {
        sum = sum + (counts(state, enemy) ? costOf(enemy.health, enemy.kind) : Effort());
    }
    for (const Spot mimic : m_mimics) {
        if (state.room.tiles[mimic] == Tile::Mimic && !m_countsOnlyReachable) {
            sum = sum + costOf(m_mimicHealth, EnemyKind::Mimic) +
                  Effort{m_hits[static_cast<size_t>(EnemyKind::Mimic)].taken};
        }
    }
    return sum;
}

ChestBound::ChestBound(const GameState& start) : m_allChests(start.room.all(Tile::Chest)) {
    std::ranges::copy(start.room.all(Tile::Mimic), std::back_inserter(m_allChests));
    for (const Tile tile : {Tile::Rock, Tile::Gate}) {
        for (const Spot block : start.room.all(tile)) {
            m_hasBlocks = true;
            Room walled = start.room;
            walled.tiles[block] = Tile::Wall;
            const auto sharesBlast = [&](Spot other) { return other.distanceTo(block) <= 2; };
            if (!reachesAll(start, walled, true, true) && std::ranges::none_of(m_neededBlocks, sharesBlast)) {
                m_neededBlocks.push_back(block);
            }
        }
    }
    // The table of tours doubles with each chest. A tour past some of them is still a lower bound.
    constexpr size_t mostChests = 14;
    m_chests = m_allChests;
    m_chests.resize(std::min(m_chests.size(), mostChests));
    for (const Spot chest : m_chests) {
        m_steps.push_back(stepsFrom(start.room, chest, [](Tile tile) { return tile > Tile::Wall; }));
    }
    m_tours.resize(m_chests.size() << m_chests.size());
}

bool ChestBound::canOpenEnough(const GameState& state) const {
    const auto countOf = [&](Tile tile) {
        return std::ranges::count_if(m_neededBlocks, [&](Spot spot) { return state.room.tiles[spot] == tile; });
    };
    const qint64 bombs = state.hero.bombs + std::ssize(state.bombs);
    const bool hasUltraKey = state.hero[Item::UltraKey] > 0;
    if (countOf(Tile::Rock) + (hasUltraKey ? 0 : std::max<qint64>(0, countOf(Tile::Gate) - state.hero.keys)) >
        bombs) {
        return false;
    }
    // While there is a bomb, all that was in reach at the start still is.
    if (state.stats.turns > 0 && (bombs > 0 || !m_hasBlocks)) {
        return true;
    }
    return reachesAll(state, state.room, bombs > 0, state.hero.keys > 0 || hasUltraKey || bombs > 0);
}

bool ChestBound::reachesAll(const GameState& state, const Room& room, bool passesRocks, bool passesGates) const {
    const Grid<qint16> steps = stepsFrom(room, state.at, [&](Tile tile) {
        return tile > Tile::Wall && (tile != Tile::Rock || passesRocks) && (tile != Tile::Gate || passesGates);
    });
    return std::ranges::all_of(m_allChests, [&](Spot chest) { return steps[chest] != unreached; }) &&
           std::ranges::all_of(state.enemies, [&](const Enemy& enemy) { return steps[enemy.at] != unreached; });
}

/// Opening a chest takes a turn, and the hero stays on the tile beside it.
int ChestBound::tourFrom(size_t chest, unsigned others) {
    qint16& known = m_tours[others * m_chests.size() + chest];
    if (known == 0 && others != 0) {
        int best = unreached;
        for (size_t next = 0; next < m_chests.size(); ++next) {
            if (((others >> next) & 1) != 0) {
                const int turns = std::max(1, m_steps[next][m_chests[chest]] - 1);
                best = std::min(best, turns + tourFrom(next, others & ~(1U << next)));
            }
        }
        known = static_cast<qint16>(best);
    }
    return known;
}

std::optional<int> ChestBound::leastTurns(const GameState& state) {
    if (!canOpenEnough(state)) {
        return std::nullopt;
    }
    unsigned closed = 0;
    for (size_t chest = 0; chest < m_chests.size(); ++chest) {
        closed |= looksLikeChest(state.room.tiles[m_chests[chest]]) ? 1U << chest : 0;
    }
    int best = closed == 0 ? 0 : unreached;
    for (size_t first = 0; first < m_chests.size(); ++first) {
        if (((closed >> first) & 1) != 0) {
            best = std::min(best, m_steps[first][state.at] + tourFrom(first, closed & ~(1U << first)));
        }
    }
    return best;
}

} // namespace tower::adventure
