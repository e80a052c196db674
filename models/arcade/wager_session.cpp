#include "models/arcade/wager_session.h"

namespace tower::arcade {

void WagerSession::stake(const Rulebook& book, Wallet& wallet, qint64 wager) {
    wallet = withWagerPaid(book, wallet, wager);
    m_staked = wager;
}

std::vector<Prize> WagerSession::settle(Wallet& wallet, const DrawPrizes& draw) {
    std::vector<Prize> prizes;
    try {
        prizes = draw(m_staked.value(), wallet.won);
    } catch (...) {
        refund(wallet);
        throw;
    }
    qint64 tokens = 0;
    for (const Prize& prize : prizes) {
        wallet.add(prize);
        if (prize.kind == Prize::Kind::Tokens) {
            tokens = std::min(Winnings::largestTotal, tokens + prize.amount);
            qint64& best = wallet.bestWins[arcadeGameIds().at(static_cast<int>(prize.game))];
            best = std::max(best, tokens);
        }
    }
    m_result.add(*m_staked, prizes);
    m_staked.reset();
    return prizes;
}

void WagerSession::refund(Wallet& wallet) {
    wallet.resources += m_staked.value_or(0);
    m_staked.reset();
}

} // namespace tower::arcade
