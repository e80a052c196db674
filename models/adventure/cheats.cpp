#include "models/adventure/cheats.h"

#include "models/common/require_range.h"
#include "models/common/text.h"

#include <algorithm>

namespace tower::adventure {
namespace {

const Rule& cheatRule(const Rulebook& book, Cheat cheat, const QString& part) {
    return book.rule("adventure.cheat." + cheatIds().at(static_cast<int>(cheat)) + u'.' + part);
}

} // namespace

QStringList cheatIds() {
    return {"hearts", "armor", "key", "bombs"};
}

QString cheatName(Cheat cheat) {
    const QStringList names{CheatsText::tr("Hearts"), CheatsText::tr("Armor"), CheatsText::tr("Key"),
                            CheatsText::tr("Bombs")};
    return names.at(static_cast<int>(cheat));
}

CheatPrices::CheatPrices(const Rulebook& book, Cheat cheat)
    : m_cheat(cheat), m_priceRule(&cheatRule(book, cheat, "cost")), m_limitRule(&cheatRule(book, cheat, "limit")),
      m_limit(m_limitRule->count()), m_gain(cheatRule(book, cheat, "gain").count()), m_totals{0} {
    const PriceCurve curve(*m_priceRule);
    for (int level = 0; level < m_limit; ++level) {
        m_prices.push_back(curve.price(level));
        m_totals.push_back(curve.total(level + 1));
    }
}

void CheatPrices::requireLevel(int level) const {
    requireRange(CheatsText::tr("The level of the %1 cheat").arg(cheatName(m_cheat)), level, 0, m_limit);
}

Number CheatPrices::price(int owned, Why why) const {
    return why ? (*m_priceRule)({owned}, why) : m_prices.at(static_cast<size_t>(owned));
}

Number CheatPrices::cost(int owned, int wanted, Why why) const {
    if (why) {
        why->push_back(m_priceRule->book->rule("adventure.cheat.exact_price").cite());
        return PriceCurve(*m_priceRule).cost(owned, wanted, why);
    }
    return m_totals.at(static_cast<size_t>(wanted)) - m_totals.at(static_cast<size_t>(owned));
}

int CheatPrices::affordableLevel(int owned, const Number& tokens, Why why) const {
    const auto beyond = std::upper_bound(m_totals.begin(), m_totals.end(), cost(0, owned) + tokens);
    const auto level = static_cast<int>(beyond - m_totals.begin()) - 1;
    if (why) {
        const bool atLimit = level == m_limit;
        if (atLimit) {
            (*m_limitRule)({}, why);
        }
        cost(owned, atLimit ? level : level + 1, why);
        why->push_back(described(
            CheatsText::tr("What your tokens buy"),
            atLimit ? CheatsText::tr("They reach level %1, which is the limit.").arg(level)
                    : CheatsText::tr("They reach level %1. One more would cost more than you have:").arg(level)));
    }
    return level;
}

CheatRules::CheatRules(const Rulebook& book) : lootTable(book.rule("adventure.cheat.loot_table.cost")) {
    for (const Cheat cheat : allCheats) {
        prices.emplace_back(book, cheat);
    }
}

} // namespace tower::adventure
