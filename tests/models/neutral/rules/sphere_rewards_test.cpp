#include "models/neutral/rules/sphere_rewards.h"
#include "models/report/table.h"
#include "tests/support/suite.h"

namespace tower::neutral {

class SphereRewardsTest : public QObject {
    Q_OBJECT

    const RulebookPtr m_book = Rulebook::builtIn();

private slots:
    void rewardsComeInOrderOfSize() {
        const auto rewards = compiled<SphereRewards>(m_book);
        const auto next = [&](const Number& sphere) {
            return rewards->nameOf(rowOf(rewards->bySize(), *rewards->nextAfter(sphere)));
        };
        QCOMPARE(next(0), "Simple Evasion");
        QCOMPARE(next(10000), "+1% resistance");
        QCOMPARE(next(20000), "+2% damage");
        QCOMPARE(rewards->bySize().size(), size_t(6 + 200 + 99));
        QCOMPARE(rewards->nameOf(rewards->bySize().back()), "+200% damage");
        QCOMPARE(rewards->timeTo(500, 100, 8), Number(50));
        QVERIFY(!rewards->timeTo(500, 100, 0));
        QVERIFY(!rewards->nextAfter(num("1e70")));
    }
};

TOWER_SUITE(SphereRewardsTest)

} // namespace tower::neutral

#include "sphere_rewards_test.moc"
