// The paddings of FlatStyle's controls, in pixels, and the geometry of its scroll bar.
#pragma once

#include <QStyleOption>

#include <optional>

namespace tower::flat {

constexpr QMargins around(int across, int down) {
    return {across, down, across, down};
}

inline constexpr int buttonIndent = 13;
/// The wide right side holds the chevron.
inline constexpr QMargins comboBoxPadding(9, 6, 29, 6);

/// Returns nothing for a frame that is left to Fusion.
std::optional<QMargins> framePadding(const QWidget* widget);
QMargins toolPadding(const QWidget* widget);
QMargins fieldPadding(const QWidget* field);
QMargins tabPadding(const QStyleOptionTab& tab, const QWidget* bar);
/// The scroll bar has no arrows, so its groove runs its whole length.
QRect scrollBarPart(const QStyleOptionSlider& bar, QStyle::SubControl part);

} // namespace tower::flat
