#pragma once

#include "models/wiki/extract/extraction.h"
#include "models/wiki/extract/setting.h"

namespace tower::wiki {

/// Where the mentions of some text go, and what they all share.
struct MentionSink {
    Extraction& extraction;
    const Facts& facts;
    DecimalMark mark;
    int group = 0;
    std::optional<CellPlace> cell = {};
};

/// Adds a mention for each figure in a paragraph, a list item, a heading, or a cell that holds words.
void extractProse(const markup::Excerpt& text, const Setting& around, const MentionSink& sink);

} // namespace tower::wiki
