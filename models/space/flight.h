#pragma once

#include "models/common/random.h"
#include "models/space/space_rules.h"

#include <variant>

// One flight of Perfect Space as a plain value, which advance() moves on by a sixtieth of a second. The same seed,
// loadout and controls give the same flight on every machine, so a Recording needs to keep only the inputs.
//
// Durations are in steps, and positions in the units of geometry.h. For example, a ship with a speed of 300 moves 5
// units in a step, and a power of 4 s is active for 240 steps. A step goes through the powers, the ship's move and
// recovery, its weapon and shots, the kills, new foes, the foes' moves, their shots and beams, and the repair kits.

namespace tower::space {

/// A count of steps since a hit starts here, so that it reads as long ago.
inline constexpr int neverHit = 1'000'000;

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

/// The steps for which a power is still active, and then still cooling down.
struct PowerState {
    int active = 0;
    int cooldown = 0;

    bool isReady() const { return active == 0 && cooldown == 0; }
};

struct Ship {
    double x = fieldWidth / 2;
    /// `heading` is the direction of the last step's move: -1 (left), 0 or 1. `facing` is the direction last
    /// steered in, which a dash takes.
    int heading = 0;
    int facing = 1;
    double health = 0;
    double shield = 0;
    /// The Mechanic's shield can still absorb this much damage.
    double barrier = 0;
    /// This counts the steps until the weapon is ready.
    double reload = 0;
    /// This counts the steps for which a spinning weapon has been firing, up to its spin-up time.
    int spin = 0;
    /// These three count the steps left of a dash, of its cooldown, and of being immune to hits.
    int dashing = 0;
    int dashCooldown = 0;
    int intangible = 0;
    int stepsSinceHit = neverHit;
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
    /// The foe weaves around this point, or hovers at its height.
    Vec post;
    int age = 0;
    /// This counts the steps until the foe next attacks.
    int reload = 0;
    int stunned = 0;
    int stepsSinceHit = neverHit;
    bool diving = false;
};

/// A shot of the player's ship.
struct Shot {
    static constexpr size_t remembered = 8;

    Vec at;
    Vec velocity;
    double damage = 0;
    double radius = 0;
    int targetsLeft = 0;
    double flown = 0;
    bool returning = false;
    /// These are the ids of the last foes that the shot struck, so that passing through one counts once.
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
    /// This is the x of the middle of the gap in the next wall of shots.
    double gap = fieldWidth / 2;
};

/// Something that happened, for the view to show. Events have no effect on the flight.
struct Event {
    enum class Kind { Hit, CriticalHit, Kill, Blast, Ray, Arc, ShieldHit, HullHit, Repair, LevelUp };

    Kind kind = Kind::Hit;
    Vec at;
    double size = 0;
    Vec to = {};
    qint64 score = 0;
};

/// Short and Boss are for practice: they are free, and win nothing.
enum class Mode { Full, Short, Boss };

struct Flight {
    enum class Outcome { Flying, Won, Destroyed, BossEscaped, GivenUp };

    Flight(SpaceRulesPtr flightRules, qint64 flightSeed, Loadout flightLoadout, Mode flightMode = Mode::Full);

    SpaceRulesPtr rules;
    qint64 seed;
    Loadout loadout;
    Mode mode;
    /// The boss arrives at this step.
    int bossStep;
    /// The waves have a random stream of their own, so that a seed sends the same ones whatever the player does.
    Random waves;
    Random chance;

    int step = 0;
    Outcome outcome = Outcome::Flying;
    qint64 score = 0;
    int kills = 0;
    /// This counts the kills since the ship was last hit.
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
    /// This grows at the waves' rate, and a foe or a formation arrives for each whole unit.
    double arrivalsDue = 1;
    int lastFoeId = 0;
    /// These are the events of the last step only.
    std::vector<Event> events;

    bool isOver() const { return outcome != Outcome::Flying; }
    int seconds() const { return step / stepsPerSecond; }
    /// A short flight goes through the same waves in less time. This returns the step at which a full flight would
    /// be as far.
    int waveStep() const { return static_cast<int>(qint64(step) * rules->bossStep / bossStep); }
    const Foe* findBoss() const;
    int scoreMultiplier() const;

    bool isActive(Power power) const;
    /// Returns the size of an ability's effect, or 0 if the ability is not owned.
    double amountOf(Ability ability) const { return abilities[ability] ? rules->abilities[ability].amount : 0; }
    /// Returns the factor that an upgrade gives, such as 1.3 for three ranks of 10%.
    double factorOf(Upgrade upgrade) const { return 1 + ranks[upgrade] * rules->upgrades[upgrade].amount / 100; }
    /// Returns the factor that a power gives while it is active, and 1 otherwise.
    double factorOf(Power power) const { return isActive(power) ? 1 + rules->powers[power].amount / 100 : 1; }
    double maxHealth() const;
    double speed() const;
    double damageFactor() const;
    int pilotCooldown() const;
    int dashCooldown() const;

    /// Lists the ship's abilities first, and then the upgrades.
    std::vector<Purchase> offers() const;
    /// Returns the level from which an ability is offered, or 0 for an upgrade.
    int levelFor(const Purchase& purchase) const;
    bool canBuy(const Purchase& purchase) const;
    bool buy(const Purchase& purchase);
};

/// Advances the flight by one step. Once the flight is over, it only clears the events. It is defined in
/// step.cpp, and phases.h lists its parts.
void advance(Flight& flight, const Controls& controls);

} // namespace tower::space
