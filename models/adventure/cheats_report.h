#pragma once

#include "models/adventure/cheats.h"
#include "models/report/report.h"

namespace tower {

struct CheatInputs {
    Cheat shown = Cheat::Hearts;
    PerCheat<int> owned;
    /// How many more levels the player wants. Those beyond the limit are ignored.
    PerCheat<int> more;
    Number tokens;

    bool operator==(const CheatInputs&) const = default;
};

int wantedLevel(const CheatRules& rules, const CheatInputs& inputs, Cheat cheat);

/// A row for each level owned before buying, from `first` to `last`.
Table cheatTable(const RulebookPtr& book, Cheat cheat, int first, int last);

Report cheatsReport(const RulebookPtr& book, const CheatInputs& inputs, const NumberFormat& format);

} // namespace tower
