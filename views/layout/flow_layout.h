#pragma once

#include <QLayout>

namespace tower {

/// The base of the layouts that wrap a list of items into rows, so that their height depends on their width.
class ListLayout : public QLayout {
public:
    ListLayout() { setContentsMargins({}); }
    ~ListLayout() override { qDeleteAll(m_items); }

    void addItem(QLayoutItem* item) override { m_items += item; }
    int count() const override { return static_cast<int>(m_items.size()); }
    QLayoutItem* itemAt(int index) const override { return m_items.value(index); }
    QLayoutItem* takeAt(int index) override { return itemAt(index) ? m_items.takeAt(index) : nullptr; }
    Qt::Orientations expandingDirections() const override { return {}; }
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override { return arrange({0, 0, width, 0}, false); }
    QSize sizeHint() const override { return minimumSize(); }
    void setGeometry(const QRect& area) override;

protected:
    const QList<QLayoutItem*>& items() const { return m_items; }
    /// Returns the height that the items need at the width of the area. It places them only if `move` is set.
    virtual int arrange(const QRect& area, bool move) const = 0;

private:
    QList<QLayoutItem*> m_items;
};

/// Lays items out in a row, and starts another when the width runs out.
class FlowLayout final : public ListLayout {
public:
    FlowLayout(int horizontalGap, int verticalGap) : m_horizontalGap(horizontalGap), m_verticalGap(verticalGap) {}

    QSize minimumSize() const override;

private:
    int arrange(const QRect& area, bool move) const override;

    int m_horizontalGap;
    int m_verticalGap;
};

} // namespace tower
