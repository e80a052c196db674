// Small builders, so that every pane's labels and buttons look alike.
#pragma once

#include "views/style/skin.h"
#include "views/style/tone.h"

#include <QBoxLayout>
#include <QFrame>
#include <QLabel>
#include <QPushButton>
#include <QTabBar>
#include <QToolButton>

namespace tower {

/// Always plain text, so that nothing a user wrote is taken for markup.
QLabel* makeLabel(const QString& text = {}, Tone tone = Tone::Normal, qreal scale = 1,
                  QFont::Weight weight = QFont::Normal);
/// Wraps, and gives way when the window is narrow.
QLabel* makeParagraph(const QString& text = {}, Tone tone = Tone::Muted, qreal scale = 1);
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
/// A rounded surface.
QFrame* makePanel();

QBoxLayout* makeColumn(QWidget* owner, int spacing, const QMargins& margins = {});
QBoxLayout* makeRow(QWidget* owner, int spacing, const QMargins& margins = {});

/// A game on the left, and beside it its controls over a panel with `below`, if there is one.
void layOutGame(QWidget* page, QWidget* game, QWidget* controls, QWidget* below);

/// Asks for a file name and writes what `contents` gives. A failure is shown with its cause. True if it saved.
bool saveAs(QWidget* parent, const QString& suggestedName, const QString& kind,
            const std::function<QByteArray()>& contents);
QByteArray pngOf(const QImage& image);
/// No by default.
bool confirm(QWidget* parent, const QString& title, const QString& question);
void showError(QWidget* parent, const QString& title, const QString& message);

} // namespace tower
