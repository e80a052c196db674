#include "models/space/space_rules.h"

#include "models/arcade/arcade_rules.h"
#include "models/common/require_range.h"
#include "models/common/text.h"
#include "models/formula/notation.h"

#include <algorithm>

namespace tower::space {
namespace {

constexpr int stepsPerMinute = 60 * stepsPerSecond;

// A rules file may not go beyond these figures.
constexpr qint64 longestSeconds = 3600;
constexpr qint64 highestSpeed = 5000;
constexpr qint64 largestRadius = 200;

/// Reads a row's figures, and refuses those that a simulation could not keep up with.
struct RowFigures {
    const Rule& rule;
    const ListRow& row;

    double amount(const QString& column, qint64 most = 1'000'000) const {
        const Number value = row.number(column).value_or(0);
        if (value > most) {
            throw InputError(
                Cause::OutOfRange,
                SpaceText::tr("%1 is above the maximum of %2.").arg(stepText(value), QString::number(most)))
                .within(SpaceText::tr("rule %1").arg(rule.id) + ": " + row.labels["id"] + ": " + column);
        }
        return value.toDouble();
    }
    int count(const QString& column, qint64 most) const { return static_cast<int>(amount(column, most)); }
    int steps(const QString& column) const { return qRound(amount(column, longestSeconds) * stepsPerSecond); }
    double share(const QString& column) const { return amount(column) / 100; }

