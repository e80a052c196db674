#include "views/layout/side_by_side.h"

#include "views/layout/boxes.h"

#include <QEvent>

namespace tower {

SideBySide::SideBySide(QWidget* first, QWidget* second, Shape shape)
    : m_first(first), m_second(second), m_shape(shape), m_box(makeRow(this, 10)),
      m_firstLeastHeight(first->minimumHeight()) {
    for (QWidget* part : {first, second}) {
        QSizePolicy policy = part->sizePolicy();
        policy.setHorizontalPolicy(QSizePolicy::Ignored);
        part->setSizePolicy(policy);
        m_box->addWidget(part, part == second ? shape.sidePercent : 100 - shape.sidePercent);
    }
}

bool SideBySide::event(QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest) {
        arrange();
    }
    return QWidget::event(event);
}

void SideBySide::arrange() {
    const int line = fontMetrics().height();
    constexpr int leastWidthInLines = 32;
    const bool isStacked = width() < leastWidthInLines * line;
    m_box->setDirection(isStacked ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    // A column that is short of room takes it from wrapped text first, so each part asks for all that it needs.
    const auto neededBy = [this](const QWidget* part) {
        return std::max(part->heightForWidth(width()),
                        part->layout() ? part->layout()->totalMinimumHeightForWidth(width()) : 0);
    };
    m_first->setMinimumHeight(isStacked ? std::max(std::min(width(), m_shape.stackedHeight), neededBy(m_first))
                                        : m_firstLeastHeight);
    m_second->setMinimumHeight(isStacked ? std::max(0, neededBy(m_second)) : 0);
    m_second->setMaximumWidth(isStacked ? QWIDGETSIZE_MAX : m_shape.sideLines * line);
}

QWidget* widgetOf(QLayout* layout) {
    auto* widget = new QWidget;
    widget->setLayout(layout);
    return widget;
}

} // namespace tower
