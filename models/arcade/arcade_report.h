#pragma once

#include "models/arcade/wallet.h"
#include "models/report/report.h"
#include "models/rulebook/rulebook.h"

namespace tower::arcade {

/// Reports the wallet, and the wiki's facts about the building, its skills and its modules.
Report arcadeReport(const RulebookPtr& book, const Wallet& wallet, const NumberFormat& format);

} // namespace tower::arcade
