#include "models/arcade/arcade_rules.h"

#include "models/common/require_range.h"
#include "models/common/text.h"
#include "models/formula/notation.h"
#include "models/storage/fields.h"

#include <algorithm>

namespace tower::arcade {
namespace {

/// A row for the card itself wins over one for its category.
std::optional<int> dropDistance(const Rulebook& book, const ListRow& card) {
    for (const char* column : {"name", "category"}) {
        for (const ListRow& reward : book.rule("adventure.rewards").rows) {
            if (reward.labels["kind"] == u"cards" &&
                reward.labels["name"].compare(card.labels[column], Qt::CaseInsensitive) == 0) {
                return reward.count("distance");
            }
        }
    }
    return std::nullopt;
}

} // namespace

int choiceIn(const Rule& rule, const ListRow& row, const QString& column, const QStringList& names) {
    return within(ArcadeText::tr("rule %1").arg(rule.id) + ": " + column,
                  [&] { return readChoice(row.labels[column], names); });
}

ArcadeRules::ArcadeRules(const Rulebook& book)
    : m_book(book), m_tiers(book.rule("arcade.card_tiers")),
      m_unseenFactor(book.rule("arcade.cards.unseen_factor").count()) {
    constexpr int mostTiers = 12;
    requireRange(ArcadeText::tr("The number of rows in rule %1").arg(m_tiers.id), tierCount(), 1, mostTiers);
    const Rule& cards = book.rule("arcade.cards");
    for (const ListRow& row : cards.rows) {
        const auto game = static_cast<ArcadeGame>(choiceIn(cards, row, "game", arcadeGameIds()));
        m_cards.push_back(
            {row.labels["id"], game, game == ArcadeGame::Adventure ? dropDistance(book, row) : std::nullopt, &row});
    }
}

QString ArcadeRules::tierName(int tier) const {
    return m_tiers.rows.at(static_cast<size_t>(tier)).label("name");
}

int ArcadeRules::tierPoints(int tier) const {
    return m_tiers.rows.at(static_cast<size_t>(tier)).count("skill_points").value();
}

int ArcadeRules::lowestMissingTier(const Card& card, const CardSet& owned) const {
    int tier = 0;
    while (tier < tierCount() && owned.has(card.id, tier)) {
        ++tier;
    }
    return tier;
}

std::vector<qint64> ArcadeRules::cardWeights(ArcadeGame game, int distance, const CardSet& owned) const {
    std::vector<qint64> weights;
    weights.reserve(m_cards.size());
    for (const Card& card : m_cards) {
        const bool drops = card.game == game && card.distance.value_or(0) <= distance &&
                           lowestMissingTier(card, owned) < tierCount();
        if (drops) {
            weights.push_back(owned.tiers.contains(card.id) ? 1 : m_unseenFactor);
        } else {
            weights.push_back(0);
        }
    }
    return weights;
}

bool ArcadeRules::hasCardsLeft(ArcadeGame game, int distance, const CardSet& owned) const {
    const std::vector<qint64> weights = cardWeights(game, distance, owned);
    return std::any_of(weights.begin(), weights.end(), [](qint64 weight) { return weight > 0; });
}

std::optional<Prize> ArcadeRules::drawCard(ArcadeGame game, int distance, const CardSet& owned,
                                           Random& random) const {
    if (!hasCardsLeft(game, distance, owned)) {
        return std::nullopt;
    }
    const Card& card = m_cards[random.weighted(cardWeights(game, distance, owned))];
    return Prize{game, Prize::Kind::Card, 1, card.id, lowestMissingTier(card, owned)};
}

Number ArcadeRules::uniqueFactor(const Number& luck, const Skills& skills, Why why) const {
    const Number foretold =
        skills[Skill::Foretelling] ? m_book.rule("arcade.skill.foretelling")({luck}, why) : luck;
    return skills[Skill::GamblersLuck] ? foretold * m_book.rule("arcade.skill.gamblers_luck")({}, why) : foretold;
}

qint64 ArcadeRules::tokensWon(const Number& base, const Skills& skills) const {
    const Number tokens = skills[Skill::HighStakes] ? base * m_book.rule("arcade.skill.high_stakes")() : base;
    return std::min<Number>(tokens.round(), Winnings::largestTotal).toInteger().value();
}

QString ArcadeRules::describe(const Prize& prize) const {
    const QString amount = NumberFormat(Notation::Short, QLocale()).amount(prize.amount);
    // This count only chooses the plural form, so it is capped to fit an int.
    const int plural = static_cast<int>(std::min<qint64>(prize.amount, 1000));
    switch (prize.kind) {
    case Prize::Kind::Tokens:
        return ArcadeText::tr("%1 token(s)", nullptr, plural).arg(amount);
    case Prize::Kind::Resources:
        return ArcadeText::tr("%1 resource(s)", nullptr, plural).arg(amount);
    case Prize::Kind::Gems:
        return ArcadeText::tr("%1 gem(s)", nullptr, plural).arg(amount);
    case Prize::Kind::SkillPoints:
        return ArcadeText::tr("%1 skill point(s)", nullptr, plural).arg(amount);
    case Prize::Kind::Artifact:
        return ArcadeText::tr("the artifact");
    case Prize::Kind::Module:
        return ArcadeText::tr("the module %1").arg(ruleText(prize.id));
    case Prize::Kind::Card:
        break;
    }
    const auto card =
        std::find_if(m_cards.begin(), m_cards.end(), [&](const Card& each) { return each.id == prize.id; });
    return ArcadeText::tr("the card %1 (%2)")
        .arg(card == m_cards.end() ? prize.id : card->name(), tierName(prize.tier));
}

} // namespace tower::arcade
