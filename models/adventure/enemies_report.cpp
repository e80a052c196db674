#include "models/adventure/enemies_report.h"

#include "models/adventure/enemy_tables.h"
#include "models/adventure/unlocks.h"
#include "models/common/text.h"

namespace tower {
namespace {

using TripPtr = std::shared_ptr<const Trip>;

Answer safeAnswer(const TripPtr& trip) {
    return {Text::tr("Without losing a heart"), Text::tr("Safe to %1").arg(trip->safeDistance()),
            Text::tr("Fighting from the doorway. Elites are not counted."),
            [trip](Why why) { trip->safeDistance(why); }};
}

Answer survivableAnswer(const TripPtr& trip, const NumberFormat& format) {
    const int distance = trip->survivableDistance();
    const qint64 damage = trip->damageUpTo(distance).value();
    const QString detail = damage < trip->player().hearts
                               ? Text::tr("Hearts do not refill. The whole trip there costs %n heart(s).", nullptr,
                                          static_cast<int>(damage))
                               : Text::tr("Not a whole trip: that costs %1 hearts, and yours last to %2.")
                                     .arg(format.count(damage), QString::number(trip->endurance()));
    return {Text::tr("Entering with full hearts"), Text::tr("One room to %1").arg(distance), detail,
            [trip](Why why) { trip->survivableDistance(why); }};
}

Answer meetAnswer(const EnemyRulesPtr& rules, const TripPtr& trip, int distance, const NumberFormat& format) {
    const EnemyStats& enemy = rules->at(distance);
    const auto damage = trip->damageIn(distance);
    QString outcome = Text::tr("Your sword cannot hurt them.");
    if (damage) {
        outcome = *damage == 0 ? Text::tr("The room costs no hearts.")
                  : *damage < trip->player().hearts
                      ? Text::tr("The room costs %1 of your hearts.").arg(format.count(*damage))
                      : Text::tr("Deadly: %1 damage.").arg(format.count(*damage));
    }
    if (distance == 0) {
        outcome = Text::tr("We assume that the start room is empty.");
    }
    return {Text::tr("At distance %1").arg(distance), Text::tr("%n enemies", nullptr, enemy.count),
            Text::tr("Health %1, armor %2, attack %3.").arg(enemy.health).arg(enemy.armor).arg(enemy.attack) +
                u' ' + outcome,
            [trip, distance](Why why) { trip->damageIn(distance, why); }};
}

Answer upgradeAnswer(const EnemyRulesPtr& rules, const TripPtr& trip) {
    const auto reach = [](const Trip& of) { return std::pair(of.safeDistance(), of.survivableDistance()); };
    QString headline = Text::tr("No further");
    QStringList details;
    TripPtr best = trip;
    for (const auto& [stat, name] :
         {std::pair(&Player::sword, Text::tr("+1 sword")), std::pair(&Player::armor, Text::tr("+1 armor"))}) {
        const auto player = withOneMore(*rules, trip->player(), stat);
        if (!player) {
            details += Text::tr("%1: at its cap.").arg(name);
            continue;
        }
        const auto better = std::make_shared<const Trip>(rules, *player);
        const auto [safe, survivable] = reach(*better);
        details += reach(*better) == reach(*trip)
                       ? Text::tr("%1: no further.").arg(name)
                       : Text::tr("%1: safe %2, one room %3.").arg(name).arg(safe).arg(survivable);
        if (reach(*better) > reach(*best)) {
            best = better;
            headline = name;
        } else if (best != trip && reach(*better) == reach(*best)) {
            headline = Text::tr("Either one");
        }
    }
    return {Text::tr("One more sword or armor?"), headline, details.join(u'\n'),
            [best](Why why) { best->safeDistance(why); }};
}

std::vector<PlotMark> reachMarks(const Trip& trip) {
    std::vector<PlotMark> marks{{Text::tr("safe to %1").arg(trip.safeDistance()), trip.safeDistance()}};
    if (trip.survivableDistance() > trip.safeDistance()) {
        marks.push_back({Text::tr("one room to %1").arg(trip.survivableDistance()), trip.survivableDistance()});
    }
    return marks;
}

Section enemiesSection(const RulebookPtr& book, const EnemyRules& rules, const Trip& trip, int distance) {
    Table table = enemiesTable(book, 0, rules.maxDistance, trip.player());
    Plot plot = plotColumns(table, "distance", {"health", "attack", "elite_attack", "count", "armor"}, {});
    plot.marks = reachMarks(trip);
    return {std::move(table), {std::move(plot)}, "distance", distance, "health"};
}

Section damageSection(const RulebookPtr& book, const Trip& trip, int distance) {
    Table table = damageTable(book, trip.player());
    Plot plot = plotColumns(table, "distance",
                            {"room_damage", "trip_damage", "room_damage_more_sword", "room_damage_more_armor"},
                            {Text::tr("Hearts lost"), Scale::Log});
    plot.x.reach = table.rowCount - 1;
    plot.marks = {{Text::tr("your hearts"), std::nullopt, trip.player().hearts}};
    return {std::move(table), {std::move(plot)}, "distance", distance, "room_damage"};
}

Section unlocksSection(const RulebookPtr& book, const EnemyRules& rules, const Trip& trip, int distance) {
    Section section{unlocksTable(book), {}, "distance", 0, "name"};
    for (int row = 0; row < section.table.rowCount; ++row) {
        if (numberIn(section.table.column("distance").at(row)) <= Number(distance)) {
            section.focusRow = row;
        }
    }
    Plot plot{{Text::tr("Distance")}, {}, {{Text::tr("Best sword"), {}, true}, {Text::tr("Best armor"), {}, true}}};
    plot.x.reach = rules.maxDistance;
    plot.marks = reachMarks(trip);
    const auto caps = compiled<GearCaps>(book);
    for (int d = 1; d <= rules.maxDistance; ++d) {
        const GearCap cap = caps->at(d);
        if (!cap.sword || !cap.armor) {
            plot.marks.push_back({Text::tr("unknown from here"), d});
            break;
        }
        plot.series[0].points.push_back({d, *cap.sword});
        plot.series[1].points.push_back({d, *cap.armor});
    }
    section.plots = {std::move(plot)};
    return section;
}

} // namespace

Report enemiesReport(const RulebookPtr& book, const Player& player, int distance, const NumberFormat& format) {
    const EnemyRulesPtr rules = compiled<EnemyRules>(book);
    rules->requireValid(player);
    rules->requireDistance(distance);
    const auto trip = std::make_shared<const Trip>(rules, player);
    Report report;
    report.answers = {safeAnswer(trip).as("safe", trip->safeDistance()),
                      survivableAnswer(trip, format).as("survivable", trip->survivableDistance()),
                      meetAnswer(rules, trip, distance, format).as(QString("room %1").arg(distance)),
                      upgradeAnswer(rules, trip).as("upgrade")};

    report.sections.push_back(enemiesSection(book, *rules, *trip, distance));
    report.sections.push_back(damageSection(book, *trip, distance));
    report.sections.push_back(unlocksSection(book, *rules, *trip, distance));
    return report;
}

} // namespace tower
