#pragma once

#include <QLayout>

namespace tower {

/// A list of items whose height follows from their width.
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
    /// Returns the height.
    virtual int arrange(const QRect& area, bool move) const = 0;

private:
    QList<QLayoutItem*> m_items;
};

/// Lays items out in a row, and starts another when the width runs out.
class FlowLayout final : public ListLayout {
public:
    FlowLayout(int across, int down) : m_across(across), m_down(down) {}

    QSize minimumSize() const override;

private:
    int arrange(const QRect& area, bool move) const override;

    int m_across;
    int m_down;
};

} // namespace tower
