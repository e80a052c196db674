#pragma once

#include "models/wiki/compare/comparison.h"
#include "models/wiki/extract/extraction.h"

namespace tower::wiki {

/// The matches of each mention, in the extraction's order. Mentions with one context share a list.
struct MatchList {
    std::vector<Match> matches;
    /// The editor has said what stands here. With no match, that is "none of the rules".
    bool isPaired = false;
};
using PageMatches = std::vector<std::shared_ptr<const MatchList>>;

/// A row that a table skips.
struct MissingRow {
    int table = 0;
    QString subject;
    QString remark;
};

/// A row, card or name that the rules do not have.
struct NewEntry {
    CellPlace cell;
    markup::Excerpt written;
    QString subject;
    QString remark;
    std::optional<Adoption> adoption = {};
};

struct ComparedPage {
    std::vector<ComparedFigure> figures;
    std::vector<MissingRow> missingRows;
    std::vector<NewEntry> newEntries;
};

/// The third stage: compares each mention with the facts that its words match.
///
/// Where the words leave a choice, the figures that agree make it, and a figure that differs never does. Under
/// "Distance | Health" the words fit enemies, elites and mimics alike. If 10 | 5 and 30 | 12 agree with the
/// enemies, then 20 | 11 is held against the enemies' 9. Whether levels count from 1 is settled the same way.
ComparedPage comparePage(const Extraction& extraction, const PageMatches& matches, Comparer& comparer);

} // namespace tower::wiki
