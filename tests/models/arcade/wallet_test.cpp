#include "models/arcade/wagers.h"
#include "tests/support/suite.h"

namespace tower::arcade {

class WalletTest : public QObject {
    Q_OBJECT

    const RulebookPtr m_book = Rulebook::builtIn();

private slots:
    void nobodyIsLockedOut() {
        VERIFY_CONTAINS(refusal([&] { withWagerPaid(*m_book, {}, 10); }), "more than your 0 resources");
        VERIFY_CONTAINS(refusal([&] { withWagerPaid(*m_book, startingWallet(*m_book), -5); }), "The wager must be");
        QCOMPARE(withWagerPaid(*m_book, withCollected(*m_book, {}), 10).resources, Number(990));
        QVERIFY(withCollected(*m_book, startingWallet(*m_book)) == startingWallet(*m_book));
    }
};

TOWER_SUITE(WalletTest)

} // namespace tower::arcade

#include "wallet_test.moc"
