// Tables whose cells hold names, not figures.
#pragma once

#include "models/wiki/ledger.h"
#include "models/wiki/tables/cell_meanings.h"

namespace tower::wiki {

/// Both return false, having found nothing, if the table is of another kind.
/// A row for each category, with its cards and where they drop.
bool checkCardTable(const FigureJudge& judge, const TablePart& part, const CellMeanings& meanings, Ledger& ledger);
/// A row for each ship, and a column for each level.
bool checkAbilityTable(const FigureJudge& judge, const TablePart& part, const CellMeanings& meanings,
                       Ledger& ledger);

/// All the terms of a text.
Terms termsIn(const markup::Excerpt& text, const Vocabulary& vocabulary);
/// A name on the page, held against the one in a row of a list.
Finding nameFinding(const FigureJudge& judge, const markup::Excerpt& cell, bool agrees, const QString& expected);

} // namespace tower::wiki
