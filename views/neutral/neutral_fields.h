#pragma once

#include "views/common/input_bar.h"

namespace tower {

/// The six levels and the two kinds of prestige point, checked against each other.
void addNeutralStateInputs(InputBar& inputs, const Planning& planning);
void addSphereInput(InputBar& inputs);
void addPointsInput(InputBar& inputs, const Planning& planning, const QString& caption,
                    const Access<qint64>& access);

} // namespace tower
