#pragma once

#include <QPalette>

namespace tower {

/// The colour of a label's text.
enum class Tone { Normal, Muted, Error, Accent, Sidebar, Brand };

/// Each tone has a role of the palette, so that a label follows the theme by itself.
QPalette::ColorRole roleOf(Tone tone);
void setTone(QWidget& label, Tone tone);
/// Gives the text a colour that is not a Tone. The caller must set it again when the theme changes.
void setTextColor(QWidget& widget, const QColor& color);

} // namespace tower
