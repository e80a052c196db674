// Labels in the theme's fonts and colours.
#pragma once

#include "views/style/tone.h"

#include <QLabel>

namespace tower {

/// The label always shows plain text, so that nothing a user wrote is taken for markup.
QLabel* makeLabel(const QString& text = {}, Tone tone = Tone::Normal, qreal scale = 1,
                  QFont::Weight weight = QFont::Normal);
/// Makes a label that wraps its text, and so never forces the window to be wider.
QLabel* makeParagraph(const QString& text = {}, Tone tone = Tone::Muted, qreal scale = 1);

} // namespace tower
