#pragma once

#include <QWidget>

class QBoxLayout;

namespace tower {

/// Shows two widgets beside each other, or one above the other if the window is narrow.
class SideBySide : public QWidget {
public:
    struct Shape {
        /// The second widget takes this percentage of the width, but no more than `sideLines` heights of a text
        /// line.
        int sidePercent = 50;
        int sideLines = 1000;
        /// On top, the first widget is at least this high, or as high as it is wide if that is less.
        int stackedHeight = 440;
    };

    SideBySide(QWidget* first, QWidget* second, Shape shape);

protected:
    bool event(QEvent* event) override;

private:
    void arrange();

    QWidget* m_first;
    QWidget* m_second;
    Shape m_shape;
    QBoxLayout* m_box;
    int m_firstLeastHeight;
};

/// Returns a new widget that holds just this layout.
QWidget* widgetOf(QLayout* layout);

} // namespace tower
