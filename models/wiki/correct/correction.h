#pragma once

#include "models/wiki/compare/comparison.h"

namespace tower::wiki {

struct CorrectionOffer {
    std::optional<markup::Correction> correction = {};
    /// It changes one number that the reader sees, or one constant of a formula that has the rule's shape.
    bool changesOneNumber = false;
    /// Set if the figure must not be corrected, to tell the editor why.
    QString whyNone = {};
};

/// The fifth stage: the edit that would make a figure agree, in the form in which the editor wrote it. For a rule's
/// 87,418.16, "84.7k" becomes "87.4k" and "8.47e4" becomes "8.74e4".
CorrectionOffer offerCorrection(const markup::Document& document, const ComparedFigure& figure,
                                bool isNewerThanRule);

} // namespace tower::wiki
