#include "models/space/autopilot.h"
#include "models/space/phases.h"
#include "tests/models/space/arena.h"
#include "tests/support/suite.h"

namespace tower::space {

// Expected figures are worked out from the rulebook's rows. The Captain adds 20% to physical weapons.
class FlightTest : public QObject {
    Q_OBJECT

private slots:
    void eachWeaponPlaysItsOwnWay() {
        QCOMPARE(Arena().rock(0, 300).rock(0, 400).shootOnce().dealt(), 2 * 7.5 * 1.2);
        QCOMPARE(Arena().rock(0, 300).rock(0, 400).shootOnce().dealt(1), 0.0);
        const Arena gauss = Arena("gauss_cannon").rock(0, 80).rock(0, 560).shootOnce();
        QVERIFY(gauss.dealt(0) < 23);
        QVERIFY(gauss.dealt(1) > 34);
        QCOMPARE(Arena("drones").rock(300, 300).shootOnce().dealt(), 15.0);
        Arena gatling = Arena("gatling_gun").rock(0, 60).pass(60, {.fire = true});
        const double cold = gatling.dealt();
        QVERIFY(gatling.pass(120, {.fire = true}).dealt() - cold > 2 * cold * 1.3);
        const Arena rocket = Arena("rocket_launcher").rock(150, 400).rock(200, 440).rock(-300, 500).shootOnce();
        QCOMPARE(rocket.dealt(0) + rocket.dealt(1), 42.0);
        QCOMPARE(rocket.dealt(2), 0.0);
        const Arena rail =
            Arena("railgun").rock(0, 100).rock(0, 300).rock(0, 500).rock(0, 600).pass(1, {.fire = true});
        QCOMPARE(rail.dealt(2), 42.0);
        QCOMPARE(rail.dealt(3), 0.0);
        QCOMPARE(Arena("flak_cannon").rock(0, 70).shootOnce().dealt(), 37.8);
        QCOMPARE(Arena("flak_cannon").rock(0, 500).shootOnce().dealt(), 7.56);
        const Arena arc =
            Arena("arc_caster").rock(60, 300).rock(200, 300).rock(340, 300).rock(480, 300).shootOnce();
        QCOMPARE(arc.dealt(2), 16.0);
        QCOMPARE(arc.dealt(3), 0.0);
        QCOMPARE(Arena("scythe").rock(30, 300).shootOnce().dealt(), 42.0);
    }

    void pilotsFavourTheirKindAndHaveTheirPower() {
        QCOMPARE(Arena("double_cannon", 1).rock(0, 300).shootOnce().dealt(), 15.0);
        QCOMPARE(Arena("railgun", 1).rock(0, 300).shootOnce().dealt(), 50.4);
        QCOMPARE(Arena("scythe", 2).rock(0, 300).shootOnce().dealt(), 50.4);
        const Controls power{.pilotPower = true};
        const Arena shotgun = Arena().rock(300, 0).rock(-300, 0).pass(1, power).pass(60);
        QCOMPARE(shotgun.dealt(0) + shotgun.dealt(1), 36.0);
        QCOMPARE(Arena("double_cannon", 1).pass(1, power).lossFrom(20), 5.0);
        QCOMPARE(Arena("double_cannon", 1).pass(1, power).pass(360).lossFrom(20), 20.0);
        QCOMPARE(Arena("double_cannon", 2).pass(1, power).flownIn(30), 240.0);
        QCOMPARE(Arena("double_cannon", 2).rock(0, 300).pass(1, power).shootOnce().dealt(), 18.0);
    }

    void shipsHaveTheirPower() {
        const Controls power{.shipPower = true};
        for (const bool cloaked : {false, true}) {
            Arena arena;
            addFoe(arena.flight, FoeKind::Gunner, {300, 100});
            QCOMPARE(arena.pass(1, {.shipPower = cloaked}).pass(100).flight.bolts.empty(), cloaked);
            QCOMPARE(arena.lossFrom(20), cloaked ? 10.0 : 20.0);
        }
        QCOMPARE(Arena("railgun").pass(1, power).flownIn(60), 464.0);
        QCOMPARE(Arena("railgun").rock(0, 300).pass(1, power).shootOnce().dealt(), 58.8);
        QCOMPARE(Arena("railgun").lossFrom(50), 46.0);
        Arena reaper = Arena("scythe").pass(1, power);
        QCOMPARE(reaper.lossFrom(100), 60.0);
        QCOMPARE(qRound(reaper.pass(200).flight.ship.health), 45 + 6);
    }

