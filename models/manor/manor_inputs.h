#pragma once

#include "models/formula/number.h"

#include <QMap>
#include <QString>

#include <vector>

namespace tower::manor {

inline constexpr qint64 mostGold = 1'000'000'000'000;
inline constexpr qint64 mostRanks = 10'000;
inline constexpr size_t mostUpgrades = 500;

/// What a player has told us of one upgrade. Whatever is empty is taken from the rules, or else unknown.
struct UpgradeEntry {
    QString name;
    qint64 owned = 0;
    qint64 basket = 0;
    /// This says whether Manor::mostRanks() may buy the upgrade.
    bool chosen = false;
    /// This is the price without labor when `priceRank` ranks are owned. With the step it gives every other price.
    std::optional<qint64> price = {};
    qint64 priceRank = 0;
    std::optional<qint64> step = {};
    std::optional<qint64> cap = {};
    /// Each rank of the Soul Shop `item` raises the cap by this much.
    std::optional<qint64> increment = {};
    QString item = {};
    QString effect = {};

    std::optional<qint64> priceAt(qint64 rank) const;
    bool operator==(const UpgradeEntry&) const = default;
};

/// The initial values are an example for a first start.
struct ManorInputs {
    /// This is the level as typed. The sum of the ranks counts instead if that is higher.
    qint64 level = 120;
    Number gold = 50'000;
    bool overload = false;
    QMap<QString, qint64> soulRanks = {};
    std::vector<UpgradeEntry> upgrades = {};

    qint64 ranksOwned() const;
    qint64 actualLevel() const { return std::max(level, ranksOwned()); }
    /// Adds the entry if there is none of that name, in any letter case.
    UpgradeEntry& entry(const QString& name);
    bool operator==(const ManorInputs&) const = default;

    template <typename Fields, typename AnyInputs>
    static void visit(Fields& fields, AnyInputs& inputs) {
        fields.count("manor.level", inputs.level, 0, mostGold);
        fields.amount("manor.gold", inputs.gold);
        fields.flag("manor.overload", inputs.overload);
        fields.counts("manor.soul_ranks", inputs.soulRanks, mostRanks);
        fields.list("manor.upgrades", inputs.upgrades, [](auto& each, auto& entry) {
            each.text("name", entry.name);
            each.count("owned", entry.owned, 0, mostRanks);
            each.count("basket", entry.basket, 0, mostRanks);
            each.flag("chosen", entry.chosen);
            each.count("price", entry.price, 0, mostGold);
            each.count("price_rank", entry.priceRank, 0, mostRanks);
            each.count("step", entry.step, 0, mostGold);
            each.count("cap", entry.cap, 0, mostRanks);
            each.count("increment", entry.increment, 0, mostRanks);
            each.text("item", entry.item);
            each.text("effect", entry.effect);
        });
    }
};

} // namespace tower::manor
