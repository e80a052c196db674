#pragma once

#include "views/state/playing.h"

#include <QWidget>

namespace tower::arcade {

/// Shows a seed to copy, overtype or roll anew. Returns the seed chosen, or nothing if the dialog is cancelled.
std::optional<qint64> askForSeed(QWidget* parent, Seeds& seeds, qint64 seed, const QString& explanation,
                                 const QString& action);

} // namespace tower::arcade
