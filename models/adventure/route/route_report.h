#pragma once

#include "models/adventure/route/route_tables.h"
#include "models/adventure/unlocks.h"
#include "models/report/report.h"

namespace tower::adventure {

struct RouteReport {
    Report report;
    /// What the answers advise to buy, by their ids.
    std::map<QString, CheatPurchase> purchases;
};

RouteReport routeReport(const RulebookPtr& book, const AdventureInputs& inputs, const NumberFormat& format);
/// Those that a route can aim at.
std::vector<Unlock> routeTargets(const Rulebook& book);
/// The stats, levels and tokens after a purchase.
AdventureInputs withPurchase(AdventureInputs inputs, const CheatPurchase& purchase);

/// For a route as far as the tokens go: which of them bring nothing new, and what to save for instead.
QStringList savingWords(const RoutePlanner& planner, const Number& tokens, const NumberFormat& format);

} // namespace tower::adventure
