#pragma once

#include "models/rulebook/rulebook.h"
#include "models/space/geometry.h"

#include <array>

namespace tower::space {

enum class Power { Cloaking, ImpulseEngines, AdaptiveArmor, Shotgun, Shield, Overdrive };
enum class WeaponKind { Physical, Energy, Special };
enum class Style { Parallel, Accelerating, Drones, Spinning, Homing, Ray, Fan, Chain, Returning };
enum class Upgrade { Power, MaxHealth, Regeneration, MovementSpeed, AttackSpeed, BulletSize, Dash, PilotCooldown };
enum class Ability {
    Piercing,
    KineticConverter,
    StunChance,
    Multishot,
    NoCooldown,
    ReactiveArmor,
    VampiricManeuvres,
    DistortionField,
    Marksmanship
};
enum class FoeKind { Asteroid, Rubble, Scout, Gunner, Diver, Bomber, Lancer, Boss };
enum class Attack { Fan, Wall, Beam, Swarm };

/// One value for each of an enum's members, up to the last.
template <auto Last, typename Value>
struct EnumArray {
    using Enum = decltype(Last);
    static constexpr int count = static_cast<int>(Last) + 1;

    std::array<Value, count> values{};

    Value& operator[](Enum key) { return values[static_cast<size_t>(key)]; }
    const Value& operator[](Enum key) const { return values[static_cast<size_t>(key)]; }
    bool operator==(const EnumArray&) const = default;
};

/// The base of every rule that comes from a row of the rulebook. It gives the row's id, name, effect and price.
struct NamedRow {
    const ListRow* row = nullptr;

    QString id() const { return row->labels["id"]; }
    QString name() const { return row->label("name"); }
    /// Returns the description, with the row's own figures filled in.
    QString effect() const;
    Number price() const { return row->number("price").value_or(0); }
};

/// In these rules, durations are in steps and speeds in units a second. `amount` and `second` are the two figures
/// of an effect, as its row's description uses them, so a percentage among them is not divided by 100.
struct PowerRule : NamedRow {
    int duration = 0;
    int cooldown = 0;
    double amount = 0;
    double second = 0;
};

struct WeaponRule : NamedRow {
    WeaponKind kind = WeaponKind::Physical;
    Style style = Style::Parallel;
    double damage = 0;
    double interval = 0;
    double speed = 0;
    double radius = 0;
    int shots = 0;
    int targets = 0;
    double range = 0;
    double amount = 0;
};

struct ShipRule : NamedRow {
    Power power = Power::Cloaking;
    double health = 0;
    double shield = 0;
    double regeneration = 0;
    double armor = 0;
    double speed = 0;
    double radius = 0;
    std::vector<WeaponRule> weapons;
    /// Each ability is paired with the level that offers it, in ascending order.
    std::vector<std::pair<int, Ability>> abilities;
};

struct PilotRule : NamedRow {
    Power power = Power::Shotgun;
    WeaponKind favours = WeaponKind::Physical;
    double bonus = 0;
};

/// An upgrade or an ability.
struct PerkRule : NamedRow {
    double amount = 0;
    double second = 0;
    int ranks = 1;
};

struct FoeRule : NamedRow {
    int from = 0;
    int weight = 0;
    double health = 0;
    double radius = 0;
    double speed = 0;
    double impact = 0;
    int interval = 0;
    int shots = 0;
    double spread = 0;
    double shotSpeed = 0;
    double damage = 0;
    int score = 0;
    double experience = 0;
};

struct AttackRule : NamedRow {
    int warning = 0;
    int volleys = 0;
    int interval = 0;
    int shots = 0;
    double width = 0;
    double speed = 0;
    double damage = 0;
};

/// The rows of rule space.tuning.
struct Tuning {
    double dashDistance, shieldRate, repairChance, repairAmount, repairSpeed, shotRadius, spray, steering,
        formationChance, bossRage, timeBonus;
    int dash, dashProtection, dashCooldown, grace, shieldDelay, stay, beamWarning, beam, spinUp, lull, bossRest,
        bossTimeLimit, streakKills, streakMost;
};

/// How hard the waves are at one moment.
struct Pace {
    double rate = 0;
    double toughness = 0;
    double reward = 0;
};

/// Indexes into the rules' lists. The weapon's is an index into its ship's weapons.
struct Loadout {
    int ship = 0;
    int weapon = 0;
    int pilot = 0;

    bool operator==(const Loadout&) const = default;
};

class SpaceRules {
public:
    explicit SpaceRules(const Rulebook& rulebook);

    const ShipRule& shipOf(const Loadout& loadout) const { return ships[static_cast<size_t>(loadout.ship)]; }
    const PilotRule& pilotOf(const Loadout& loadout) const { return pilots[static_cast<size_t>(loadout.pilot)]; }
    const WeaponRule& weaponOf(const Loadout& loadout) const {
        return shipOf(loadout).weapons[static_cast<size_t>(loadout.weapon)];
    }
    Pace paceAt(int step) const;

    const Rulebook& book;
    int bossStep;
    std::vector<ShipRule> ships;
    std::vector<PilotRule> pilots;
    EnumArray<Power::Overdrive, PowerRule> powers;
    EnumArray<Upgrade::PilotCooldown, PerkRule> upgrades;
    EnumArray<Ability::Marksmanship, PerkRule> abilities;
    EnumArray<FoeKind::Boss, FoeRule> foes;
    EnumArray<Attack::Swarm, AttackRule> attacks;
    Tuning tuning;
    /// This is the experience needed to go from each level to the next. Its size is the highest level.
    std::vector<double> experience;

private:
    std::vector<Pace> m_paceByMinute;
};

using SpaceRulesPtr = std::shared_ptr<const SpaceRules>;

QString weaponKindName(WeaponKind kind);

template <typename Entry>
QStringList idsOf(const std::vector<Entry>& entries) {
    QStringList ids;
    for (const NamedRow& entry : entries) {
        ids += entry.id();
    }
    return ids;
}

} // namespace tower::space
