#pragma once

#include "models/wiki/ledger.h"

namespace tower::wiki {

void checkTable(const FigureJudge& pageJudge, const markup::PageTable& table, const Topic& around, Ledger& ledger);

} // namespace tower::wiki
