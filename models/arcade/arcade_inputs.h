#pragma once

#include "models/arcade/wallet.h"

namespace tower::arcade {

struct CardInputs {
    /// These are the cards that the player owns in the real game.
    CardSet owned;
    bool showsWonHere = false;
    /// This is the id of the only game whose missing cards are listed. If it is empty, all are.
    QString game = {};

    bool operator==(const CardInputs&) const = default;

    static void visit(auto& fields, auto& inputs) {
        fields.counts("cards.owned", inputs.owned.tiers, Winnings::largestTotal);
        fields.flag("cards.shows_won_here", inputs.showsWonHere);
        fields.text("cards.game", inputs.game);
    }
};

} // namespace tower::arcade
