#pragma once

#include "models/wiki/ledger.h"

namespace tower::wiki {

/// Checks each sentence of a paragraph, a list item or a cell. Returns whether it found anything.
bool checkProse(const FigureJudge& judge, const markup::Excerpt& text, const Topic& around, Ledger& ledger);

/// What a paragraph or an item says of the list or table that follows it.
Topic leadInTopic(const FigureJudge& judge, const markup::Excerpt& text);

} // namespace tower::wiki
