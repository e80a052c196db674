#include "views/style/tone.h"

#include <QWidget>

#include <array>

namespace tower {

QPalette::ColorRole roleOf(Tone tone) {
    // No control draws with BrightText or LinkVisited, so those roles are free to carry tones.
    constexpr std::array roles{QPalette::WindowText, QPalette::PlaceholderText, QPalette::BrightText,
                               QPalette::Link,       QPalette::LinkVisited,     QPalette::HighlightedText};
    return roles.at(static_cast<size_t>(tone));
}

void setTone(QWidget& label, Tone tone) {
    if (label.foregroundRole() != roleOf(tone)) {
        label.setForegroundRole(roleOf(tone));
    }
}

void setTextColor(QWidget& widget, const QColor& color) {
    QPalette palette;
    palette.setColor(widget.foregroundRole(), color);
    widget.setPalette(palette);
}

} // namespace tower
