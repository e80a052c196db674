// A run of Perfect Space as a plain value. The same seed, loadout and inputs give the same run on every machine.
#pragma once

#include "models/common/random.h"
#include "models/space/space_rules.h"

#include <variant>

namespace tower::space {

struct Controls {
    bool left = false;
    bool right = false;
    bool fire = false;
    bool pilotPower = false;
    bool shipPower = false;
    bool dash = false;

    bool operator==(const Controls&) const = default;
};

using Purchase = std::variant<Upgrade, Ability>;

/// Steps left of each phase.
struct PowerState {
    int active = 0;
    int cooldown = 0;

    bool isReady() const { return active == 0 && cooldown == 0; }
};

struct Ship {
    double x = fieldWidth / 2;
    /// -1, 0 or 1 in the last step, and the last of them that was not 0.
    int heading = 0;
    int facing = 1;
    double health = 0;
    double shield = 0;
    /// What the Mechanic's shield can still absorb.
    double barrier = 0;
    /// Steps until the weapon is ready.
    double reload = 0;
    int spin = 0;
    int dashing = 0;
    int dashCooldown = 0;
    int intangible = 0;
    int sinceHit = 1'000'000;
    PowerState pilotPower;
    PowerState shipPower;

    Vec at() const { return {x, shipRow}; }
};

struct Foe {
    int id = 0;
    FoeKind kind = FoeKind::Asteroid;
    Vec at;
    Vec velocity;
    double health = 0;
    double fullHealth = 0;
    /// Where it weaves around or hovers.
    Vec post;
    int age = 0;
    /// Steps until it next attacks.
    int reload = 0;
    int stunned = 0;
    int sinceHit = 1'000'000;
    bool diving = false;
};

struct Shot {
    static constexpr size_t remembered = 8;

    Vec at;
    Vec velocity;
    double damage = 0;
    double radius = 0;
    int targetsLeft = 0;
    double flown = 0;
    bool returning = false;
    /// The last foes that it struck, so that passing through one counts once.
    std::array<int, remembered> struck{};
};

/// An enemy's shot.
struct Bolt {
    Vec at;
    Vec velocity;
    double damage = 0;
};

/// A lane that is marked for a while, and then burns.
struct Beam {
    Vec from;
    double halfWidth = 0;
    double damage = 0;
    int warning = 0;
    int burning = 0;
    int owner = 0;
};

struct BossState {
    enum class Phase { Resting, Warning, Attacking };

    Phase phase = Phase::Resting;
    Attack attack = Attack::Swarm;
    double wait = 0;
    int volleysLeft = 0;
    /// The middle of the next wall's gap.
    double gap = fieldWidth / 2;
};

/// Something for the eye, which has no bearing on the run.
struct Event {
    enum class Kind { Hit, CriticalHit, Kill, Blast, Ray, Arc, ShieldHit, HullHit, Repair, LevelUp };

    Kind kind = Kind::Hit;
    Vec at;
    double size = 0;
    Vec to = {};
    qint64 score = 0;
};

/// The last two are for practice: they are free, and win nothing.
enum class Mode { Full, Short, Boss };

struct Flight {
    enum class Outcome { Flying, Won, Destroyed, BossEscaped, GivenUp };

    Flight(SpaceRulesPtr runRules, qint64 runSeed, Loadout runLoadout, Mode runMode = Mode::Full);

    SpaceRulesPtr rules;
    qint64 seed;
    Loadout loadout;
    Mode mode;
    /// The step at which the boss comes.
    int bossStep;
    /// The waves have a stream of their own, so that a seed sends the same ones whatever the player does.
    Random waves;
    Random chance;

    int step = 0;
    Outcome outcome = Outcome::Flying;
    qint64 score = 0;
    int kills = 0;
    int streak = 0;
    int level = 0;
    double experience = 0;
    int points = 0;
    bool lostHealth = false;
    EnumArray<Upgrade::PilotCooldown, int> ranks;
    EnumArray<Ability::Marksmanship, bool> abilities;

    Ship ship;
    std::vector<Foe> foes;
    std::vector<Shot> shots;
    std::vector<Bolt> bolts;
    std::vector<Beam> beams;
    std::vector<Vec> repairKits;
    BossState boss;
    double arrivalsDue = 1;
    int lastFoeId = 0;
    /// Of the last step only.
    std::vector<Event> events;

    bool isOver() const { return outcome != Outcome::Flying; }
    int seconds() const { return step / stepsPerSecond; }
    /// A short run goes through the same waves, in less time. This is the step at which a full run would be as far.
    int waveStep() const { return static_cast<int>(qint64(step) * rules->bossStep / bossStep); }
    const Foe* findBoss() const;
    int scoreMultiplier() const;

    bool isActive(Power power) const;
    /// The size of an ability's effect, or 0 without it.
    double amountOf(Ability ability) const { return abilities[ability] ? rules->abilities[ability].amount : 0; }
    /// What the ranks of an upgrade in percent come to, as a factor.
    double factorOf(Upgrade upgrade) const { return 1 + ranks[upgrade] * rules->upgrades[upgrade].amount / 100; }
    /// The same for a power in percent, while it lasts.
    double factorOf(Power power) const { return isActive(power) ? 1 + rules->powers[power].amount / 100 : 1; }
    double maxHealth() const;
    double speed() const;
    double damageFactor() const;
    int pilotCooldown() const;
    int dashCooldown() const;

    /// The ship's abilities first, then the upgrades.
    std::vector<Purchase> offers() const;
    /// 0 for an upgrade.
    int levelFor(const Purchase& purchase) const;
    bool canBuy(const Purchase& purchase) const;
    bool buy(const Purchase& purchase);
};

/// One sixtieth of a second. It does nothing once the run is over.
void advance(Flight& flight, const Controls& controls);

} // namespace tower::space
