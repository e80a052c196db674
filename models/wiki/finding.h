#pragma once

#include "models/common/json.h"
#include "models/rulebook/derivation.h"
#include "models/wiki/reading/excerpt.h"

namespace tower {

enum class Status { Agrees, Differs, Uncertain, Unreadable, NotCovered };
inline constexpr int statusCount = 5;

/// The override that would make the rules say what the page says: a formula, or rows of a list.
struct Adoption {
    QString ruleId;
    Json value;
};

struct Finding {
    Status status = Status::NotCovered;
    Span span;
    int line = 0;
    /// Empty where no rule covers it.
    QString ruleId = {};
    /// What the figure is, in words. It stays the same from one revision of a page to the next.
    QString subject = {};
    QString found = {};
    /// Empty where the rules do not know.
    QString expected = {};
    /// Where two formulas first part, or why something cannot be read.
    QString remark = {};
    /// That of the expected value.
    std::optional<Provenance> provenance = {};
    std::optional<Correction> correction = {};
    std::optional<Adoption> adoption = {};
};

/// What one text holds.
struct PageCheck {
    /// In the order of the text.
    std::vector<Finding> findings;
    /// Headings of columns that no rule covers, in tables that were checked.
    QStringList uncheckedColumns = {};
};

} // namespace tower
