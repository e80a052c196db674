#pragma once

#include "views/layout/flow_layout.h"

namespace tower {

/// Lays cards out in rows, and stretches them to fill each row. Cards that need several rows are divided evenly:
/// where four fit in a row, five make rows of three and two.
class WrapLayout final : public ListLayout {
public:
    enum class Kind {
        /// All the cards are treated alike.
        Equals,
        /// The first card gets a row to itself if they need several, or if only two fit in one. A row keeps its
        /// greatest height until releaseHeights(), so that nothing jumps while someone types.
        Answers,
    };

    WrapLayout(int leastWidth, int gap, Kind kind = Kind::Equals)
        : m_leastWidth(leastWidth), m_gap(gap), m_kind(kind) {}

    /// Sets each card's share of its row's spare width. The shares are equal at first.
    void setShares(const QList<int>& shares);
    /// Lets each row shrink to what its cards need now.
    void releaseHeights();
    QSize minimumSize() const override { return {m_leastWidth, 0}; }

private:
    int arrange(const QRect& area, bool move) const override;
    QList<int> rowLengths(int width) const;

    int m_leastWidth;
    int m_gap;
    Kind m_kind;
    QList<int> m_shares;
    /// The greatest height that each row has had, keyed by the layout's width and the row's first card.
    mutable QHash<std::pair<int, int>, int> m_rowHeights;
};

} // namespace tower
