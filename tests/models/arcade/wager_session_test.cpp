#include "models/arcade/wager_session.h"
#include "tests/support/suite.h"

namespace tower::arcade {

class WagerSessionTest : public QObject {
    Q_OBJECT

    RulebookPtr m_book = Rulebook::builtIn();

private slots:
    void aWagerIsPaidAndItsPrizesAdded() {
        Wallet wallet = startingWallet(*m_book);
        WagerSession session;
        session.stake(*m_book, wallet, 100);
        QCOMPARE(wallet.resources, 4900);
        session.settle(wallet, [](qint64 wager, const Winnings&) {
            return std::vector<Prize>{{ArcadeGame::Wheel, Prize::Kind::Resources, wager * 5 / 2}};
        });
        session.refund(wallet);
        QCOMPARE(wallet.resources, 5150);
        QCOMPARE(session.result().games, 1);
        QCOMPARE(session.result().resources, 150);
    }

    void aPayoutThatFailsRefundsTheWagerOnce() {
        Wallet wallet = startingWallet(*m_book);
        WagerSession session;
        session.stake(*m_book, wallet, 100);
        const auto failing = [](qint64, const Winnings&) -> std::vector<Prize> {
            throw InputError(Cause::Undefined, "No payout.");
        };
        QCOMPARE(refusal([&] { session.settle(wallet, failing); }), "No payout.");
        session.refund(wallet);
        QCOMPARE(wallet.resources, 5000);
        QCOMPARE(session.result().games, 0);
    }
};

TOWER_SUITE(WagerSessionTest)

} // namespace tower::arcade

#include "wager_session_test.moc"
