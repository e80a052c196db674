#include "models/adventure/game/cheat_shop.h"

#include "models/adventure/game/narration.h"
#include "models/common/text.h"

#include <algorithm>

namespace tower::adventure {
namespace {

struct LootRow {
    QString name;
    int distance = 0;
    const Drop* drop = nullptr;
    std::optional<Number> limit;
    std::optional<qint64> won;
    Derivation source;
};

void addCardRows(std::vector<LootRow>& rows, const GameRules& rules, const Drop& drop,
                 const arcade::Winnings& won) {
    // For each distance and category, this counts all cards and the owned ones.
    std::map<std::pair<int, QString>, std::pair<int, qint64>> groups;
    for (const arcade::Card& card : rules.arcade.cards()) {
        if (card.game != arcade::ArcadeGame::Adventure) {
            continue;
        }
        for (int tier = 0; tier < rules.arcade.tierCount(); ++tier) {
            auto& [all, owned] = groups[{card.distance.value_or(0), card.category()}];
            ++all;
            owned += won.cards.has(card.id, tier) ? 1 : 0;
        }
    }
    for (const auto& [group, counts] : groups) {
        rows.push_back({AdventureText::tr("Cards: %1").arg(group.second), group.first, &drop, counts.first,
                        counts.second, rules.book.rule("adventure.rewards").cite()});
    }
}

std::vector<LootRow> lootRows(const GameRules& rules, const arcade::Winnings& won) {
    std::vector<LootRow> rows;
    for (const Drop& drop : rules.drops) {
        LootRow row{lootKindName(drop.kind),
                    std::max(drop.distance, 1),
                    &drop,
                    drop.limit,
                    {},
                    rules.book.rule(drop.distance > 0 ? "adventure.rewards" : "adventure.drops").cite()};
        if (drop.kind == LootKind::Cards) {
            addCardRows(rows, rules, drop, won);
        } else if (drop.kind == LootKind::Item) {
            for (const ItemDrop& item : rules.items) {
                rows.push_back({item.row->label("name"),
                                item.distance,
                                item.item == Item::UltraKey ? nullptr : &drop,
                                {},
                                {},
                                rules.book.rule("adventure.items").cite(*item.row, item.row->label("effect"))});
            }
        } else {
            if (drop.kind == LootKind::Sword || drop.kind == LootKind::Armor) {
                const auto first = std::find_if(rules.gear.begin(), rules.gear.end(), [&](const GearCap& cap) {
                    return (drop.kind == LootKind::Sword ? cap.sword : cap.armor) > 0;
                });
                row.distance = static_cast<int>(first - rules.gear.begin());
                row.source = rules.book.rule("adventure.gear_caps").cite();
            } else if (isCountedPrize(drop.kind)) {
                row.won = won.total(arcade::ArcadeGame::Adventure, static_cast<arcade::Prize::Kind>(drop.kind));
            }
            rows.push_back(row);
        }
    }
    std::stable_sort(rows.begin(), rows.end(),
                     [](const LootRow& left, const LootRow& right) { return left.distance < right.distance; });
    return rows;
}

} // namespace

std::vector<CheatOffer> cheatOffers(const RulebookPtr& book, const arcade::Wallet& wallet) {
    const CheatRulesPtr rules = compiled<CheatRules>(book);
    std::vector<CheatOffer> offers;
    for (const Cheat cheat : allCheats) {
        const CheatPrices& prices = (*rules)[cheat];
        const QString id = cheatIds().at(static_cast<int>(cheat));
        const auto owned = static_cast<int>(wallet.cheats.value(id));
        offers.push_back({id, AdventureText::tr("%1 +%2").arg(cheatName(cheat)).arg(prices.gain()), owned,
                          prices.limit(),
                          owned < prices.limit() ? std::optional(prices.price(owned)) : std::nullopt});
    }
    const auto owned = static_cast<int>(wallet.cheats.value(lootTableCheat));
    const int limit = book->rule("adventure.cheat.loot_table.limit").count();
    offers.push_back({lootTableCheat, AdventureText::tr("Loot Table"), owned, limit,
                      owned < limit ? std::optional(rules->lootTable()) : std::nullopt});
    return offers;
}

arcade::Wallet withCheatBought(const RulebookPtr& book, arcade::Wallet wallet, const QString& id) {
    const std::vector<CheatOffer> offers = cheatOffers(book, wallet);
    const auto offer =
        std::find_if(offers.begin(), offers.end(), [&](const CheatOffer& each) { return each.id == id; });
    if (offer == offers.end() || !offer->price) {
        throw InputError(Cause::OutOfRange, AdventureText::tr("No more of this cheat can be bought."));
    }
    if (*offer->price > wallet.tokens) {
        throw InputError(Cause::OutOfRange, AdventureText::tr("You do not have enough tokens."));
    }
    wallet.tokens -= *offer->price;
    ++wallet.cheats[id];
    return wallet;
}

Table lootTable(const RulebookPtr& book, const arcade::Winnings& won) {
    const GameRulesPtr rules = compiled<GameRules>(book);
    const auto rows = std::make_shared<const std::vector<LootRow>>(lootRows(*rules, won));
    Table table{"loot-table", AdventureText::tr("Loot table"), static_cast<int>(rows->size())};
    const auto add = [&](const QString& key, const QString& title, bool isAssumed, Cell (*cellOf)(const LootRow&)) {
        table.add(key, title, [=](int row, Why why) {
            if (why) {
                why->push_back(isAssumed ? rules->book.rule("adventure.drops").cite() : rowOf(*rows, row).source);
            }
            return cellOf(rowOf(*rows, row));
        });
    };
    add("name", AdventureText::tr("Reward"), false, [](const LootRow& row) -> Cell { return Label{row.name}; });
    add("distance", AdventureText::tr("From distance"), false,
        [](const LootRow& row) -> Cell { return qint64(row.distance); });
    add("limit", AdventureText::tr("Limit"), false, [](const LootRow& row) { return cellOr(row.limit); });
    add("won", AdventureText::tr("Won in all"), false, [](const LootRow& row) { return cellOr(row.won); });
    add("weight", AdventureText::tr("Our weight"), true, [](const LootRow& row) {
        return row.drop ? Cell(qint64(row.drop->weight)) : Cell(Missing{AdventureText::tr("from enemies")});
    });
    table.notes +=
        AdventureText::tr("The weights are our own, since the real chances are not in our sources. A higher "
                          "weight drops more often. Cards share one weight, as do items.");
    return table;
}

} // namespace tower::adventure
