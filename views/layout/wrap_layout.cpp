#include "views/layout/wrap_layout.h"

namespace tower {

void WrapLayout::setShares(const QList<int>& shares) {
    m_shares = shares;
    releaseHeights();
}

void WrapLayout::releaseHeights() {
    m_rowHeights.clear();
    invalidate();
}

QList<int> WrapLayout::rowLengths(int width) const {
    const int mostPerRow = std::max(1, (width + m_gap) / (m_leastWidth + m_gap));
    const bool isTight = count() > mostPerRow || (count() == 2 && mostPerRow == 2);
    QList<int> lengths = m_kind == Kind::Answers && isTight ? QList{1} : QList<int>();
    int remaining = count() - static_cast<int>(lengths.size());
    for (int rows = (remaining + mostPerRow - 1) / mostPerRow; rows > 0; --rows) {
        const int length = (remaining + rows - 1) / rows;
        lengths += length;
        remaining -= length;
    }
    return lengths;
}

int WrapLayout::arrange(const QRect& area, bool move) const {
    int top = 0;
    int first = 0;
    for (const int length : rowLengths(area.width())) {
        int shares = 0;
        for (int index = first; index < first + length; ++index) {
            shares += m_shares.value(index, 1);
        }
        // Each card gets four fifths of the least width, and the rest of the row is divided by the shares.
        const int base = std::min(m_leastWidth * 4 / 5, area.width());
        const int spare = area.width() + m_gap - length * (base + m_gap);
        QList<int> edges{0};
        int height = m_rowHeights.value({area.width(), first});
        for (int index = first, sharesSoFar = 0; index < first + length; ++index) {
            sharesSoFar += m_shares.value(index, 1);
            const int nextEdge = (index - first + 1) * (base + m_gap) + spare * sharesSoFar / shares;
            const int width = nextEdge - edges.last() - m_gap;
            edges += nextEdge;
            const QLayoutItem* item = itemAt(index);
            height = std::max(height,
                              item->hasHeightForWidth() ? item->heightForWidth(width) : item->sizeHint().height());
        }
        if (m_kind == Kind::Answers) {
            m_rowHeights.insert({area.width(), first}, height);
        }
        for (int column = 0; move && column < length; ++column) {
            itemAt(first + column)
                ->setGeometry({area.left() + edges[column], area.top() + top,
                               edges[column + 1] - edges[column] - m_gap, height});
        }
        top += height + m_gap;
        first += length;
    }
    return std::max(0, top - m_gap);
}

} // namespace tower
