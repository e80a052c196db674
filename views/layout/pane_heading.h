#pragma once

#include <QWidget>

class QGridLayout;
class QLabel;

namespace tower {

/// Shows a pane's title, subtitle, page tabs and tool button, on as few lines as the width allows.
class PaneHeading : public QWidget {
public:
    PaneHeading(const QString& title, const QString& subtitle, QWidget* tabs, QWidget* tool);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange(int lines);

    QLabel* m_title;
    QLabel* m_subtitle;
    QWidget* m_tabs;
    QWidget* m_tool;
    QGridLayout* m_grid;
    int m_lines = 0;
};

} // namespace tower
