#include "models/space/autopilot.h"
#include "models/space/career.h"
#include "models/space/phases.h"
#include "tests/models/space/arena.h"
#include "tests/support/suite.h"

namespace tower::space {

class CareerTest : public QObject {
    Q_OBJECT

private slots:
    void winningUnlocksTheNextOfEachAndPays() {
        Career career;
        arcade::Wallet wallet;
        Flight flight = Arena().flight;
        flight.step = 179 * 60;
        flight.score = 50;
        flight.outcome = Flight::Outcome::Destroyed;
        QCOMPARE(settle(flight, career, wallet).tokens, 20);
        QVERIFY(career.unlocked.isEmpty());
        flight.step = 500 * 60;
        flight.score = 90;
        flight.outcome = Flight::Outcome::Won;
        flight.lostHealth = true;
        const Settlement first = settle(flight, career, wallet);
        QCOMPARE(first.unlockedNames, QStringList({"Juggernaut", "Gauss Cannon", "Mechanic"}));
        QCOMPARE(first.rank, 1);
        QVERIFY(!first.module);
        QCOMPARE(wallet.tokens, Number(120));
        flight.loadout = {1, 1, 1};
        flight.lostHealth = false;
        QCOMPARE(settle(flight, career, wallet).unlockedNames, QStringList({"Reaper", "Railgun", "Securbot"}));
        QCOMPARE(wallet.won.modules.keys(), QStringList{"Daigoparry"});
        for (int more = 0; more < 10; ++more) {
            settle(flight, career, wallet);
        }
        QCOMPARE(career.scores.size(), 10U);
        QVERIFY(Career::fromJson(career.toJson()) == career);
    }

    void onlyTheHullCountsAgainstDaigoparry() {
        Arena arena;
        arena.lossFrom(30);
        QVERIFY(!arena.flight.lostHealth);
        arena.pass(30).lossFrom(1);
        QVERIFY(arena.flight.lostHealth);
    }

    void tokensUnlockAndResourcesPayTheEntry() {
        const auto rules = Arena::quietRules();
        Career career;
        career.ship = "reaper";
        arcade::Wallet wallet;
        wallet.tokens = 6000;
        wallet.resources = 150;
        QCOMPARE(career.loadout(*rules).ship, 0);
        buyUnlock(rules->ships[2], career, wallet);
        QCOMPARE(career.loadout(*rules).ship, 2);
        VERIFY_CONTAINS(refusal([&] { buyUnlock(rules->ships[1], career, wallet); }),
                        "costs 5000 tokens, and you have 1000");
        payEntry(*rules, wallet);
        VERIFY_CONTAINS(refusal([&] { payEntry(*rules, wallet); }), "you have 50");
    }

    void practiceCanBeWonAndWinsNothing() {
        const SpaceRulesPtr rules = compiled<SpaceRules>(Rulebook::builtIn());
        for (const auto& [mode, longest] : {std::pair(Mode::Short, 5 * 60), std::pair(Mode::Boss, 130)}) {
            Career career;
            arcade::Wallet wallet;
            for (int seed = 1; seed <= 4; ++seed) {
                const Flight flight = flownBy(Autopilot::Kind::Dodger, rules, seed, {1, 0, 0}, mode);
                QVERIFY(flight.seconds() <= longest);
                settle(flight, career, wallet, {2026, 1, seed});
            }
            QVERIFY(std::ranges::count(career.history, Flight::Outcome::Won, &PastFlight::outcome) > 0);
            QVERIFY(wallet == arcade::Wallet());
            QVERIFY(career.unlocked.isEmpty());
            QVERIFY(career.scores.empty());
            QCOMPARE(career.history.front().day, "2026-01-04");
            QVERIFY(Career::fromJson(career.toJson()) == career);
        }
    }
};

TOWER_SUITE(CareerTest)

} // namespace tower::space

#include "career_test.moc"
