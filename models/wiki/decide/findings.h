#pragma once

#include "models/wiki/compare/compare_page.h"

#include <QDate>

namespace tower::wiki {

struct FindingOptions {
    /// Otherwise unchecked numbers are only counted.
    bool listsUnchecked = false;
    /// The day of the revision, if an export gives one.
    QDate written = {};
};

/// Gathers the evidence of a page, has each figure decided and corrected, and then accounts for all that is left:
/// the rows, columns, tables and numbers that no rule covers.
PageCheck findingsOf(const Extraction& extraction, const ComparedPage& page, const Facts& facts,
                     const Rulebook& book, const FindingOptions& options);

} // namespace tower::wiki
