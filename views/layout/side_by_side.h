#pragma once

#include <QWidget>

class QBoxLayout;

namespace tower {

/// Two parts beside each other, or in a narrow window one over the other.
class SideBySide : public QWidget {
public:
    struct Shape {
        /// The most of the width that the second part takes, in percent and in heights of a line.
        int sidePercent = 50;
        int sideLines = 1000;
        /// The least height of the first part when it is on top. It is never more than its width.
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

/// A widget that holds just this layout.
QWidget* widgetOf(QLayout* layout);

} // namespace tower
