#include "models/common/random.h"
#include "tests/support/suite.h"

class RandomTest : public QObject {
    Q_OBJECT

private slots:
    void theGeneratorIsSplitMix64() {
        // The reference implementation's first outputs for this seed.
        Random random(1234567);
        QCOMPARE(random.next(), 6457827717110365317ULL);
        QCOMPARE(random.next(), 3203168211198807973ULL);
        QCOMPARE(random.below(1000), int(9817491932198370423ULL / 18446744073709551ULL));
    }
};

TOWER_SUITE(RandomTest)
#include "random_test.moc"
