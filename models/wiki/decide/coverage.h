#pragma once

#include "models/wiki/compare/compare_page.h"
#include "models/wiki/decide/doubts.h"

#include <set>

namespace tower::wiki {

/// A finding at the excerpt, with only its status, place and text filled in.
Finding findingAt(const markup::Document& document, const markup::Excerpt& written, Status status);
/// Fills in what "Check as" and Fit need to know of the figure's place.
void describePlace(Finding& finding, const ComparedFigure& figure);

/// Keeps track of what has been checked on a page, so that nothing passes in silence. Every number that a reader
/// sees is either part of a finding or counted as unchecked.
class Coverage {
public:
    Coverage(const Extraction& extraction, const ComparedPage& page, const Facts& facts);

    /// The figure has a finding, which accounts for these stretches of the visible text.
    void cover(const ComparedFigure& figure, const std::vector<Span>& accounted);
    /// The figure has none. The remark and the decision say what it might be, and why it was not taken for that.
    void skip(const ComparedFigure& figure, const QString& remark, const Decision& decision);
    /// Adds the findings for uncovered tables and rows, for missing rows, and for unchecked numbers.
    void addWhatIsLeft(PageCheck& check, bool listsUnchecked) const;

private:
    struct Skipped {
        const ComparedFigure* figure = nullptr;
        QString remark;
        Decision decision;
    };

    struct TableCoverage {
        std::set<int> rows;
        /// The facts that each column was checked as.
        std::map<int, std::set<const Fact*>> columns;
        /// Why its first figure was not checked.
        QString remark;
    };

    void addForTable(size_t index, PageCheck& check) const;
    Finding uncoveredRow(size_t table, size_t row) const;
    std::vector<const Fact*> missingSubjects(const TableCoverage& table) const;
    void addUncheckedNumbers(PageCheck& check, bool listsUnchecked) const;
    Finding uncheckedNumber(Span number, const Mention* mention) const;
    Finding missing(Span source, const QString& subject, const QString& remark) const;

    const Extraction& m_extraction;
    const markup::Document& m_document;
    const ComparedPage& m_page;
    const Facts& m_facts;
    /// For each visible letter.
    std::vector<bool> m_accounted;
    std::vector<TableCoverage> m_tables;
    /// By the figure's place in the visible text.
    std::map<qsizetype, Skipped> m_skipped;
};

} // namespace tower::wiki
