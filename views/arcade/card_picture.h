#pragma once

#include "models/arcade/arcade_rules.h"

#include <QPixmap>

namespace tower::arcade {

/// Pictures the card of this id in a frame of its tier's colour, or face down if there is no tier. Each category
/// has a colour, and each of its cards an emblem.
QPixmap cardPicture(const ArcadeRules& rules, const QString& id, std::optional<int> tier, int width,
                    qreal pixelRatio);

} // namespace tower::arcade
