#pragma once

#include "views/state/planning.h"

class QWidget;

namespace tower {

/// Makes the page that fits a formula to observed values, and can turn the result into a rule.
QWidget* makeFitPage(const Planning& planning, ActiveRules& rules);

} // namespace tower
