#pragma once

#include "app/window/pane_list.h"

#include <QFrame>

class QListWidget;
class QToolButton;

namespace tower {

/// Lists the panes by group. The extras are in a menu under the list, which shows one only while it is open.
class Sidebar : public QFrame {
    Q_OBJECT

public:
    Sidebar(const std::vector<PaneEntry>& panes, const QString& footnote);
    void select(int index);
    /// A folded sidebar shows only icons, whose tooltips have the names.
    void setFolded(bool folded);

signals:
    void selected(int index);

private:
    QListWidget* m_list;
    QToolButton* m_extras;
    QList<QWidget*> m_textLabels;
};

} // namespace tower
