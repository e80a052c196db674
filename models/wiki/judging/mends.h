#pragma once

#include "models/wiki/judging/figure_judge.h"

namespace tower::wiki {

struct Mend {
    std::optional<markup::Correction> correction;
    /// Where one number of a formula is to blame: ours, and the page's.
    std::optional<std::pair<Number, Number>> swap = {};
};

/// The least change that makes a figure agree, in the form that its editor gave it.
Mend mendOf(const FigureJudge& judge, const Claim& claim, const markup::PageFigure& figure);

} // namespace tower::wiki
