// Buttons and tab bars, made here so that they look alike in every pane.
#pragma once

#include <QPushButton>
#include <QTabBar>
#include <QToolButton>

namespace tower {

QToolButton* makeToolButton(const QString& icon, const QString& text);
QToolButton* makeMenuButton(const QString& icon, const QString& text);
QPushButton* makePrimaryButton(const QString& text);
/// Makes a compact button that goes beside a piece of advice and carries it out.
QPushButton* makeActionButton(const QString& text);
/// Makes a toggle button. As with the tool buttons, a click on it leaves the focus where it is.
QPushButton* makeSwitch(const QString& text);
QTabBar* makeTabs(const QString& accessibleName);
/// Makes a segmented control, which shows a few choices side by side with one of them selected.
QTabBar* makeSegments(const QString& accessibleName, const QStringList& choices);

} // namespace tower
