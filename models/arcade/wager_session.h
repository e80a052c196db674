#pragma once

#include "models/arcade/wagers.h"

#include <functional>

namespace tower::arcade {

/// The wagers on one game since the program was started. Each wager that is staked is then either settled or
/// refunded, exactly once.
///
/// For example, staking 100 takes a wallet from 5,000 to 4,900 resources. Settling with a prize of 250 brings it to
/// 5,150, and the session's result is one game and +150.
class WagerSession {
public:
    /// Draws a game's prizes for this wager. What has been won before decides which rewards are left.
    using DrawPrizes = std::function<std::vector<Prize>(qint64 wager, const Winnings& won)>;

    bool isStaked() const { return m_staked.has_value(); }
    const SessionResult& result() const { return m_result; }

    /// Throws InputError, and takes nothing, for a wager that is out of bounds or above the wallet.
    void stake(const Rulebook& book, Wallet& wallet, qint64 wager);
    /// Adds the prizes to the wallet, and returns them. If drawing them throws, the wager is refunded first.
    std::vector<Prize> settle(Wallet& wallet, const DrawPrizes& draw);
    /// Does nothing unless a wager is staked.
    void refund(Wallet& wallet);

private:
    std::optional<qint64> m_staked;
    SessionResult m_result;
};

} // namespace tower::arcade
