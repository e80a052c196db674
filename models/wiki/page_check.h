#pragma once

#include "models/common/progress.h"
#include "models/rulebook/rulebook.h"
#include "models/wiki/finding.h"
#include "models/wiki/reading/page_file.h"

namespace tower {

/// For all revisions of a file together.
inline constexpr size_t maxFindings = 1'000'000;

/// One check for each revision. Throws InputError, with the line, for a text that is cut off or beyond a limit.
/// In an export such a revision is one unreadable finding instead, since the others can still be checked.
std::vector<PageCheck> checkRevisions(const RulebookPtr& book, std::span<const Revision> revisions,
                                      Progress& progress);

/// The rules with the page's value as an override. Throws InputError if the rule cannot take it.
RulebookPtr withAdopted(const Rulebook& book, const Adoption& adoption, const Revision& from);

} // namespace tower
