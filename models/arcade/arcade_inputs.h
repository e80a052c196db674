#pragma once

#include "models/arcade/wallet.h"

namespace tower {

struct CardInputs {
    /// Those of the real game.
    CardSet owned;
    bool showsWonHere = false;

    bool operator==(const CardInputs&) const = default;

    static void visit(auto& fields, auto& inputs) {
        fields.counts("cards.owned", inputs.owned.tiers, Winnings::largestTotal);
        fields.flag("cards.shows_won_here", inputs.showsWonHere);
    }
};

} // namespace tower