    void eachUpgradeHasItsEffect() {
        QCOMPARE(Arena().with(Upgrade::Power).rock(0, 300).shootOnce().dealt(), 20.16);
        QCOMPARE(Arena().with(Upgrade::MaxHealth).flight.ship.health, 97.0);
        Arena mending = Arena().with(Upgrade::Regeneration);
        mending.flight.ship.health = 10;
        QCOMPARE(qRound(mending.pass(1200).flight.ship.health), 19);
        QCOMPARE(Arena().with(Upgrade::MovementSpeed).flownIn(30), 216.0);
        QCOMPARE(Arena("railgun").rock(0, 300).pass(1700, {.fire = true}).dealt(), 40 * 42.0);
        QCOMPARE(Arena("railgun").with(Upgrade::AttackSpeed).rock(0, 300).pass(1700, {.fire = true}).dealt(),
                 44 * 42.0);
        QCOMPARE(Arena("railgun").rock(27, 300).shootOnce().dealt(), 0.0);
        QCOMPARE(Arena("railgun").with(Upgrade::BulletSize).rock(27, 300).shootOnce().dealt(), 42.0);
        QCOMPARE(Arena().pass(1, {.dash = true}).pass(19).lossFrom(10), 10.0);
        Arena dashing = Arena().with(Upgrade::Dash).pass(1, {.dash = true}).pass(19);
        QCOMPARE(dashing.lossFrom(10), 0.0);
        QCOMPARE(dashing.flight.ship.x, 650.0);
        QCOMPARE(dashing.flight.ship.dashCooldown, 125 - 19);
        QCOMPARE(Arena()
                     .with(Upgrade::PilotCooldown)
                     .pass(1, {.pilotPower = true})
                     .pass(120)
                     .flight.ship.pilotPower.cooldown,
                 400);
    }

    void eachAbilityHasItsEffect() {
        QCOMPARE(Arena().with(Ability::Piercing).rock(0, 200).rock(0, 300).rock(0, 400).shootOnce().dealt(2), 18.0);
        Arena kinetic = Arena().with(Ability::KineticConverter);
        kinetic.lossFrom(30);
        QCOMPARE(kinetic.pass(60).flight.ship.shield, 0.0);
        QCOMPARE(kinetic.pass(60, {.left = true}).flight.ship.shield, 1.5);
        QVERIFY(Arena()
                    .with(Ability::NoCooldown)
                    .pass(1, {.pilotPower = true})
                    .pass(120)
                    .flight.ship.pilotPower.isReady());
        Arena reactive = Arena().with(Ability::ReactiveArmor).rock(100, 50).rock(300, 50);
        reactive.flight.bolts = {{{500, 520}, {}, 1}, {{500, 100}, {}, 1}};
        reactive.lossFrom(1);
        QCOMPARE(reactive.dealt(0) + reactive.dealt(1), 72.0);
        QCOMPARE(reactive.flight.bolts.size(), 1U);
        Arena vampire = Arena("railgun").with(Ability::VampiricManeuvres).rock(0, 300);
        vampire.flight.ship.health = 10;
        QCOMPARE(vampire.pass(1, {.right = true, .fire = true}).flight.ship.health, 10 + 0.3 / 60 + 0.42);
        Arena distorted = Arena("scythe").with(Ability::DistortionField);
        distorted.flight.bolts = {{{600, 600}, {0, 60}, 1}, {{900, 600}, {0, 60}, 1}};
        QCOMPARE(distorted.pass(20).flight.bolts[0].at.y, 613.0);
        QCOMPARE(distorted.flight.bolts[1].at.y, 620.0);
    }

