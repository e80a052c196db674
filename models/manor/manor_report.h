#pragma once

#include "models/manor/manor.h"
#include "models/report/report.h"

namespace tower::manor {

using ManorPtr = std::shared_ptr<const Manor>;

/// Each report leads with the level and its Labor Cost, and has the chart of labor by level at its side.
Report upgradesReport(const ManorPtr& manor, const NumberFormat& format);
Report basketReport(const ManorPtr& manor, const NumberFormat& format);
Report goldReport(const ManorPtr& manor, const NumberFormat& format);
Report soulShopReport(const ManorPtr& manor, const NumberFormat& format);

Table upgradesTable(const ManorPtr& manor);
/// The summary has the totals. A total that depends on an unknown price is unknown, and a note names that price.
Table orderTable(const ManorPtr& manor, const Order& order, bool isBasket);

} // namespace tower::manor
