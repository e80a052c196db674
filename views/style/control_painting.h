// The shapes that FlatStyle's controls are painted from, and their colours in each state.
#pragma once

#include "views/style/skin.h"

#include <QStyleOption>

namespace tower::flat {

inline constexpr int controlRadius = 6;

/// A rounded rectangle. A transparent fill or edge is not painted.
struct Box {
    QColor fill = Qt::transparent;
    QColor edge = Qt::transparent;
    int radius = controlRadius;
    int edgeWidth = 1;
};

bool has(const QStyleOption& option, QStyle::StateFlag flag);

Box fieldBox(const QStyleOption& option, Skin skin);
/// The focus is shown as a ring in the text colour, so that it cannot be mistaken for "on".
Box buttonBox(const QStyleOption& option, Skin skin, Box atRest);
QColor buttonTextColor(const QStyleOption& option, Skin skin);
QColor tabTextColor(const QStyleOptionTab& tab, Skin skin);

void paintBox(QPainter& painter, const QRect& area, const Box& box);
/// Paints the arrow at the right end of a control that opens a menu.
void paintChevron(QPainter& painter, const QRect& control);
void paintFrame(QPainter& painter, const QStyleOption& option, Skin skin);
/// Paints a tab without its text.
void paintTab(QPainter& painter, const QStyleOptionTab& tab, Skin skin);
/// Paints the track of a slider or a progress bar, with its first `done` pixels in the accent colour.
void paintTrack(QPainter& painter, const QRect& track, int done);

} // namespace tower::flat
