#include "models/manor/manor.h"

#include "models/common/require_range.h"
#include "models/common/text.h"

#include <queue>

#include <algorithm>
#include <numeric>

namespace tower::manor {
namespace {

bool isNamed(const UpgradeEntry& entry, const QString& name) {
    return entry.name.compare(name, Qt::CaseInsensitive) == 0;
}

std::optional<qint64> ownOr(std::optional<qint64> own, std::optional<int> listed) {
    if (own || !listed) {
        return own;
    }
    return *listed;
}

} // namespace

std::optional<qint64> UpgradeEntry::priceAt(qint64 rank) const {
    if (!price || (!step && rank != priceRank)) {
        return std::nullopt;
    }
    return *price + step.value_or(0) * (rank - priceRank);
}

qint64 ManorInputs::ranksOwned() const {
    return std::accumulate(upgrades.begin(), upgrades.end(), qint64(0),
                           [](qint64 sum, const UpgradeEntry& each) { return sum + each.owned; });
}

UpgradeEntry& ManorInputs::entry(const QString& name) {
    const auto found =
        std::ranges::find_if(upgrades, [&](const UpgradeEntry& each) { return isNamed(each, name); });
    return found == upgrades.end() ? upgrades.emplace_back(UpgradeEntry{name}) : *found;
}

Manor::Manor(RulebookPtr book, ManorInputs inputs)
    : m_book(std::move(book)), m_inputs(std::move(inputs)), m_labor(m_book->rule("manor.labor")) {
    requireRange(ManorText::tr("The Manor's level"), level(), 0, highestLevel());
    requireRange(ManorText::tr("The number of upgrades"), std::ssize(m_inputs.upgrades), 0, mostUpgrades);
    for (const UpgradeEntry& entry : m_inputs.upgrades) {
        m_upgrades.push_back({entry});
    }
    for (const ListRow& row : m_book->rule("manor.upgrades").rows) {
        const auto own = std::ranges::find_if(
            m_upgrades, [&](const Upgrade& each) { return isNamed(each, row.labels["name"]); });
        Upgrade& upgrade = own == m_upgrades.end() ? m_upgrades.emplace_back() : *own;
        upgrade.listed = &row;
        upgrade.name = row.labels["name"];
        upgrade.cap = ownOr(upgrade.cap, row.count("cap"));
        upgrade.increment = ownOr(upgrade.increment, row.count("increment"));
        if (upgrade.item.isEmpty()) {
            upgrade.item = row.labels["item"];
        }
        if (upgrade.effect.isEmpty()) {
            upgrade.effect = row.label("effect");
        }
    }
    // Accents are set apart from their letters, so that they sort beside them on every system.
    std::ranges::stable_sort(m_upgrades, {}, [](const Upgrade& each) {
        return each.shownName().normalized(QString::NormalizationForm_D).toCaseFolded();
    });
}

qint64 Manor::highestLevel() const {
    return m_book->rule("manor.level.most").whole();
}

qint64 Manor::laborAt(qint64 level, Why why) const {
    return m_labor.rule().whole({level}, why);
}

Number Manor::laborFor(qint64 ranks, qint64 after, Why why) const {
    requireRange(ManorText::tr("The Manor's level after buying"), level() + after + ranks, 0, 2 * highestLevel());
    return m_labor.cost(level() + after, level() + after + ranks, why);
}

std::optional<qint64> Manor::shownPrice(const Upgrade& upgrade, qint64 purchases, Why why) const {
    const auto price = upgrade.priceAt(upgrade.owned + purchases);
    std::vector<Derivation> parts{m_book->rule("manor.price").cite()};
    const qint64 labor = laborAt(level() + purchases, why ? &parts : nullptr);
    if (why && price && upgrade.step) {
        why->push_back(worked(upgrade.shownName(), "base + step * owned + labor",
                              {{"base", *upgrade.priceAt(0)},
                               {"step", *upgrade.step},
                               {"owned", upgrade.owned + purchases},
                               {"labor", labor}},
                              parts));
        why->back().remark = ManorText::tr("Every rank costs its own price, and the Labor Cost on top.");
    } else if (why) {
        why->push_back(described(
            upgrade.shownName(),
            ManorText::tr("Type the price that the game shows now, and the one that it shows after you buy a rank. "
                          "Labor is taken out of both, which leaves the base price and the step."),
            parts));
    }
    return price ? std::optional(*price + labor) : std::nullopt;
}

qint64 Manor::soulLimit(bool overload) const {
    return m_book->rule(overload ? "manor.soul.overload_ranks" : "manor.soul.ranks").whole();
}

std::optional<qint64> Manor::capAt(const Upgrade& upgrade, qint64 itemRank, Why why) const {
    if (why && upgrade.listed) {
        why->push_back(m_book->rule("manor.upgrades").cite(*upgrade.listed, upgrade.shownName()));
    }
    if (!upgrade.cap || (itemRank > 0 && !upgrade.increment)) {
        return std::nullopt;
    }
    return m_book->rule("manor.cap").whole({*upgrade.cap, itemRank, upgrade.increment.value_or(0)}, why);
}

std::optional<qint64> Manor::capNow(const Upgrade& upgrade, Why why) const {
    // If the upgrade names no item, any item that has ranks might raise its cap, so the cap is unknown.
    const bool anyItem = std::ranges::any_of(m_inputs.soulRanks, [](qint64 rank) { return rank > 0; });
    if (upgrade.item.isEmpty() && anyItem && upgrade.increment != 0) {
        return std::nullopt;
    }
    return capAt(upgrade, m_inputs.soulRanks.value(upgrade.item), why);
}

Order Manor::orderOf(const std::vector<qint64>& ranks) const {
    Order order;
    for (size_t index = 0; index < ranks.size(); ++index) {
        const Upgrade& upgrade = m_upgrades[index];
        Order::Line& line = order.lines.emplace_back(Order::Line{ranks[index]});
        if (line.ranks == 0) {
            continue;
        }
        const auto first = upgrade.priceAt(upgrade.owned);
        const auto last = upgrade.priceAt(upgrade.owned + line.ranks - 1);
        line.price = first && last ? std::optional(Number(*first + *last) * line.ranks / 2) : std::nullopt;
        line.labor = laborFor(line.ranks, order.ranks);
        order.ranks += line.ranks;
        order.price += line.price.value_or(first.value_or(0));
        order.labor += line.labor;
        if (!line.price) {
            order.missing += (upgrade.price ? ManorText::tr("the step of %1") : ManorText::tr("the price of %1"))
                                 .arg(upgrade.shownName());
        }
    }
    return order;
}

Order Manor::basket() const {
    std::vector<qint64> ranks(m_upgrades.size());
    std::ranges::transform(m_upgrades, ranks.begin(), &Upgrade::basket);
    return orderOf(ranks);
}

Order Manor::mostRanks() const {
    // Labor depends only on how many ranks are bought, and no price falls. So buying the cheapest next rank each
    // time is best.
    std::vector<qint64> ranks(m_upgrades.size());
    std::priority_queue<std::pair<qint64, size_t>, std::vector<std::pair<qint64, size_t>>, std::greater<>> offers;
    QStringList missing;
    const auto offerNext = [&](size_t index) {
        const Upgrade& upgrade = m_upgrades[index];
        const qint64 rank = upgrade.owned + ranks[index];
        const auto cap = capNow(upgrade);
        if (rank >= cap.value_or(upgrade.cap.value_or(0))) {
            if (!cap) {
                missing += ManorText::tr("the cap of %1").arg(upgrade.shownName());
            }
        } else if (const auto price = upgrade.priceAt(rank)) {
            offers.emplace(*price, index);
        } else {
            missing += (upgrade.price ? ManorText::tr("the step of %1") : ManorText::tr("the price of %1"))
                           .arg(upgrade.shownName());
        }
    };
    for (size_t index = 0; index < ranks.size(); ++index) {
        if (m_upgrades[index].chosen) {
            offerNext(index);
        }
    }
    Number left = m_inputs.gold;
    for (qint64 reached = level(); !offers.empty() && reached < highestLevel(); ++reached) {
        const auto [price, index] = offers.top();
        offers.pop();
        left -= price + laborAt(reached);
        if (left < 0) {
            break;
        }
        ++ranks[index];
        offerNext(index);
    }
    Order order = orderOf(ranks);
    order.missing = missing;
    return order;
}

ManorInputs Manor::after(const Order& order) const {
    if (order.price + order.labor > m_inputs.gold ||
        !std::ranges::all_of(order.lines, [](const Order::Line& line) { return line.price.has_value(); })) {
        return m_inputs;
    }
    ManorInputs next = m_inputs;
    next.level = level() + order.ranks;
    next.gold -= order.price + order.labor;
    for (size_t index = 0; index < m_upgrades.size(); ++index) {
        if (const qint64 ranks = order.lines[index].ranks; ranks > 0) {
            UpgradeEntry& entry = next.entry(m_upgrades[index].name);
            entry.owned = std::min(manor::mostRanks, entry.owned + ranks);
            entry.basket = std::max<qint64>(0, entry.basket - ranks);
        }
    }
    return next;
}

} // namespace tower::manor
