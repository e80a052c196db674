#include "models/adventure/cheats.h"
#include "tests/support/suite.h"

namespace tower::adventure {

class CheatsTest : public QObject {
    Q_OBJECT

    const RulebookPtr m_book = Rulebook::builtIn();

private slots:
    void tokensBuyExactlyWhatTheyCover() {
        const CheatPrices& hearts = (*compiled<CheatRules>(m_book))[Cheat::Hearts];
        QCOMPARE(hearts.affordableLevel(0, num("26.84")), 4);
        QCOMPARE(hearts.affordableLevel(0, num("26.8399999999999999999")), 3);
        QCOMPARE(hearts.affordableLevel(3, 0), 3);
        QCOMPARE(hearts.affordableLevel(3, num("1e308")), 99);
    }
};

TOWER_SUITE(CheatsTest)

} // namespace tower::adventure

#include "cheats_test.moc"
