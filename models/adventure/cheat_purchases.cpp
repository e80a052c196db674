#include "models/adventure/cheat_purchases.h"

#include "models/common/text.h"
#include "models/common/tokens_words.h"

namespace tower::adventure {

CheatPurchases::CheatPurchases(const RulebookPtr& book, const Player& player, const PerCheat<int>& owned)
    : m_cheats(compiled<CheatRules>(book)), m_statCap(compiled<EnemyRules>(book)->statCap), m_player(player),
      m_owned(owned) {
    compiled<EnemyRules>(book)->requireValid(player);
    for (const Cheat cheat : allCheats) {
        (*m_cheats)[cheat].requireLevel(owned[cheat]);
    }
    for (const Cheat cheat : {Cheat::Hearts, Cheat::Armor}) {
        for (int levels = 0; levels <= mostLevels(cheat); ++levels) {
            m_costs[cheat].push_back(costOf(cheat, levels));
        }
    }
}

int CheatPurchases::mostLevels(Cheat cheat) const {
    return std::min((*m_cheats)[cheat].limit() - m_owned[cheat], static_cast<int>(levelsFor(cheat, m_statCap)));
}

int CheatPurchases::statAfter(Cheat cheat, int levels) const {
    return std::min(m_statCap, statOf(cheat) + levels * (*m_cheats)[cheat].gain());
}

qint64 CheatPurchases::levelsFor(Cheat cheat, qint64 stat) const {
    const int gain = (*m_cheats)[cheat].gain();
    return std::max<qint64>(0, stat - statOf(cheat) + gain - 1) / gain;
}

Number CheatPurchases::costOf(Cheat cheat, int levels, Why why) const {
    if (!why && levels < std::ssize(m_costs[cheat])) {
        return m_costs[cheat][static_cast<size_t>(levels)];
    }
    return (*m_cheats)[cheat].cost(m_owned[cheat], m_owned[cheat] + levels, why);
}

CheatPurchase CheatPurchases::of(int hearts, int armor, Why why) const {
    const Number forHearts = costOf(Cheat::Hearts, hearts, hearts > 0 ? why : nullptr);
    const Number forArmor = costOf(Cheat::Armor, armor, armor > 0 ? why : nullptr);
    if (why) {
        why->push_back(worked(CheatsText::tr("Cost of the plan"), "hearts + armor",
                              {{"hearts", forHearts}, {"armor", forArmor}}));
        why->back().remark =
            CheatsText::tr("The plan costs what its heart cheats and its armor cheats cost together.");
    }
    Player result = m_player;
    result.armor = statAfter(Cheat::Armor, armor);
    result.hearts = statAfter(Cheat::Hearts, hearts);
    return {hearts, armor, forHearts + forArmor, result};
}

CheatPurchase CheatPurchases::affordablePart(const CheatPurchase& whole, const CheatPurchase& least,
                                             const Number& tokens) const {
    int armor = least.armor;
    while (armor < whole.armor && of(least.hearts, armor + 1).cost <= tokens) {
        ++armor;
    }
    int hearts = least.hearts;
    while (hearts < whole.hearts && of(hearts + 1, armor).cost <= tokens) {
        ++hearts;
    }
    return of(hearts, armor);
}

QStringList CheatPurchases::contradictions() const {
    QStringList notes;
    if (m_player.hearts < std::min(m_statCap, 1 + bonusAfter(Cheat::Hearts, 0))) {
        notes += CheatsText::tr("You own %n heart cheat(s), yet Hearts is only %1. Does it include them?", nullptr,
                                m_owned[Cheat::Hearts])
                     .arg(m_player.hearts);
    }
    if (m_player.armor < std::min(m_statCap, bonusAfter(Cheat::Armor, 0))) {
        notes += CheatsText::tr("You own %n armor cheat(s), yet Armor is only %1. Does it include them?", nullptr,
                                m_owned[Cheat::Armor])
                     .arg(m_player.armor);
    }
    return notes;
}

QString cheatsWords(int hearts, int armor) {
    const QString heartWords = CheatsText::tr("%n heart cheat(s)", nullptr, hearts);
    const QString armorWords = CheatsText::tr("%n armor cheat(s)", nullptr, armor);
    if (hearts > 0 && armor > 0) {
        return CheatsText::tr("%1 and %2").arg(heartWords, armorWords);
    }
    return hearts > 0 ? heartWords : armorWords;
}

QString tokensWords(const Number& tokens, const NumberFormat& format) {
    return tower::tokensWords(format.price(tokens));
}

bool isUpgradeFor(const CheatPurchases& shop, const Unlock& unlock) {
    return unlock.sword > shop.player().sword || unlock.goldenHearts > shop.player().goldenHearts ||
           unlock.armor > shop.player().armor - shop.bonusAfter(Cheat::Armor, 0);
}

} // namespace tower::adventure
