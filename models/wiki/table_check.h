#pragma once

#include "models/wiki/figure_judge.h"

namespace tower {

/// Finds the headings in the grid, and checks the rows under each by the layout that fits them best.
void checkTable(FigureJudge judge, const PageTable& grid, PageCheck& check);

/// Whether these texts are the heading of a table that we know.
bool isKnownHeading(const Layouts& layouts, const QStringList& texts);

} // namespace tower