    template <typename Enum>
    Enum choice(const QString& column, const QStringList& names) const {
        return static_cast<Enum>(arcade::choiceIn(rule, row, column, names));
    }
};

constexpr int mostShots = 50;

const QStringList& weaponKindIds() {
    static const QStringList ids{"physical", "energy", "special"};
    return ids;
}

/// Reads a rule's rows into an EnumArray, and returns their ids. The built-in rows stand in the enum's order and
/// cannot be removed. A further row is refused, since no code would give it a behaviour.
template <typename Array, typename Read>
QStringList fill(Array& array, const Rule& rule, Read read) {
    requireRange(SpaceText::tr("The number of rows in rule %1").arg(rule.id), std::ssize(rule.rows), Array::count,
                 Array::count);
    QStringList ids;
    for (size_t index = 0; index < rule.rows.size(); ++index) {
        array.values.at(index) = read(RowFigures{rule, rule.rows[index]});
        ids += rule.rows[index].labels["id"];
    }
    return ids;
}

WeaponRule readWeapon(const RowFigures& in) {
    return {{&in.row},
            in.choice<WeaponKind>("kind", weaponKindIds()),
            in.choice<Style>("style", {"parallel", "accelerating", "drones", "spinning", "homing", "ray", "fan",
                                       "chain", "returning"}),
            in.amount("damage"),
            in.amount("interval", 60) * stepsPerSecond,
            in.amount("speed", highestSpeed),
            in.amount("radius", largestRadius),
            in.count("shots", mostShots),
            in.count("targets", mostShots),
            in.amount("range", 5000),
            in.amount("amount", 5000)};
}

FoeRule readFoe(const RowFigures& in) {
    return {{&in.row},
            in.steps("from"),
            in.count("weight", 1'000'000),
            in.amount("health"),
            in.amount("radius", largestRadius),
            in.amount("speed", highestSpeed),
            in.amount("impact"),
            in.steps("interval"),
            in.count("shots", mostShots),
            in.amount("spread", 360),
            in.amount("shot_speed", highestSpeed),
            in.amount("damage"),
            in.count("score", 1'000'000),
            in.amount("experience")};
}

Tuning readTuning(const Rule& rule) {
    const auto row = [&](QStringView id) {
        return RowFigures{rule,
                          *std::ranges::find(rule.rows, id, [](const ListRow& each) { return each.labels["id"]; })};
    };
    const auto amount = [&](QStringView id) { return row(id).amount("value", 10'000); };
    const auto steps = [&](QStringView id) { return std::max(1, row(id).steps("value")); };
    return {.dashDistance = amount(u"dash_distance"),
            .shieldRate = amount(u"shield_rate"),
            .repairChance = amount(u"repair_chance") / 100,
            .repairAmount = amount(u"repair_amount"),
            .repairSpeed = amount(u"repair_speed"),
            .shotRadius = row(u"shot_radius").amount("value", 100),
            .spray = amount(u"spray"),
            .steering = row(u"steering").amount("value", 1),
            .formationChance = amount(u"formation_chance") / 100,
            .bossRage = amount(u"boss_rage") / 100,
            .timeBonus = amount(u"time_bonus"),
            .dash = steps(u"dash_seconds"),
            .dashProtection = steps(u"dash_protection"),
            .dashCooldown = steps(u"dash_cooldown"),
            .grace = steps(u"grace"),
            .shieldDelay = steps(u"shield_delay"),
            .stay = steps(u"stay"),
            .beamWarning = steps(u"beam_warning"),
            .beam = steps(u"beam_seconds"),
            .spinUp = steps(u"spin_up"),
            .lull = steps(u"lull"),
            .bossRest = steps(u"boss_rest"),
            .bossTimeLimit = steps(u"boss_seconds"),
            .streakKills = std::max(1, qRound(amount(u"streak_kills"))),
            .streakMost = std::max(1, qRound(amount(u"streak_most")))};
}

} // namespace

QString NamedRow::effect() const {
    QString text = row->label("effect");
    for (const auto& [column, value] : row->numbers.asKeyValueRange()) {
        text.replace(u'{' + column + u'}', NumberFormat(Notation::Short, QLocale()).amount(value));
    }
    return text;
}

QString weaponKindName(WeaponKind kind) {
    return QStringList{SpaceText::tr("physical"), SpaceText::tr("energy"), SpaceText::tr("special")}.at(
        static_cast<int>(kind));
}

SpaceRules::SpaceRules(const Rulebook& rulebook)
    : book(rulebook), bossStep(book.rule("space.run.minutes").count() * stepsPerMinute),
      tuning(readTuning(book.rule("space.tuning"))) {
    const QStringList powerIds = fill(powers, book.rule("space.powers"), [](const RowFigures& in) {
        return PowerRule{{&in.row},
                         std::max(1, in.steps("seconds")),
                         in.steps("cooldown"),
                         in.amount("amount", 1000),
                         in.amount("second")};
    });
    fill(upgrades, book.rule("space.upgrades"), [](const RowFigures& in) {
        return PerkRule{{&in.row}, in.amount("amount", 1000), 0, in.count("ranks", 100)};
    });
    const QStringList abilityIds = fill(abilities, book.rule("space.abilities"), [](const RowFigures& in) {
        return PerkRule{{&in.row}, in.amount("amount", 1000), in.amount("second", 1000)};
    });
    fill(foes, book.rule("space.foes"), readFoe);
    fill(attacks, book.rule("space.boss_attacks"), [](const RowFigures& in) {
        return AttackRule{{&in.row},
                          in.steps("warning"),
                          in.count("volleys", mostShots),
                          std::max(1, in.steps("interval")),
                          in.count("shots", mostShots),
                          in.amount("width", 1000),
                          in.amount("speed", highestSpeed),
                          in.amount("damage")};
    });
    const auto eachRow = [&](const QString& id, auto read) {
        for (const ListRow& row : book.rule(id).rows) {
            read(RowFigures{book.rule(id), row});
        }
    };
    eachRow("space.ships", [&](const RowFigures& in) {
        ships.push_back({{&in.row},
                         in.choice<Power>("power", powerIds),
                         std::max(1.0, in.amount("health")),
                         in.amount("shield"),
                         in.amount("regeneration"),
                         in.amount("armor", 100) / 100,
                         in.amount("speed", highestSpeed),
                         in.amount("radius", 100),
                         {},
                         {}});
    });
    eachRow("space.pilots", [&](const RowFigures& in) {
        pilots.push_back({{&in.row},
                          in.choice<Power>("power", powerIds),
                          in.choice<WeaponKind>("favours", weaponKindIds()),
                          in.share("bonus")});
    });
    eachRow("space.weapons", [&](const RowFigures& in) {
        ships[in.choice<size_t>("ship", idsOf(ships))].weapons.push_back(readWeapon(in));
    });
    eachRow("space.ship_abilities", [&](const RowFigures& in) {
        ships[in.choice<size_t>("ship", idsOf(ships))].abilities.emplace_back(
            in.count("level", 1000), in.choice<Ability>("ability", abilityIds));
    });
    for (ShipRule& ship : ships) {
        requireRange(SpaceText::tr("The number of weapons of %1").arg(ship.name()), std::ssize(ship.weapons), 1,
                     mostShots);
        std::ranges::sort(ship.abilities);
    }
    for (int level = 0; level < book.rule("space.level.most").count(); ++level) {
        experience.push_back(book.rule("space.experience")({level}).toDouble());
    }
    for (int minute = 0; minute * stepsPerMinute <= bossStep; ++minute) {
        const auto at = [&](const QString& name) { return book.rule("space.waves." + name)({minute}).toDouble(); };
        m_paceByMinute.push_back({at("rate"), at("toughness"), at("reward")});
    }
}

Pace SpaceRules::paceAt(int step) const {
    const int within = std::min(step, bossStep - 1);
    const Pace& from = m_paceByMinute[static_cast<size_t>(within / stepsPerMinute)];
    const Pace& to = *(&from + 1);
    const auto between = [share = static_cast<double>(within % stepsPerMinute) / stepsPerMinute](
                             double first, double last) { return first + (last - first) * share; };
    return {between(from.rate, to.rate), between(from.toughness, to.toughness), between(from.reward, to.reward)};
}

} // namespace tower::space
