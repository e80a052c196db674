#pragma once

#include "models/profile/preferences.h"
#include "models/report/table.h"

#include <QColor>
#include <QFont>
#include <QIcon>

#include <array>

namespace tower {

/// The colours of the light or the dark look.
struct Theme {
    QColor window;
    QColor surface;
    /// A faint fill for stripes, grid lines and code.
    QColor subtle;
    QColor border;
    /// The edge of a control, stronger than a border.
    QColor outline;
    QColor text;
    QColor muted;
    QColor accent;
    /// The accent, light enough to read on this theme's surfaces.
    QColor accentText;
    QColor selection;
    QColor danger;
    QColor warningFill;
    QColor sidebar;
    QColor sidebarText;
    std::array<QColor, 3> confidences;
    std::array<QColor, 6> series;

    static const Theme& light();
    static const Theme& dark();
    /// Returns the theme that applyTheme set last.
    static const Theme& current();

    QColor of(Rating rating) const {
        if (rating == Rating::None) {
            return text;
        }
        return rating == Rating::Better ? of(Confidence::Wiki) : danger;
    }
    QColor of(Confidence confidence) const { return confidences.at(static_cast<size_t>(confidence)); }
};

void applyTheme(ThemeChoice choice);

/// Returns the application's font with its size multiplied by `scale`.
QFont scaledFont(qreal scale, QFont::Weight weight = QFont::Normal);
QFont codeFont();

/// Paints resources/icons/NAME.svg, with `color` as its currentColor.
void paintIcon(QPainter& painter, const QString& name, const QRectF& area, const QColor& color);
/// Returns resources/icons/NAME.svg as an icon whose colour follows the theme.
QIcon themedIcon(const QString& name);

} // namespace tower
