#pragma once

#include "models/neutral/prestige/prestige_policy.h"
#include "models/report/report.h"

namespace tower::neutral {

/// Returns words such as "3 in Production, 57 in Max level".
QString splitWords(Points split);
/// Returns an explanation that gives a figure's reasons, and then those of the policy that chose it.
std::function<void(Why)> withPolicy(const PrestigePolicy& policy, const std::function<void(Why)>& reasons);
/// Says what a split gains and costs against putting all points into Production.
Answer tradeAnswer(Points split, const QString& rateFactor, const QString& costFactor, const QString& cost,
                   const std::function<void(Why)>& explain);

/// Says how to split the points if every level up to the caps gets bought.
Report prestigeReport(const RulebookPtr& book, const NeutralInputs& inputs, const NumberFormat& format);

} // namespace tower::neutral
