#pragma once

#include "models/markup/document.h"
#include "models/rulebook/rulebook.h"

#include <QSet>

namespace tower::wiki {

enum class Status : quint8 {
    Agrees,
    /// The figure is positively identified, and is not what the rules say.
    Differs,
    /// It would differ if it is the figure that we take it for, but there is a reason to doubt that.
    Doubtful,
    /// The page has a question mark there.
    Uncertain,
    Unreadable,
    /// No rule covers this table, row or figure.
    NotCovered,
    /// No other finding accounts for this number.
    Unchecked,
    /// The page lacks something, such as a row.
    Missing,
};
inline constexpr size_t statusCount = 8;

/// The override that would make the rules say what the page says: a formula, or rows of a list.
struct Adoption {
    QString ruleId;
    Json value;
};

struct Finding {
    Status status = Status::NotCovered;
    /// Its place in the source.
    Span span;
    int line = 0;
    /// Empty where no rule covers it.
    QString ruleId = {};
    /// What the figure is, in words. It stays the same from one revision of a page to the next.
    QString subject = {};
    QString found = {};
    /// Empty where the rules do not know.
    QString expected = {};
    /// A doubtful finding's question, where two formulas first part, or why there is no correction.
    QString remark = {};
    /// The id of the reason for doubt that made it doubtful or left it unchecked, and that reason in words.
    QString doubt = {};
    QString reason = {};
    /// That of the expected value, in the rulebook of the check.
    const Provenance* provenance = nullptr;
    std::optional<markup::Correction> correction = {};
    /// The figure differs, and its correction changes one number. Any other correction is made only on request.
    bool isCorrectedByDefault = false;
    /// The page is newer than the rule, so it is the rule that is likely to be out of date.
    bool isNewerThanRule = false;
    /// It is a cell of a table whose first column holds figures.
    bool isInSeries = false;
    std::shared_ptr<const Adoption> adoption = {};
    /// Its place in the visible text.
    Span visible = {};
    /// Names its column, or its place in its sentence, whatever the figures are.
    QString place = {};
    /// The id of the fact that it was checked as, or that it might be.
    QString fact = {};
};

/// What an editor has said that the figures at a place are: a fact's id, a typed formula after "=", or an empty
/// text for "none of your rules".
using Pairings = QHash<QString, QString>;

/// The result of checking one text.
struct PageCheck {
    /// In the order of the text.
    std::vector<Finding> findings;
    /// Headings of columns that no rule covers, in tables that were checked.
    QStringList uncheckedColumns = {};
    /// How many numbers a reader sees, and how many of them no finding accounts for.
    qint64 numbers = 0;
    qint64 unchecked = 0;
    /// The text as a whole could not be read, and its one finding says why.
    bool isBroken = false;
    RulebookPtr book = {};
    /// The place of each column in which a pairing checked a figure.
    QSet<QString> pairedColumns = {};
};

} // namespace tower::wiki
