#pragma once

#include "models/arcade/arcade_rules.h"

#include <QModelIndex>
#include <QWidget>

class QGridLayout;

namespace tower::arcade {

class CardTable;

/// Shows the whole card collection as one panel for each category, each holding a CardTable.
///
/// The tables act as one control. Together they are a single tab stop, the Up and Down keys pass from one to the
/// next, and a drag may cross them all.
class CardGrid : public QWidget {
    Q_OBJECT

public:
    CardGrid();

    /// Boxes that differ from the pinned collection get a dashed ring.
    void setCards(const ArcadeRulesPtr& rules, const CardSet& owned, const CardSet& pinned);

signals:
    /// The user wants this collection. `continuesDrag` is true for each change of a drag after its first.
    void edited(const tower::arcade::CardSet& owned, bool continuesDrag);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    class Panel;

    struct Hit {
        CardTable* table;
        QModelIndex cell;
    };

    /// A drag gives one state to the cells that it passes, but only to those of the kind that it began on: boxes,
    /// names, headings or corners.
    struct Drag {
        Qt::CheckState state;
        bool onHeadings;
        bool onNames;
        QPointF lastPosition;
    };

    void rebuildPanels(int count);
    void arrangePanels();
    void focusTable(CardTable* table);
    void passCursor(int from, int step);
    std::optional<Hit> cellAt(QPointF position) const;

    QGridLayout* m_layout;
    std::vector<Panel*> m_panels;
    /// Of all the tables, only this one takes the focus from the Tab key.
    CardTable* m_tabStop = nullptr;
    int m_panelColumns = 0;
    int m_mostCards = 1;
    std::optional<Drag> m_drag;
    bool m_continuesDrag = false;
};

} // namespace tower::arcade
