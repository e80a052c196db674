#include "models/arcade/wagers.h"
#include "models/wheel/lucky_wheel.h"
#include "tests/support/suite.h"

namespace tower::wheel {

class LuckyWheelTest : public QObject {
    Q_OBJECT

    const RulebookPtr m_book = Rulebook::builtIn();

private slots:
    void theWheelLandsByItsChancesAndRefreshesOnlyWithFateForging() {
        arcade::Wallet wallet;
        const LuckyWheel wheel(m_book, wallet, 100);
        Random random(6);
        std::vector<double> counts(wheel.segments().size());
        for (int spin = 0; spin < 10000; ++spin) {
            ++counts.at(size_t(wheel.segmentAt(random.unit())));
        }
        for (size_t index = 0; index < counts.size(); ++index) {
            QVERIFY(isPlausible(counts[index], 10000, wheel.segments()[index].chance.toDouble()));
        }
        VERIFY_CONTAINS(refusal([&] { withWheelRefreshed(wallet); }), "Fate Forging");
        wallet.skills[arcade::Skill::FateForging] = true;
        const auto prizes = [](const LuckyWheel& of) {
            return of.oddsTable().shown("reward", 0, NumberFormat()) +
                   of.oddsTable().shown("reward", 1, NumberFormat());
        };
        QVERIFY(prizes(LuckyWheel(m_book, withWheelRefreshed(wallet), 100)) != prizes(wheel));
    }

    void theWheelsReturnIsTheMeanOverItsAngles() {
        const LuckyWheel wheel(Rulebook::builtIn(), {}, 100);
        constexpr int angles = 5000;
        Random random(1);
        arcade::SessionResult session;
        for (int angle = 0; angle < angles; ++angle) {
            session.add(100, {wheel.prizeAt((angle + 0.5) / angles, {}, random)});
        }
        QVERIFY(agrees(session.resources / angles + 100, wheel.expectedReturn().resources, "0.01"));
        QVERIFY(agrees(session.tokens / angles, wheel.expectedReturn().tokens, "0.01"));
    }
};

TOWER_SUITE(LuckyWheelTest)

} // namespace tower::wheel

#include "lucky_wheel_test.moc"
