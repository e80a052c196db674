#include "models/adventure/enemies_report.h"

#include "models/adventure/cheat_purchases.h"
#include "models/adventure/enemy_tables.h"
#include "models/adventure/player_edits.h"
#include "models/adventure/unlocks.h"
#include "models/common/text.h"

namespace tower::adventure {
namespace {

using TripPtr = std::shared_ptr<const Trip>;

QString costWords(const std::optional<qint64>& damage, const Player& player, const NumberFormat& format) {
    if (!damage) {
        return EnemiesText::tr("cannot be cleared with your sword, though bombs ignore armor");
    }
    if (*damage == 0) {
        return EnemiesText::tr("costs no hearts");
    }
    if (*damage < player.hearts) {
        return EnemiesText::tr("costs %1 of your %2 hearts").arg(format.count(*damage)).arg(player.hearts);
    }
    return EnemiesText::tr("would kill you: it costs %1 hearts").arg(format.count(*damage));
}

Answer safeAnswer(const EnemyRulesPtr& rules, const TripPtr& trip, const NumberFormat& format) {
    const int safe = trip->safeDistance();
    const Player& player = trip->player();
    Answer answer{
        EnemiesText::tr("With sword %1 and armor %2, from the doorway").arg(player.sword).arg(player.armor),
        EnemiesText::tr("Safe up to distance %1").arg(safe),
        EnemiesText::tr("No room up to there costs you a heart."),
        [trip](Why why) { trip->safeDistance(why); },
        "safe",
        safe};
    if (safe >= rules->elitesFrom) {
        const auto damage = roomDamageWithElites(*rules, player, safe);
        if (damage != 0) {
            answer.headline = (damage.value_or(player.hearts) < player.hearts
                                   ? EnemiesText::tr("Safe up to distance %1, but elites hurt you")
                                   : EnemiesText::tr("Safe up to distance %1, but elites kill you"))
                                  .arg(safe);
        }
        answer.detail = EnemiesText::tr("Elites appear from distance %1. At distance %2, a room with them %3.")
                            .arg(rules->elitesFrom)
                            .arg(safe)
                            .arg(costWords(damage, player, format));
        if (damage != 0) {
            answer.detail += u' ' + EnemiesText::tr("You can step back out.");
        }
        answer.explain = [rules, trip](Why why) {
            why->push_back(rules->book.rule("adventure.elite.chance").cite());
            roomDamageWithElites(*rules, trip->player(), trip->safeDistance(), why);
            trip->safeDistance(why);
        };
    }
    if (trip->survivableDistance() > safe) {
        answer.detail += u' ' + EnemiesText::tr("You could survive a single ordinary room up to distance %1.")
                                    .arg(trip->survivableDistance());
    }
    return answer;
}

Answer roomAnswer(const EnemyRulesPtr& rules, const TripPtr& trip, int distance, const NumberFormat& format) {
    const EnemyStats& enemy = rules->at(distance);
    const Player& player = trip->player();
    const auto damage = trip->damageIn(distance);
    const bool meetsElites = distance >= rules->elitesFrom && damage && *damage < player.hearts;
    QString outcome = distance == 0 ? EnemiesText::tr("We assume that the start room is empty.")
                                    : EnemiesText::tr("The room %1.").arg(costWords(damage, player, format));
    if (meetsElites) {
        outcome += u' ' + EnemiesText::tr("With elites it %1.")
                              .arg(costWords(roomDamageWithElites(*rules, player, distance), player, format));
    }
    return {
        EnemiesText::tr("At distance %1").arg(distance), EnemiesText::tr("%n enemies", nullptr, enemy.count),
        EnemiesText::tr("Health %1, armor %2, attack %3.").arg(enemy.health).arg(enemy.armor).arg(enemy.attack) +
            u' ' + outcome,
        [=](Why why) {
            if (meetsElites) {
                roomDamageWithElites(*rules, player, distance, why);
            } else {
                trip->damageIn(distance, why);
            }
        },
        QString("room %1").arg(distance)};
}

std::vector<PlotMark> reachMarks(const Trip& trip) {
    std::vector<PlotMark> marks{
        personal({EnemiesText::tr("no hearts lost up to %1").arg(trip.safeDistance()), trip.safeDistance()})};
    if (trip.survivableDistance() > trip.safeDistance()) {
        marks.push_back(personal({EnemiesText::tr("survive one room up to %1").arg(trip.survivableDistance()),
                                  trip.survivableDistance()}));
    }
    return marks;
}

Section enemiesSection(const Table& all, const EnemyRules& rules, const Trip& trip, int distance) {
    Plot plot =
        plotColumns(all, "distance", {"health", "attack", "count", "armor", "elite_health", "elite_attack"}, {});
    std::erase_if(plot.series.back().points, [&](const PlotPoint& point) { return point.x < rules.elitesFrom; });
    plot.marks = reachMarks(trip);
    return {all.withColumns({"distance", "count", "health", "armor", "attack", "hits", "room_damage", "trip_damage",
                             "elite_room_damage", "unlocks"}),
            {std::move(plot)},
            "distance",
            distance,
            "health"};
}

Section elitesSection(const Table& all, const EnemyRules& rules, const Trip& trip, int distance) {
    const int first = std::min({rules.elitesFrom, rules.mimicsFrom, rules.maxDistance});
    Table table =
        all.withColumns({"distance", "elite_count", "elite_health", "elite_armor", "elite_attack", "elite_damage",
                         "elite_room_damage", "mimic_chance", "mimic_health", "mimic_armor", "mimic_attack"},
                        first);
    table.name = "elites";
    table.title = EnemiesText::tr("Elites, mimics");
    table.caption.clear();
    table.notes = {
        EnemiesText::tr(
            "We assume that %1 of the rooms from distance %2 hold elites. A mimic looks like a chest until "
            "you touch it.")
            .arg(NumberFormat(Notation::Short, QLocale()).percent(rules.book.rule("adventure.elite.chance")()))
            .arg(rules.elitesFrom)};
    Plot plot =
        plotColumns(table, "distance", {"elite_health", "elite_attack", "mimic_health", "mimic_attack"}, {});
    plot.marks = reachMarks(trip);
    return {std::move(table), {std::move(plot)}, "distance", std::max(0, distance - first), "elite_room_damage"};
}

Section damageSection(const RulebookPtr& book, const Trip& trip, int distance) {
    Table table = damageTable(book, trip);
    Plot plot =
        plotColumns(table, "distance", {"room_damage", "trip_damage", "elite_room", "room_damage_more_armor"},
                    {EnemiesText::tr("Hearts lost"), Scale::Log});
    plot.x.reach = table.rowCount - 1;
    plot.marks = {personal({EnemiesText::tr("your hearts"), std::nullopt, trip.player().hearts})};
    return {std::move(table), {std::move(plot)}, "distance", distance, "room_damage"};
}

Section unlocksSection(const RulebookPtr& book, const EnemyRules& rules, const Trip& trip, int distance) {
    Section section{unlocksTable(book), {}, "distance", 0, "name"};
    for (int row = 0; row < section.table.rowCount; ++row) {
        if (const auto from = numberIn(section.table.column("distance").at(row)); from && *from <= distance) {
            section.focusRow = row;
        }
    }
    Plot plot{{EnemiesText::tr("Distance")},
              {},
              {{EnemiesText::tr("Best sword"), {}, true}, {EnemiesText::tr("Best armor"), {}, true}}};
    plot.x.reach = rules.maxDistance;
    plot.marks = reachMarks(trip);
    const auto caps = compiled<GearCaps>(book);
    for (int d = 1; d <= rules.maxDistance; ++d) {
        const GearCap cap = caps->at(d);
        if (!cap.sword || !cap.armor) {
            plot.marks.push_back({EnemiesText::tr("unknown from here"), d});
            break;
        }
        plot.series[0].points.push_back({d, *cap.sword});
        plot.series[1].points.push_back({d, *cap.armor});
    }
    section.plots = {std::move(plot)};
    return section;
}

} // namespace

int distanceInView(const RulebookPtr& book, const AdventureInputs& inputs) {
    return inputs.looksAtLimit ? firstCostlyDistance(book, inputs) : inputs.distance;
}

int firstCostlyDistance(const RulebookPtr& book, const AdventureInputs& inputs) {
    const EnemyRulesPtr rules = compiled<EnemyRules>(book);
    const Player player = totalsOf(book, inputs);
    int distance = 1;
    while (distance < rules->maxDistance && roomDamage(*rules, player, distance) == 0) {
        ++distance;
    }
    return distance;
}

AdventureAdvice enemiesReport(const RulebookPtr& book, const AdventureInputs& inputs, const NumberFormat& format) {
    const EnemyRulesPtr rules = compiled<EnemyRules>(book);
    const CheatPurchases shop(book, totalsOf(book, inputs), inputs.cheats.owned);
    const int distance = distanceInView(book, inputs);
    rules->requireDistance(distance);
    const auto trip = std::make_shared<const Trip>(rules, shop.player());
    const int safe = trip->safeDistance();
    const Table all = enemiesTable(book, 0, rules->maxDistance, shop.player());

    AdventureAdvice page;
    Report& report = page.report;
    report.answers = {safeAnswer(rules, trip, format), roomAnswer(rules, trip, distance, format)};
    addBuyingAdvice(page, book, inputs, format);
    report.sections.push_back(enemiesSection(all, *rules, *trip, distance));
    report.sections.push_back(damageSection(book, *trip, distance));
    report.sections.push_back(unlocksSection(book, *rules, *trip, distance));
    // A zoomed chart shows this many distances on each side of the safe distance.
    constexpr int smallestZoomRadius = 12;
    const int zoomRadius = std::max(smallestZoomRadius, safe / 3);
    for (Section& section : report.sections) {
        Plot& plot = section.plots.front();
        if (inputs.zoomsIn) {
            plot = cropped(std::move(plot), std::max(0, safe - zoomRadius),
                           std::min(rules->maxDistance, safe + zoomRadius));
        }
        std::erase_if(plot.series, [](const Series& series) { return series.points.empty(); });
    }
    // The elites' section is added after the zoom, so that its chart is never cropped.
    report.sections.insert(report.sections.begin() + 2, elitesSection(all, *rules, *trip, distance));
    report.cautions = shop.contradictions();
    return page;
}

} // namespace tower::adventure
