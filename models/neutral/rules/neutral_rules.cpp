#include "models/neutral/rules/neutral_rules.h"

#include "models/common/require_range.h"
#include "models/common/text.h"

#include <algorithm>

namespace tower::neutral {
namespace {

const Rule& tierRule(const Rulebook& book, int tier, const QString& part) {
    return book.rule("neutral." + tierIds().at(tier) + u'.' + part);
}

qint64 highestOf(const Levels& levels) {
    return *std::max_element(levels.values.begin(), levels.values.end());
}

/// Adds one figure from each tier.
template <typename FigureOf>
Number sumOverTiers(const QString& title, FigureOf figureOf, Why why) {
    Number sum;
    std::vector<Binding> terms;
    std::vector<Derivation> parts;
    for (int tier = 0; tier < tierCount; ++tier) {
        const Number figure = figureOf(tier, nullptr);
        sum += figure;
        if (why) {
            terms.push_back({tierIds().at(tier), figure});
            parts.push_back(conclusionOf(recorded([&](Why inner) { figureOf(tier, inner); })).value());
            parts.back().title = tierName(tier) + ": " + parts.back().title;
        }
    }
    if (why) {
        why->push_back(worked(title, tierIds().join(" + "), terms, std::move(parts)));
        why->back().remark = NeutralText::tr("The six tiers are worked out one by one, and added up.");
    }
    return sum;
}

} // namespace

QStringList tierIds() {
    static const QStringList ids{"essencer", "combiner", "dragger", "forcer", "purer", "condenser"};
    return ids;
}

QString tierName(int tier) {
    static constexpr std::array names{
        QT_TRANSLATE_NOOP("Text", "Essencer"), QT_TRANSLATE_NOOP("Text", "Combiner"),
        QT_TRANSLATE_NOOP("Text", "Dragger"),  QT_TRANSLATE_NOOP("Text", "Forcer"),
        QT_TRANSLATE_NOOP("Text", "Purer"),    QT_TRANSLATE_NOOP("Text", "Condenser")};
    return NeutralText::tr(names.at(static_cast<size_t>(tier)));
}

NeutralRules::NeutralRules(const Rulebook& rules)
    : book(rules), multiplier(rules.rule("neutral.multiplier")),
      rateBeforePrestige(rules.rule("neutral.tier_rate")), productionBonus(rules.rule("neutral.production_bonus")),
      capRule(rules.rule("neutral.cap")), prestigeFee(rules.rule("neutral.prestige.fee")),
      mostPoints(rules.rule("neutral.prestige.most_points").count()),
      lastPrestige(std::min(mostPoints, rules.rule("neutral.prestige.usual_limit").count())),
      resetSeconds(rules.rule("neutral.reset.seconds")()), steps(multiplier, highestOf(caps(mostPoints))) {
    for (int tier = 0; tier < tierCount; ++tier) {
        m_baseRates[tier] = &tierRule(rules, tier, "rate");
    }
}

void NeutralRules::requirePoints(int total) const {
    requireRange(NeutralText::tr("Prestige points, both kinds together,"), total, 0, mostPoints);
}

void NeutralRules::requireValid(const Levels& levels, Points points) const {
    requirePoints(std::min(points.production, points.maxLevel));
    requirePoints(points.total());
    for (int tier = 0; tier < tierCount; ++tier) {
        const qint64 most = cap(tier, points.maxLevel);
        if (levels[tier] > most) {
            throw InputError(
                Cause::OutOfRange,
                NeutralText::tr("%1 level %2 is above its cap, which is %3 with %n point(s) in Max level.", nullptr,
                                points.maxLevel)
                    .arg(tierName(tier))
                    .arg(levels[tier])
                    .arg(most));
        }
        requireRange(tierName(tier), levels[tier], 0, most);
    }
}

qint64 NeutralRules::cap(int tier, int maxLevel, Why why) const {
    return capRule.whole({tier + 1, maxLevel}, why);
}

Levels NeutralRules::caps(int maxLevel) const {
    Levels levels;
    for (int tier = 0; tier < tierCount; ++tier) {
        levels[tier] = cap(tier, maxLevel);
    }
    return levels;
}

Number NeutralRules::baseRate(int tier, Why why) const {
    return (*m_baseRates[tier])({}, why);
}

Number NeutralRules::tierRate(int tier, qint64 level, int production, Why why) const {
    const Number rate = rateBeforePrestige({baseRate(tier, why), level}, why);
    const Number bonus = productionBonus({production});
    if (why && bonus != 1) {
        productionBonus({production}, why);
        why->push_back(
            worked(NeutralText::tr("Growth a second"), "rate * bonus", {{"rate", rate}, {"bonus", bonus}}));
        why->back().remark =
            NeutralText::tr("The tier's own growth is multiplied by the bonus from your Production points.");
    }
    return rate * bonus;
}

Number NeutralRules::totalRate(const Levels& levels, int production, Why why) const {
    return sumOverTiers(
        NeutralText::tr("Total growth a second"),
        [&](int tier, Why inner) { return tierRate(tier, levels[tier], production, inner); }, why);
}

TierPrices::TierPrices(const Rulebook& book, int prestige) {
    for (int tier = 0; tier < tierCount; ++tier) {
        m_curves.emplace_back(tierRule(book, tier, "cost"), std::vector<Number>{prestige});
    }
}

Number TierPrices::cost(const Levels& owned, const Levels& wanted, Why why) const {
    return sumOverTiers(
        NeutralText::tr("Cost of all tiers"),
        [&](int tier, Why inner) { return (*this)[tier].cost(owned[tier], wanted[tier], inner); }, why);
}

} // namespace tower::neutral
