#pragma once

#include "models/wiki/extract/table_shape.h"
#include "models/wiki/vocabulary/facts.h"

#include <deque>

namespace tower::wiki {

/// For the numbers that one page shows, and for its figures. With this many, a check stays small and quick to
/// cancel.
inline constexpr size_t maxPageFigures = 100'000;

/// The rows of a table that stand under one heading.
struct ExtractedTable {
    TablePart part;
    /// What its caption and the headings above it say.
    std::shared_ptr<const Context> context;
    DecimalMark mark = DecimalMark::Point;
    /// For a finding about it as a whole: its place in the source, and its first row as one line.
    Span source;
    QString summary;
    /// The cell that names each row.
    std::vector<markup::Excerpt> rowNames = {};
    /// The columns of names, of inputs and of an infobox's fields. Nobody expects a rule for each of those.
    std::vector<bool> isSupportingColumn = {};
};

/// All that the first stage finds on a page. It refers to the document, which must outlive it.
struct Extraction {
    const markup::Document* document = nullptr;
    /// In the order of the blocks. Those of one table are next to each other, row by row.
    std::vector<Mention> mentions = {};
    std::vector<ExtractedTable> tables = {};
    /// Where in the source a table opens that is never closed.
    std::vector<Span> unclosedTables = {};
    /// Every number that a reader sees, in the visible text.
    std::vector<Span> numbers = {};
    /// Every term of the page and its title.
    Terms pageTerms = {};

    /// The tables and the words above refer to these.
    std::deque<TableShape> shapes = {};
    std::unique_ptr<markup::Document> title = {};
    int groupCount = 0;

    /// Throws InputError beyond the limit.
    void add(Mention mention);
};

/// The first stage: finds the figures on a page, and the words that belong to each. It uses the facts only to know
/// the names of rules. Throws InputError if the page shows too many numbers.
Extraction extractMentions(const markup::Document& document, const QString& title, const Facts& facts);

/// Whether this row of a spreadsheet is a heading: short names, two of which say what a column holds.
bool isKnownHeading(const QStringList& cells);

} // namespace tower::wiki
