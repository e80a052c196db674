#pragma once

#include "views/layout/flow_layout.h"

namespace tower {

/// Cards in rows that they fill. Where one row is too few, they are shared out evenly.
class WrapLayout final : public ListLayout {
public:
    /// With Answers the first card then has a row to itself, and no row ever gets lower at one width, so that
    /// nothing jumps while someone types.
    enum class Kind { Equals, Answers };

    WrapLayout(int leastWidth, int gap, Kind kind = Kind::Equals)
        : m_leastWidth(leastWidth), m_gap(gap), m_kind(kind) {}

    /// Of each card's width within its row. They are equal without.
    void setShares(const QList<int>& shares);
    QSize minimumSize() const override { return {m_leastWidth, 0}; }

private:
    int arrange(const QRect& area, bool move) const override;
    QList<int> rowLengths(int width) const;

    int m_leastWidth;
    int m_gap;
    Kind m_kind;
    QList<int> m_shares;
    /// By width and first card.
    mutable QHash<std::pair<int, int>, int> m_rowHeights;
};

} // namespace tower
