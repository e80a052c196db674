#pragma once

#include "models/adventure/route/route_tables.h"
#include "models/adventure/unlocks.h"
#include "models/report/report.h"

namespace tower::adventure {

struct RouteReport {
    Report report;
    /// These are the purchases that the answers advise, by the answer's id.
    std::map<QString, CheatPurchase> purchases;
};

RouteReport routeReport(const RulebookPtr& book, const AdventureInputs& inputs, const NumberFormat& format);
/// Returns the unlocks that a route can have as its target.
std::vector<Unlock> routeTargets(const Rulebook& book);
/// Returns the inputs with the stats, cheat levels and tokens as they are after the purchase.
AdventureInputs withPurchase(AdventureInputs inputs, const CheatPurchase& purchase);

/// Returns advice for a route without a target: the distance past which more tokens unlock nothing new, and what to
/// save for instead.
QStringList savingWords(const RoutePlanner& planner, const Number& tokens, const NumberFormat& format);

} // namespace tower::adventure
