#pragma once

#include "app/window/pane_list.h"

#include <QFrame>

class QListWidget;

namespace tower {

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
    QList<QWidget*> m_textLabels;
};

} // namespace tower
