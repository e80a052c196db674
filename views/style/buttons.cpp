#include "views/style/buttons.h"

#include "views/style/skin.h"
#include "views/style/theme.h"

#include <QMenu>

namespace tower {
namespace {

QPushButton* makeStressedButton(const QString& text, Skin skin) {
    auto* button = new QPushButton(text);
    button->setFont(scaledFont(1, QFont::Medium));
    setSkin(*button, skin);
    return button;
}

} // namespace

QToolButton* makeToolButton(const QString& icon, const QString& text) {
    auto* button = new QToolButton;
    button->setIcon(themedIcon(icon));
    button->setText(text);
    button->setAccessibleName(text);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    return button;
}

QToolButton* makeMenuButton(const QString& icon, const QString& text) {
    QToolButton* button = makeToolButton(icon, text);
    button->setMenu(new QMenu(button));
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

QPushButton* makePrimaryButton(const QString& text) {
    return makeStressedButton(text, Skin::Primary);
}

QPushButton* makeActionButton(const QString& text) {
    return makeStressedButton(text, Skin::Action);
}

QPushButton* makeSwitch(const QString& text) {
    auto* button = new QPushButton(text);
    button->setCheckable(true);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QTabBar* makeTabs(const QString& accessibleName) {
    auto* tabs = new QTabBar;
    tabs->setAccessibleName(accessibleName);
    tabs->setDrawBase(false);
    tabs->setExpanding(false);
    tabs->setUsesScrollButtons(false);
    tabs->setFocusPolicy(Qt::TabFocus);
    return tabs;
}

QTabBar* makeSegments(const QString& accessibleName, const QStringList& choices) {
    QTabBar* segments = makeTabs(accessibleName);
    setSkin(*segments, Skin::Segments);
    for (const QString& choice : choices) {
        segments->addTab(choice);
    }
    return segments;
}

} // namespace tower
