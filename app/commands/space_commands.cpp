#include "app/commands/command.h"
#include "app/commands/shared_flags.h"
#include "models/common/text.h"
#include "models/space/autopilot.h"

#include <algorithm>

namespace tower {
namespace {

struct FlightResult {
    qint64 seed = 0;
    bool won = false;
    qint64 seconds = 0;
    qint64 score = 0;
    qint64 level = 0;
};

Table runSpace(const Arguments& arguments, const RulebookPtr& book) {
    using namespace space;
    const SpaceRulesPtr rules = compiled<SpaceRules>(book);
    const auto bot = arguments.choice<Autopilot::Kind>("bot", autopilotNames());
    Loadout loadout;
    loadout.ship = arguments.choice<int>("ship", idsOf(rules->ships), 0);
    loadout.weapon = arguments.choice<int>("weapon", idsOf(rules->shipOf(loadout).weapons), 0);
    loadout.pilot = arguments.choice<int>("pilot", idsOf(rules->pilots), 0);
    const auto first = static_cast<quint64>(readSeed(arguments));
    constexpr int mostRuns = 10'000;
    std::vector<FlightResult> results(static_cast<size_t>(arguments.countOr("runs", 1, 1, mostRuns)));
    for (size_t index = 0; index < results.size(); ++index) {
        const Flight flight = flownBy(bot, rules, static_cast<qint64>((first + index) & largestSeed), loadout);
        results[index] = {flight.seed, flight.outcome == Flight::Outcome::Won, flight.seconds(), flight.score,
                          flight.level};
    }
    Table table{"space", CommandText::tr("Perfect Space"), static_cast<int>(results.size())};
    table.addPlain("seed", CommandText::tr("Seed"), results, &FlightResult::seed);
    table.addPlain("won", CommandText::tr("Boss beaten"), results, &FlightResult::won);
    table.addPlain("seconds", CommandText::tr("Seconds"), results, &FlightResult::seconds);
    table.addPlain("score", CommandText::tr("Score"), results, &FlightResult::score);
    table.addPlain("level", CommandText::tr("Level"), results, &FlightResult::level);
    table.summarise(
        static_cast<int>(std::ranges::max_element(results, {}, &FlightResult::score) - results.begin()));
    table.summary.push_back({"win_share", CommandText::tr("Share of runs won"),
                             Number(std::ranges::count(results, true, &FlightResult::won)) / table.rowCount,
                             Unit::Share});
    table.notes += CommandText::tr("A recreation: nearly all of its numbers are assumed.");
    return table;
}

} // namespace

QList<Command> spaceCommands() {
    return {{"space",
             CommandText::tr("Let a scripted pilot fly Perfect Space."),
             {seedFlag(),
              {"bot", "NAME", space::autopilotNames().join(", ")},
              {"ship", "ID", CommandText::tr("From rule %1; the first by default.").arg("space.ships")},
              {"weapon", "ID", CommandText::tr("From rule %1; the first by default.").arg("space.weapons")},
              {"pilot", "ID", CommandText::tr("From rule %1; the first by default.").arg("space.pilots")},
              {"runs", "N", CommandText::tr("Fly this many seeds in a row. The summary has the best run.")}},
             runSpace}};
}

} // namespace tower
