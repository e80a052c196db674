#pragma once

#include "models/arcade/arcade_rules.h"

#include <QAbstractTableModel>

namespace tower::arcade {

/// Presents one category of cards as a table of check boxes, with a row for each card and a column for each tier.
///
/// Row 0 holds the tiers' headings and column 0 the cards' names. They are check boxes too, for their whole column
/// or row, and the corner stands for the whole category. With one of two cards owned as Common:
///
///     All (partly)    C (partly)    U (no)
///     Ant (partly)    yes           no
///     Bee (no)        no            no
///
/// The model never changes the collection. setData only emits `edited`, and the owner answers with setCards.
class CardModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// This role is true for a card's tier that is owned now and not in the pinned collection, or the reverse.
    static constexpr int differsFromPinnedRole = Qt::UserRole;
    static constexpr int headingRow = 0;
    static constexpr int nameColumn = 0;

    using QAbstractTableModel::QAbstractTableModel;

    /// The category's cards must belong to the rules, and there must be at least one.
    void setCards(ArcadeRulesPtr rules, std::vector<const Card*> category, const CardSet& owned,
                  const CardSet& pinned);
    QString categoryName() const;
    /// Returns the category's skill points, earned and possible, such as "13/32".
    QString pointsText() const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    /// The set is the whole collection as the user wants it, including the other categories.
    void edited(const tower::arcade::CardSet& owned);

private:
    struct CardTier {
        const Card* card;
        int tier;
    };

    /// Returns what a cell stands for: one tier of one card, or all those in its row, column or category.
    std::vector<CardTier> coveredBy(const QModelIndex& index) const;
    Qt::CheckState checkState(const QModelIndex& index) const;
    QString shownText(const QModelIndex& index) const;
    QString spokenName(const QModelIndex& index) const;
    QString describe(const CardTier& cell) const;

    ArcadeRulesPtr m_rules;
    std::vector<const Card*> m_cards;
    CardSet m_owned;
    CardSet m_pinned;
};

} // namespace tower::arcade
