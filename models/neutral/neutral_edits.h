#pragma once

#include "models/formula/number_reader.h"
#include "models/neutral/rules/neutral_rules.h"

namespace tower::neutral {

/// Reads six levels as a spreadsheet, a chat or the command line gives them, with or without the tiers' names.
std::optional<Levels> readSixLevels(QString text, DecimalMark mark);

/// The player has typed figures, which are true at `now`. With other figures another goal may be the furthest.
void markTyped(NeutralInputs& inputs, qint64 now);
/// The size that this prestige asked for is forgotten, since the next may ask for another.
NeutralInputs afterPrestige(NeutralInputs inputs, bool takesMaxLevel, bool keepsLevels);
NeutralInputs afterRespec(NeutralInputs inputs, int maxLevel);
/// Adds the income and the growth of this time.
NeutralInputs afterWaiting(const NeutralRules& rules, NeutralInputs inputs, const Number& seconds);

/// These round to the four significant digits that a field shows.
Number roundedDown(const Number& amount);
Number roundedUp(const Number& amount);

} // namespace tower::neutral
