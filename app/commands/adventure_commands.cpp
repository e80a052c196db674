#include "app/commands/shared_flags.h"
#include "models/adventure/cheat_plan_report.h"
#include "models/adventure/cheats_report.h"
#include "models/adventure/enemy_tables.h"
#include "models/common/text.h"
#include "models/storage/fields.h"

namespace tower {
namespace {

Table runEnemies(const Arguments& arguments, const RulebookPtr& book) {
    const Range range = arguments.range("distance", 0, compiled<EnemyRules>(book)->maxDistance);
    const QList<Flag> flags = playerFlags();
    const bool hasPlayer =
        std::any_of(flags.begin(), flags.end(), [&](const Flag& flag) { return arguments.has(flag.name); });
    return enemiesTable(book, range.first, range.last,
                        hasPlayer ? std::optional(readPlayer(arguments, book)) : std::nullopt);
}

Table runCheats(const Arguments& arguments, const RulebookPtr& book) {
    const auto cheat = arguments.choice<Cheat>("cheat", cheatIds());
    const Range range = arguments.range("levels", 0, (*compiled<CheatRules>(book))[cheat].limit() - 1);
    return cheatTable(book, cheat, range.first, range.last);
}

PerCheat<int> readOwned(const QString& text, const CheatRules& rules) {
    PerCheat<int> owned;
    for (const auto& [name, value] : namedItems(text)) {
        const auto cheat = static_cast<Cheat>(readChoice(name, cheatIds()));
        owned[cheat] = within(
            name, [&, &value = value] { return static_cast<int>(readCount(value, 0, rules[cheat].limit())); });
    }
    return owned;
}

Table runCheatPlan(const Arguments& arguments, const RulebookPtr& book) {
    const Player player = readPlayer(arguments, book);
    PerCheat<int> owned;
    if (arguments.has("owned")) {
        owned = arguments.read("owned",
                               [&](const QString& text) { return readOwned(text, *compiled<CheatRules>(book)); });
    }
    const CheatGoal goal = arguments.oneOf({"target", "tokens"}) == u"target"
                               ? CheatGoal{arguments.count("target", 0, compiled<EnemyRules>(book)->maxDistance), 0}
                               : CheatGoal{std::nullopt, arguments.amount("tokens")};
    return cheatPlanReport(book, player, owned, goal, NumberFormat(), Progress()).report.sections.front().table;
}

} // namespace

QList<Command> adventureCommands() {
    return {
        {"enemies", Text::tr("Adventure's enemies by distance; with your stats, the damage that you take."),
         QList<Flag>{{"distance", "RANGE", Text::tr("A..B or one distance. All by default.")}} + playerFlags(),
         runEnemies},
        {"reach", Text::tr("How far your stats take you in Adventure."), playerFlags(),
         [](const Arguments& arguments, const RulebookPtr& book) {
             return reachTable(book, readPlayer(arguments, book));
         }},
        {"unlocks",
         Text::tr("What can first be found at each distance."),
         {},
         [](const Arguments&, const RulebookPtr& book) { return unlocksTable(book); }},
        {"cheats",
         Text::tr("A cheat's price and running total by level."),
         {{"cheat", "NAME", cheatIds().join(", ")},
          {"levels", "RANGE", Text::tr("The levels owned before buying: A..B or one. All by default.")}},
         runCheats},
        {"cheat-plan",
         Text::tr("The cheapest hearts and armor for a distance, or the furthest that tokens take you."),
         playerFlags() + QList<Flag>{{"owned", "hearts=N,armor=N", Text::tr("The cheat levels that you own.")},
                                     {"target", "D", Text::tr("The distance at which to survive a room.")},
                                     {"tokens", "AMOUNT", Text::tr("Or the tokens to spend.")}},
         runCheatPlan},
    };
}

} // namespace tower
