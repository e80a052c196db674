#include "models/adventure/game/loot.h"

#include "models/adventure/game/maze.h"

#include <algorithm>

namespace tower::adventure {
namespace {

/// Returns the first item, by distance, that can drop here and that the hero lacks. The Ultra Key comes from
/// enemies, and the rest from chests.
const ItemDrop* nextItem(const GameRules& rules, const GameState& state, bool fromEnemy) {
    // An item can be listed several times, as the Golden Heart is. The hero lacks the nth if they hold fewer than
    // n.
    Hero listed;
    for (const ItemDrop& drop : rules.items) {
        ++listed[drop.item];
        const bool isLacking = listed[drop.item] > state.hero[drop.item];
        if (isLacking && drop.distance <= state.distance && (drop.item == Item::UltraKey) == fromEnemy) {
            return &drop;
        }
    }
    return nullptr;
}

qint64 wonOf(const GameState& state, const Drop& drop) {
    return state.won.total(arcade::ArcadeGame::Adventure, static_cast<arcade::Prize::Kind>(drop.kind));
}

int skillPointBatch(const GameRules& rules) {
    return rules.book.rule("adventure.skill_points.batch").count();
}

/// Skill points drop in batches, each further out than the last. Returns whether the next batch can drop here.
bool skillPointsAreDue(const GameRules& rules, const GameState& state, const Drop& drop) {
    const int batch = skillPointBatch(rules);
    const Number later = drop.limit ? (*drop.limit / batch).ceil() - 1 : 0;
    const Number share = later > 0 ? std::min(Number(1), Number(wonOf(state, drop) / batch) / later) : 0;
    return state.distance >= rules.book.rule("adventure.skill_points.distance").count({drop.distance, share});
}

/// Returns how much more of this drop the hero can get here. The result is 0 or less if it cannot drop.
qint64 amountAvailable(const GameRules& rules, const GameState& state, const Drop& drop) {
    const Hero& hero = state.hero;
    const int cap = rules.enemies.statCap;
    const GearCap gear = rules.gearAt(state.distance);
    if (state.distance < drop.distance) {
        return 0;
    }
    switch (drop.kind) {
    case LootKind::Hearts:
        return cap - hero.hearts;
    case LootKind::Keys:
        return hero[Item::UltraKey] > 0 ? 0 : cap - hero.keys;
    case LootKind::Bombs:
        return cap - hero.bombs;
    case LootKind::Sword:
        return std::min(cap, *gear.sword) - hero.sword;
    case LootKind::Armor:
        return std::min(cap, *gear.armor + hero.cheatArmor) - hero.armor;
    case LootKind::Item:
        return nextItem(rules, state, false) ? 1 : 0;
    case LootKind::Cards:
        return rules.arcade.hasCardsLeft(arcade::ArcadeGame::Adventure, state.distance, state.won.cards) ? 1 : 0;
    default:
        break;
    }
    const Number left =
        std::min<Number>(drop.limit.value_or(arcade::Winnings::largestTotal), arcade::Winnings::largestTotal)
            .floor() -
        wonOf(state, drop);
    if (drop.kind == LootKind::SkillPoints && !skillPointsAreDue(rules, state, drop)) {
        return 0;
    }
    return left.toInteger().value();
}

Loot rollLoot(const GameRules& rules, const GameState& state, const Drop& drop, Random& random) {
    if (drop.kind == LootKind::Item) {
        return {drop.kind, 1, nextItem(rules, state, false)->item};
    }
    if (drop.kind == LootKind::Cards) {
        return {drop.kind,
                1,
                {},
                rules.arcade.drawCard(arcade::ArcadeGame::Adventure, state.distance, state.won.cards, random)};
    }
    qint64 amount = random.between(drop.least, drop.most);
    if (drop.kind == LootKind::Tokens) {
        amount = rules.arcade.tokensWon(amount * rules.book.rule("adventure.drops.token_factor")({state.distance}),
                                        state.skills);
    } else if (drop.kind == LootKind::SkillPoints) {
        amount = skillPointBatch(rules);
    }
    amount = std::min(amount, amountAvailable(rules, state, drop));
    if (isCountedPrize(drop.kind)) {
        return {drop.kind,
                0,
                {},
                arcade::Prize{arcade::ArcadeGame::Adventure, static_cast<arcade::Prize::Kind>(drop.kind), amount}};
    }
    return {drop.kind, static_cast<int>(amount)};
}

/// Returns whether the chest never had a gate or rock before it. One that did has an opened tile beside it.
bool wasUnblocked(const GameState& state, Spot chest) {
    const std::vector<Spot>& opened = state.memoryOf(state.place)->opened;
    return std::none_of(opened.begin(), opened.end(), [&](Spot spot) { return spot.distanceTo(chest) == 1; });
}

} // namespace

Number luckOf(const GameRules& rules, const GameState& state, Why why) {
    const Number luck = state.skills[arcade::Skill::Determination]
                            ? rules.book.rule("adventure.luck")({state.distance, state.stats.roomsCleared}, why)
                            : 1;
    return rules.arcade.uniqueFactor(luck, state.skills, why);
}

std::vector<qint64> dropWeights(const GameRules& rules, const GameState& state) {
    // Weights are whole numbers, so luck is counted in hundredths. The cap guards their sum against overflow.
    constexpr qint64 luckScale = 100;
    constexpr int mostLuck = 1'000'000'000;
    const qint64 lucky = std::min<Number>((luckOf(rules, state) * luckScale).round(), mostLuck).toInteger().value();
    std::vector<qint64> weights;
    weights.reserve(rules.drops.size());
    for (const Drop& drop : rules.drops) {
        weights.push_back(amountAvailable(rules, state, drop) > 0 ? drop.weight * (drop.lucky ? lucky : luckScale)
                                                                  : 0);
    }
    return weights;
}

std::optional<Loot> chestLoot(const GameRules& rules, const GameState& state, Spot chest) {
    if (state.drawn) {
        return std::nullopt;
    }
    // An unblocked chest at distance 1 always holds the second sword, so that a new game can get going. Under the
    // second generator all chests there may be blocked, so any of them holds it.
    if (state.distance == 1 && state.hero.sword < rules.gearAt(1).sword &&
        (state.world.generator != Generator::First || wasUnblocked(state, chest))) {
        return Loot{LootKind::Sword, 1};
    }
    const std::vector<qint64> weights = dropWeights(rules, state);
    if (std::all_of(weights.begin(), weights.end(), [](qint64 weight) { return weight == 0; })) {
        return std::nullopt;
    }
    // Each chest has its own random stream, keyed by its tile. The keys from Spot::count on are for enemies.
    Random random = roomRandom(state.world.seed, state.place).fork(static_cast<quint64>(chest.index));
    return rollLoot(rules, state, rules.drops[random.weighted(weights)], random);
}

std::optional<Loot> enemyLoot(const GameRules& rules, const GameState& state, EnemyKind kind) {
    if (kind == EnemyKind::Elite && !state.drawn) {
        const int bombs = rules.book.rule("adventure.drops.elite_bombs").count();
        return bombs > 0 ? std::optional(Loot{LootKind::Bombs, bombs}) : std::nullopt;
    }
    if (state.drawn || state.hero[Item::UltraKey] > 0) {
        return std::nullopt;
    }
    Random random =
        roomRandom(state.world.seed, state.place).fork(Spot::count + static_cast<quint64>(state.stats.kills));
    if (random.percent(rules.ultraKeyChance) && nextItem(rules, state, true)) {
        return Loot{LootKind::Item, 1, Item::UltraKey};
    }
    const int keyChance = state.world.generator == Generator::First ? rules.enemyKeyChance : rules.keyChance;
    return random.percent(keyChance) ? std::optional(Loot{LootKind::Keys, 1}) : std::nullopt;
}

void collect(const GameRules& rules, GameState& state, const Loot& loot) {
    Hero& hero = state.hero;
    if (loot.prize) {
        state.won.add(*loot.prize);
        state.stats.tokens += loot.kind == LootKind::Tokens ? loot.prize->amount : 0;
    } else if (loot.kind == LootKind::Item) {
        ++hero[loot.item];
    } else {
        const std::array stats{&hero.hearts, &hero.keys, &hero.bombs, &hero.sword, &hero.armor};
        int& stat = *stats.at(static_cast<size_t>(loot.kind) - static_cast<size_t>(LootKind::Hearts));
        stat = std::max(stat, std::min(rules.enemies.statCap, stat + loot.amount));
    }
}

} // namespace tower::adventure
