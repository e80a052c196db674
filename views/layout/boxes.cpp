#include "views/layout/boxes.h"

#include "views/style/skin.h"

#include <QSplitter>

namespace tower {
namespace {

QBoxLayout* makeBox(QBoxLayout::Direction direction, QWidget* owner, int spacing, const QMargins& margins) {
    auto* layout = new QBoxLayout(direction, owner);
    layout->setSpacing(spacing);
    layout->setContentsMargins(margins);
    return layout;
}

} // namespace

QFrame* makePanel() {
    auto* panel = new QFrame;
    setSkin(*panel, Skin::Panel);
    return panel;
}

QBoxLayout* makeColumn(QWidget* owner, int spacing, const QMargins& margins) {
    return makeBox(QBoxLayout::TopToBottom, owner, spacing, margins);
}

QBoxLayout* makeRow(QWidget* owner, int spacing, const QMargins& margins) {
    return makeBox(QBoxLayout::LeftToRight, owner, spacing, margins);
}

QSplitter* makeSplitter(Qt::Orientation orientation, QWidget* first, QWidget* second, const QList<int>& shares,
                        int handleWidth) {
    auto* splitter = new QSplitter(orientation);
    splitter->setChildrenCollapsible(false);
    splitter->setHandleWidth(handleWidth);
    splitter->addWidget(first);
    splitter->addWidget(second);
    splitter->setSizes(shares);
    return splitter;
}

} // namespace tower
