#pragma once

#include "models/wiki/ledger.h"

namespace tower {

void checkTable(const FigureJudge& pageJudge, const PageTable& table, const Topic& around, Ledger& ledger);

} // namespace tower
