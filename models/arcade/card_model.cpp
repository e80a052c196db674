#include "models/arcade/card_model.h"

#include "models/arcade/cards_report.h"
#include "models/common/text.h"

#include <algorithm>

namespace tower::arcade {

void CardModel::setCards(ArcadeRulesPtr rules, std::vector<const Card*> category, const CardSet& owned,
                         const CardSet& pinned) {
    const bool sameShape = category.size() == m_cards.size() && rules->tierCount() + 1 == columnCount();
    if (!sameShape) {
        beginResetModel();
    }
    m_rules = std::move(rules);
    m_cards = std::move(category);
    m_owned = owned;
    m_pinned = pinned;
    if (sameShape) {
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    } else {
        endResetModel();
    }
}

QString CardModel::categoryName() const {
    return m_cards.front()->category();
}

QString CardModel::pointsText() const {
    // No card is missing from an empty category, so that one earns every point.
    const int possible = skillPointsOf(*m_rules, {}, m_owned);
    return ArcadeText::tr("%1/%2").arg(skillPointsOf(*m_rules, m_cards, m_owned)).arg(possible);
}

int CardModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() || !m_rules ? 0 : static_cast<int>(m_cards.size()) + 1;
}

int CardModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() || !m_rules ? 0 : m_rules->tierCount() + 1;
}

std::vector<CardModel::CardTier> CardModel::coveredBy(const QModelIndex& index) const {
    std::vector<CardTier> covered;
    for (int card = 0; card < std::ssize(m_cards); ++card) {
        for (int tier = 0; tier < m_rules->tierCount(); ++tier) {
            const bool coversCard = index.row() == headingRow || index.row() == card + 1;
            const bool coversTier = index.column() == nameColumn || index.column() == tier + 1;
            if (coversCard && coversTier) {
                covered.push_back({rowOf(m_cards, card), tier});
            }
        }
    }
    return covered;
}

Qt::CheckState CardModel::checkState(const QModelIndex& index) const {
    const std::vector<CardTier> covered = coveredBy(index);
    const auto owned = std::ranges::count_if(
        covered, [this](const CardTier& each) { return m_owned.has(each.card->id, each.tier); });
    if (owned == 0) {
        return Qt::Unchecked;
    }
    return owned == std::ssize(covered) ? Qt::Checked : Qt::PartiallyChecked;
}

QString CardModel::shownText(const QModelIndex& index) const {
    if (index.column() != nameColumn) {
        return m_rules->tierName(index.column() - 1).left(1);
    }
    return index.row() == headingRow ? ArcadeText::tr("All") : rowOf(m_cards, index.row() - 1)->name();
}

QString CardModel::spokenName(const QModelIndex& index) const {
    const QString cards = index.row() == headingRow ? categoryName() : rowOf(m_cards, index.row() - 1)->name();
    const QString tiers =
        index.column() == nameColumn ? ArcadeText::tr("All") : m_rules->tierName(index.column() - 1);
    return cards + ", " + tiers;
}

QString CardModel::describe(const CardTier& cell) const {
    const QString sentence = m_owned.has(cell.card->id, cell.tier)
                                 ? ArcadeText::tr("%1, %2: owned. It drops in %3.")
                                 : ArcadeText::tr("%1, %2: missing. It drops in %3.");
    return sentence.arg(cell.card->name(), m_rules->tierName(cell.tier), whereCardDrops(*cell.card));
}

QVariant CardModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    if (role == Qt::DisplayRole) {
        return shownText(index);
    }
    if (role == Qt::AccessibleTextRole) {
        return spokenName(index);
    }
    if (role == Qt::CheckStateRole) {
        return static_cast<int>(checkState(index));
    }
    if (index.row() == headingRow || index.column() == nameColumn) {
        return {};
    }
    const CardTier cell{rowOf(m_cards, index.row() - 1), index.column() - 1};
    switch (role) {
    case Qt::AccessibleDescriptionRole:
        return describe(cell);
    case Qt::ToolTipRole:
        return QString("<span>" + describe(cell).toHtmlEscaped() + "</span>");
    case differsFromPinnedRole:
        return m_owned.has(cell.card->id, cell.tier) != m_pinned.has(cell.card->id, cell.tier);
    default:
        return {};
    }
}

Qt::ItemFlags CardModel::flags(const QModelIndex& index) const {
    return index.isValid() ? Qt::ItemIsEnabled | Qt::ItemIsUserCheckable : Qt::NoItemFlags;
}

bool CardModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (!index.isValid() || role != Qt::CheckStateRole || value.toInt() == checkState(index)) {
        return false;
    }
    CardSet wanted = m_owned;
    for (const CardTier& each : coveredBy(index)) {
        wanted.set(each.card->id, each.tier, value.toInt() == Qt::Checked);
    }
    emit edited(wanted);
    return true;
}

} // namespace tower::arcade
