// Correcting many figures at once.
#pragma once

#include "models/wiki/finding.h"

#include <span>

namespace tower::wiki {

enum class Corrections {
    /// One number for each figure that differs.
    Default,
    /// Also the doubtful figures, and those for which a name or a whole formula must be replaced.
    All,
};

/// The findings that have such a correction, in the order of the text, and no two for one place.
std::vector<Finding> correctable(const PageCheck& check, Corrections which = Corrections::Default);
/// The corrections of these findings, which are in the order of the text, as one edit.
markup::Correction joinedCorrection(const QString& text, std::span<const Finding> findings);
/// For the wiki's history: the figures that were changed, and the source. It is in English, as the wiki is.
QString editSummary(const Rulebook& book, std::span<const Finding> findings);

} // namespace tower::wiki
