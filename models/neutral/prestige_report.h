#pragma once

#include "models/neutral/prestige_tables.h"
#include "models/report/report.h"

namespace tower {

/// A split as a headline: "0 + 30".
QString splitText(Points split);
/// The same in words.
QString splitWords(Points split);

/// How to split the points if every level up to the caps gets bought.
Report prestigeReport(const RulebookPtr& book, int points, const NumberFormat& format);

} // namespace tower
