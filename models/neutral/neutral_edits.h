#pragma once

#include "models/formula/number_reader.h"
#include "models/neutral/neutral_inputs.h"

namespace tower::neutral {

/// Reads six levels as a spreadsheet, a chat or the command line gives them, with or without the tiers' names.
std::optional<Levels> readSixLevels(QString text, DecimalMark mark);

/// The size that this prestige asked for is forgotten, since the next may ask for another.
NeutralInputs afterPrestige(NeutralInputs inputs, bool takesMaxLevel, bool keepsLevels);
NeutralInputs afterRespec(NeutralInputs inputs, int maxLevel);
/// Rounds down to the four significant digits that a field shows.
Number roundedDown(const Number& amount);

} // namespace tower::neutral
