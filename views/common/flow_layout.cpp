#include "views/common/flow_layout.h"

namespace tower {

FlowLayout::FlowLayout(int across, int down) : m_across(across), m_down(down) {
    setContentsMargins({});
}

FlowLayout::~FlowLayout() {
    qDeleteAll(m_items);
}

QSize FlowLayout::minimumSize() const {
    QSize size(0, 0);
    for (const QLayoutItem* item : m_items) {
        size = size.expandedTo(item->minimumSize());
    }
    return size;
}

void FlowLayout::setGeometry(const QRect& area) {
    QLayout::setGeometry(area);
    arrange(area, true);
}

int FlowLayout::arrange(const QRect& area, bool move) const {
    int rowHeight = 0;
    for (const QLayoutItem* item : m_items) {
        rowHeight = std::max(rowHeight, item->sizeHint().height());
    }
    QPoint corner;
    for (QLayoutItem* item : m_items) {
        if (item->isEmpty()) {
            continue;
        }
        const QSize size = item->sizeHint();
        if (corner.x() > 0 && corner.x() + size.width() > area.width()) {
            corner = {0, corner.y() + rowHeight + m_down};
        }
        if (move) {
            item->setGeometry({area.topLeft() + corner + QPoint(0, rowHeight - size.height()), size});
        }
        corner.rx() += size.width() + m_across;
    }
    return corner.y() + rowHeight;
}

} // namespace tower
