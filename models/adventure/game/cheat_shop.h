#pragma once

#include "models/adventure/game/game_rules.h"
#include "models/report/table.h"

namespace tower::adventure {

inline constexpr QLatin1StringView lootTableCheat("loot_table");

/// The next level of a cheat, as the playable game sells it for the tokens won in play.
struct CheatOffer {
    QString id;
    QString name;
    int owned = 0;
    int limit = 0;
    /// The price is empty once the cheat is at its limit.
    std::optional<Number> price;
};

std::vector<CheatOffer> cheatOffers(const RulebookPtr& book, const arcade::Wallet& wallet);
/// Throws InputError if the tokens do not cover it or the cheat is at its limit.
arcade::Wallet withCheatBought(const RulebookPtr& book, arcade::Wallet wallet, const QString& id);

/// Lists what chests can hold, from which distance, how often, and how much of it has been won.
Table lootTable(const RulebookPtr& book, const arcade::Winnings& won);

} // namespace tower::adventure
