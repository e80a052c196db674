#pragma once

#include "models/arcade/wallet.h"

namespace tower::arcade {

struct CardInputs {
    /// Those of the real game.
    CardSet owned;
    bool showsWonHere = false;
    /// The id of the only game to hunt in, if there is one.
    QString game = {};

    bool operator==(const CardInputs&) const = default;

    static void visit(auto& fields, auto& inputs) {
        fields.counts("cards.owned", inputs.owned.tiers, Winnings::largestTotal);
        fields.flag("cards.shows_won_here", inputs.showsWonHere);
        fields.text("cards.game", inputs.game);
    }
};

} // namespace tower::arcade