    void abilitiesOfChanceKeepToTheirOdds() {
        const auto share = [](const QString& weapon, Ability ability, auto happened) {
            Arena arena = Arena(weapon).with(ability);
            int count = 0;
            for (int attack = 0; attack < 2000; ++attack) {
                arena.flight.foes.clear();
                arena.flight.shots.clear();
                arena.flight.ship.reload = 0;
                count += happened(arena.rock(0, 300).pass(1, {.fire = true})) ? 1 : 0;
            }
            return qRound(count / 100.0) * 5;
        };
        QCOMPARE(share("railgun", Ability::Marksmanship, [](const Arena& a) { return a.dealt() == 84; }), 25);
        QCOMPARE(
            share("railgun", Ability::StunChance, [](const Arena& a) { return a.flight.foes[0].stunned > 80; }),
            15);
        QCOMPARE(share("scythe", Ability::Multishot, [](const Arena& a) { return a.flight.shots.size() == 3; }),
                 30);
    }

    void levelsGivePointsAndAbilitiesWaitForTheirLevel() {
        Arena arena;
        // 100 + 200 + 300 + 400 + 500 experience for level 5, at 28 a scout.
        for (int scout = 0; scout < 54; ++scout) {
            QVERIFY(!arena.flight.canBuy(Ability::Piercing));
            addFoe(arena.flight, FoeKind::Scout, {100, 100}).health = 0;
            collectKills(arena.flight);
        }
        QCOMPARE(arena.flight.points, 5);
        QCOMPARE(arena.flight.score, 30 * (12 * (1 + 2 + 3 + 4) + 6 * 5));
        QVERIFY(arena.flight.buy(Ability::Piercing));
        QVERIFY(!arena.flight.buy(Ability::Piercing));
        arena.flight.level = 40;
        QVERIFY(!arena.flight.buy(Ability::Multishot));
    }

    void theBossWarnsBeforeEachAttackAndInTheEndEscapes() {
        Arena arena;
        arena.flight.step = 7 * 3600 - 1;
        QSet<int> warned;
        while (!arena.flight.isOver()) {
            arena.flight.ship.intangible = 2;
            const BossState& boss = arena.pass(1).flight.boss;
            if (boss.phase == BossState::Phase::Warning) {
                warned += int(boss.attack);
            }
            QVERIFY(boss.phase != BossState::Phase::Attacking || warned.contains(int(boss.attack)));
        }
        QCOMPARE(warned.size(), 4);
        QCOMPARE(arena.flight.outcome, Flight::Outcome::BossEscaped);
        QCOMPARE(arena.flight.seconds(), 540);
    }

    void aSeedAndItsInputsReplayARun() {
        const auto rules = compiled<SpaceRules>(Rulebook::builtIn());
        Flight flown(rules, 9, {1, 0, 2});
        Recording recording;
        for (Autopilot pilot(Autopilot::Kind::Dodger); flown.seconds() < 120;) {
            pilot.play(flown, &recording);
        }
        Flight replayed(rules, 9, {1, 0, 2});
        while (recording.replay(replayed)) {
        }
        QVERIFY(flown.level > 3);
        QCOMPARE(replayed.step, flown.step);
        QCOMPARE(replayed.score, flown.score);
        QCOMPARE(replayed.ship.x, flown.ship.x);
        QVERIFY(replayed.ranks == flown.ranks);
    }

    void aDodgerWinsWithEachShipAndAStillPilotNever() {
        const auto rules = compiled<SpaceRules>(Rulebook::builtIn());
        for (int ship = 0; ship < 3; ++ship) {
            const auto wins = [&](Autopilot::Kind kind, int seed) {
                return flownBy(kind, rules, seed, {ship, 0, 0}).outcome == Flight::Outcome::Won;
            };
            QVERIFY(std::ranges::any_of(std::array{1, 2, 3, 4},
                                        [&](int seed) { return wins(Autopilot::Kind::Dodger, seed); }));
            QVERIFY(std::ranges::none_of(std::array{1, 2, 3, 4},
                                         [&](int seed) { return wins(Autopilot::Kind::Still, seed); }));
        }
    }
};

TOWER_SUITE(FlightTest)

} // namespace tower::space

#include "flight_test.moc"
