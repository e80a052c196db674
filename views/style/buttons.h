// Buttons and tab bars, made here so that they look alike in every pane.
#pragma once

#include <QPushButton>
#include <QTabBar>
#include <QToolButton>

namespace tower {

QToolButton* makeToolButton(const QString& icon, const QString& text);
QToolButton* makeMenuButton(const QString& icon, const QString& text);
QPushButton* makePrimaryButton(const QString& text);
/// A low button beside a text, which does what the text advises.
QPushButton* makeActionButton(const QString& text);
/// Stays down while it is on. Like the tool buttons, a click leaves the focus where it is.
QPushButton* makeSwitch(const QString& text);
QTabBar* makeTabs(const QString& accessibleName);
/// One choice out of a few, side by side.
QTabBar* makeSegments(const QString& accessibleName, const QStringList& choices);

} // namespace tower
