// Labels in the theme's fonts and colours.
#pragma once

#include "views/style/tone.h"

#include <QLabel>

namespace tower {

/// Always plain text, so that nothing a user wrote is taken for markup.
QLabel* makeLabel(const QString& text = {}, Tone tone = Tone::Normal, qreal scale = 1,
                  QFont::Weight weight = QFont::Normal);
/// Wraps, and gives way when the window is narrow.
QLabel* makeParagraph(const QString& text = {}, Tone tone = Tone::Muted, qreal scale = 1);

} // namespace tower
