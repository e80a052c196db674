#include "views/layout/tab_order.h"

#include <QLayout>
#include <QPushButton>
#include <QScrollArea>
#include <QSplitter>

namespace tower {
namespace {

void collectFocusable(QWidget* widget, QList<QWidget*>& found);

void collectFocusable(const QLayout* layout, QList<QWidget*>& found) {
    for (int index = 0; layout && index < layout->count(); ++index) {
        QLayoutItem* item = layout->itemAt(index);
        if (item->widget()) {
            collectFocusable(item->widget(), found);
        } else {
            collectFocusable(item->layout(), found);
        }
    }
}

void collectFocusable(QWidget* widget, QList<QWidget*>& found) {
    if ((widget->focusPolicy() & Qt::TabFocus) != 0) {
        found += widget;
        // An answer's card is a button with further buttons on it.
        if (qobject_cast<QAbstractButton*>(widget)) {
            std::ranges::copy(widget->findChildren<QPushButton*>(), std::back_inserter(found));
        }
    } else if (const auto* scroller = qobject_cast<QScrollArea*>(widget); scroller && scroller->widget()) {
        collectFocusable(scroller->widget(), found);
    } else if (const auto* splitter = qobject_cast<QSplitter*>(widget)) {
        for (int index = 0; index < splitter->count(); ++index) {
            collectFocusable(splitter->widget(index), found);
        }
    } else {
        collectFocusable(widget->layout(), found);
    }
}

} // namespace

void orderTabsByLayout(QWidget& root) {
    QList<QWidget*> found;
    collectFocusable(&root, found);
    for (qsizetype index = 1; index < found.size(); ++index) {
        QWidget::setTabOrder(found[index - 1], found[index]);
    }
}

} // namespace tower
