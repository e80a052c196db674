#pragma once

#include "models/wiki/compare/compare_page.h"

namespace tower::wiki {

/// Two kinds of table hold names where others hold figures: the cards of each category with where they drop, and
/// each ship's abilities by level. If the table is one of those, this compares its names and returns true.
bool compareNameTable(const ExtractedTable& table, int index, Comparer& comparer, ComparedPage& page);

/// What the comparers of both kinds work with.
struct NameTable {
    const ExtractedTable& table;
    int index;
    Comparer& comparer;
    ComparedPage& page;

    Mention mentionOf(const markup::Excerpt& written, size_t row) const;
    /// Adds a name that agrees or differs. The claim needs only its rule, subject, provenance and adoption.
    void addName(const markup::Excerpt& written, size_t row, Claim claim, const QString& expected,
                 bool agrees) const;
};

bool compareCardTable(const NameTable& cards);
bool compareAbilityTable(const NameTable& abilities);

} // namespace tower::wiki
