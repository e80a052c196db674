#pragma once

#include "views/state/planning.h"

class QWidget;

namespace tower {

QWidget* makeFitPage(const Planning& planning, ActiveRules& rules);

} // namespace tower
