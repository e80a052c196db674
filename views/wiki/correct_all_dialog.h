#pragma once

#include "models/wiki/finding.h"

#include <QWidget>

#include <span>

namespace tower {

/// Shows each line that would change, and an edit summary to copy. True if the user goes ahead.
bool confirmCorrections(QWidget* parent, const QString& text, std::span<const Finding> findings,
                        const QString& summary);

} // namespace tower
