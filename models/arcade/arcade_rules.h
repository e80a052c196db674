#pragma once

#include "models/arcade/wallet.h"
#include "models/common/random.h"
#include "models/rulebook/rulebook.h"

namespace tower::arcade {

struct Card {
    QString id;
    ArcadeGame game = ArcadeGame::Wheel;
    /// An Adventure card drops from this distance on, if the rewards list gives one.
    std::optional<int> distance;
    const ListRow* row = nullptr;

    QString name() const { return row->label("name"); }
    QString category() const { return row->label("category"); }
};

/// What the minigames share: the cards, and the effects of skills.
class ArcadeRules {
public:
    explicit ArcadeRules(const Rulebook& book);

    const std::vector<Card>& cards() const { return m_cards; }
    int tierCount() const { return static_cast<int>(m_tiers.rows.size()); }
    QString tierName(int tier) const;
    int tierPoints(int tier) const;

    /// Draws one of the game's cards, in its lowest missing tier. Cards not owned in any tier are likelier. Returns
    /// nothing if no card is left.
    std::optional<Prize> drawCard(ArcadeGame game, int distance, const CardSet& owned, Random& random) const;
    bool hasCardsLeft(ArcadeGame game, int distance, const CardSet& owned) const;

    /// Returns the factor on the weight of unique rewards, from a game's own luck and the skills.
    Number uniqueFactor(const Number& luck, const Skills& skills, Why why = nullptr) const;
    /// Applies High Stakes, and rounds to a whole number.
    qint64 tokensWon(const Number& base, const Skills& skills) const;

    QString describe(const Prize& prize) const;

private:
    int lowestMissingTier(const Card& card, const CardSet& owned) const;
    std::vector<qint64> cardWeights(ArcadeGame game, int distance, const CardSet& owned) const;

    const Rulebook& m_book;
    const Rule& m_tiers;
    int m_unseenFactor;
    std::vector<Card> m_cards;
};

using ArcadeRulesPtr = std::shared_ptr<const ArcadeRules>;

/// Returns the index in `names` of a row's field. If it is none of them, the error names the rule.
int choiceIn(const Rule& rule, const ListRow& row, const QString& column, const QStringList& names);

} // namespace tower::arcade
