// What Jumble and the Lucky Wheel share: the stake, and rewards that can run out.
#pragma once

#include "models/arcade/arcade_rules.h"
#include "models/formula/notation.h"

namespace tower::arcade {

Wallet startingWallet(const Rulebook& book);
/// Free resources, whenever there are fewer than at the start, so that nobody is locked out.
bool canCollect(const Rulebook& book, const Wallet& wallet);
Wallet withCollected(const Rulebook& book, Wallet wallet);

/// Throws InputError for a wager outside the rules' bounds.
void requireWager(const Rulebook& book, qint64 wager);
/// Throws InputError, taking nothing, for a wager that is out of bounds or above the wallet.
Wallet withWagerPaid(const Rulebook& book, Wallet wallet, qint64 wager);
/// The factor on reward tiles and segments. Gambler's Luck raises only the unique ones.
Number wagerLuck(const Rulebook& book, const ArcadeRules& arcade, qint64 wager, Skills skills, bool unique,
                 Why why = nullptr);

/// `amount` is in wagers for resources, and in tokens, gems or skill points otherwise; tokens grow with the wager.
Prize amountPrize(const Rulebook& book, const ArcadeRules& arcade, ArcadeGame game, Prize::Kind kind,
                  const Number& amount, qint64 wager, const Skills& skills);
/// The first of the game's modules that has not been won.
std::optional<Prize> nextModule(const Rulebook& book, ArcadeGame game, const Winnings& won);

/// What one game pays on average.
struct ExpectedReturn {
    Number resources;
    Number tokens;
    /// Cards and modules.
    Number collectibles;

    void add(const Prize& prize, const Number& timesAGame);
    /// Such as "62 resources and 3.1 tokens".
    QString amountsText(const NumberFormat& format) const;
    /// Empty if none can be won.
    QString collectiblesText(const NumberFormat& format) const;
};

/// The games of one kind since the program was started.
struct SessionResult {
    int games = 0;
    /// What was won, less the wagers.
    Number resources;
    Number tokens;

    void add(qint64 wager, const std::vector<Prize>& prizes);
    QString text(const NumberFormat& format) const;
};

} // namespace tower::arcade
