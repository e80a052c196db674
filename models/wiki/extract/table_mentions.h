#pragma once

#include "models/wiki/extract/prose_mentions.h"

namespace tower::wiki {

/// Adds a table's parts, and a mention for each cell that holds a figure.
///
/// A cell's label is its column's heading together with its row's name. In the row "Armor +1 | 2 | 1,225" under
/// "Cheat | Level | Cost", the first cell is the name and the second the input, so the third has the label
/// "Cost, Armor" and is given for level 2. The name is also read as prose, for its "+1".
void extractTable(const markup::PageTable& table, const Setting& around, const MentionSink& sink);

} // namespace tower::wiki
