#pragma once

#include "models/wiki/compare/compare_page.h"

namespace tower::wiki {

/// Looks again at the figures of one table, if it lists where a rule's steps start. In a table of the multiplier
/// whose rows are for 10, 16, 20 and 50, the row "16: 4x" has the right multiplier, and yet its step starts at 15.
/// The row's input is then what differs. This also notes the steps that the table skips, and rows that are new to a
/// list by distance.
void compareThresholds(std::span<ComparedFigure> table, Comparer& comparer, ComparedPage& page);

} // namespace tower::wiki
