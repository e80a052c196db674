#pragma once

#include "models/common/progress.h"
#include "models/wiki/ledger.h"

namespace tower {

void checkTable(const FigureJudge& pageJudge, const PageTable& table, const Topic& around, Ledger& ledger,
                const Progress& progress);

} // namespace tower
