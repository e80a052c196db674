#pragma once

#include "models/wiki/page_check.h"

namespace tower::wiki {

/// Checks one text, and offers a correction only if, on reading the corrected page again, that figure agrees and
/// all else that a reader sees is as before.
PageCheck checkForCorrecting(PageChecker& checker, const markup::Revision& revision, const Progress& progress);

enum class Corrections { Sure, All };
/// The differences that have a correction, one for each place.
std::vector<Finding> correctable(const PageCheck& check, Corrections which = Corrections::Sure);
/// The corrections of these findings, which are in the order of the text, as one edit.
markup::Correction joinedCorrection(const QString& text, std::span<const Finding> findings);
/// For the wiki's history. It is in English, as the wiki is.
QString editSummary(const Rulebook& book, const QString& text, std::span<const Finding> findings);

} // namespace tower::wiki
