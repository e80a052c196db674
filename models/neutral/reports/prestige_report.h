#pragma once

#include "models/neutral/prestige/prestige_policy.h"
#include "models/report/report.h"

namespace tower::neutral {

/// Such as "3 in ×2, 57 in +5%".
QString splitWords(Points split);
/// The reasons for a figure, under those of the policy that chose it.
std::function<void(Why)> withPolicy(const PrestigePolicy& policy, const std::function<void(Why)>& reasons);
/// What a split gains and costs against putting all points into ×2.
Answer tradeAnswer(Points split, const QString& rateFactor, const QString& costFactor, const QString& cost,
                   const std::function<void(Why)>& explain);

/// How to split the points if every level up to the caps gets bought.
Report prestigeReport(const RulebookPtr& book, const NeutralInputs& inputs, const NumberFormat& format);

} // namespace tower::neutral
