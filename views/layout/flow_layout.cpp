#include "views/layout/flow_layout.h"

#include <QWidget>

namespace tower {

void ListLayout::setGeometry(const QRect& area) {
    QLayout::setGeometry(area);
    arrange(area, true);
}

QSize FlowLayout::minimumSize() const {
    QSize size(0, 0);
    for (const QLayoutItem* item : items()) {
        size = size.expandedTo(item->minimumSize());
    }
    return size;
}

int FlowLayout::arrange(const QRect& area, bool move) const {
    QList<std::pair<QLayoutItem*, QRect>> row;
    int top = 0;
    int left = 0;
    int height = 0;
    // Items stand on the row's bottom edge, so that buttons line up with the fields under captions.
    const auto endRow = [&] {
        for (const auto& [item, place] : std::exchange(row, {})) {
            item->setGeometry(place.translated(area.topLeft() + QPoint(0, top + height - place.height())));
        }
    };
    for (QLayoutItem* item : items()) {
        if (item->isEmpty()) {
            continue;
        }
        const QSize size = item->sizeHint().boundedTo({area.width(), QWIDGETSIZE_MAX});
        if (left > 0 && left + size.width() > area.width()) {
            endRow();
            top += std::exchange(height, 0) + m_verticalGap;
            left = 0;
        }
        if (move) {
            row.emplace_back(item, QRect({left, 0}, size));
        }
        left += size.width() + m_horizontalGap;
        height = std::max(height, size.height());
    }
    endRow();
    return top + height;
}

} // namespace tower
