#pragma once

#include "models/markup/document.h"
#include "models/rulebook/rulebook.h"

#include <QSet>

namespace tower::wiki {

/// Unchecked is a number that no other finding accounts for. A Note is about what a page lacks.
enum class Status : quint8 { Agrees, Differs, Uncertain, Unreadable, NotCovered, Unchecked, Note };

/// The override that would make the rules say what the page says: a formula, or rows of a list.
struct Adoption {
    QString ruleId;
    Json value;
};

struct Finding {
    Status status = Status::NotCovered;
    /// In the source.
    Span span;
    int line = 0;
    /// Empty where no rule covers it.
    QString ruleId = {};
    /// What the figure is, in words. It stays the same from one revision of a page to the next.
    QString subject = {};
    QString found = {};
    /// Empty where the rules do not know.
    QString expected = {};
    /// Where two formulas first part, or why something cannot be read or was not checked.
    QString remark = {};
    /// That of the expected value, in the rulebook of the check.
    const Provenance* provenance = nullptr;
    std::optional<markup::Correction> correction = {};
    std::shared_ptr<const Adoption> adoption = {};
    /// In the visible text.
    Span visible = {};
    /// Names its column, or its place in its sentence, whatever the figures are.
    QString place = {};
    /// The id of the fact that it was checked as, or that it might be.
    QString fact = {};
    /// It is a cell of a table whose first column holds figures.
    bool isInSeries = false;
    /// The difference may be our misreading, as its remark says, so it is corrected only on request.
    bool isDoubtful = false;
    /// How far the page's number is off, as a share of the larger of the two.
    float gap = 0;
};

/// What an editor has said that the figures at a place are: a fact's id, or nothing for "none of your rules".
using Pairings = QHash<QString, QString>;

/// What one text holds.
struct PageCheck {
    /// In the order of the text.
    std::vector<Finding> findings;
    /// Headings of columns that no rule covers, in tables that were checked.
    QStringList uncheckedColumns = {};
    /// All that a reader sees, and those of them that no finding accounts for.
    qint64 numbers = 0;
    qint64 unchecked = 0;
    /// The text as a whole could not be read, and its one finding says why.
    bool isBroken = false;
    RulebookPtr book = {};
    /// The place of each column in which a pairing checked a figure.
    QSet<QString> pairedColumns = {};
};

} // namespace tower::wiki
