#include "app/commands/command.h"
#include "models/common/text.h"
#include "models/neutral/neutral_tables.h"
#include "models/neutral/prestige_tables.h"

#include <limits>

namespace tower {
namespace {

QList<Flag> stateFlags() {
    return {{"levels", "N,N,N,N,N,N", Text::tr("The levels that you own, Essencer first. 0 by default.")},
            {"production", "N", Text::tr("Prestige points in ×2 production.")},
            {"max-level", "N", Text::tr("Prestige points in +5% max level.")}};
}

Flag sphereFlag() {
    return {"sphere", "AMOUNT", Text::tr("The sphere's size now. 0 by default.")};
}

Levels readLevels(const QString& text) {
    const QStringList items = listItems(text);
    if (items.size() != tierCount) {
        throw InputError(Cause::Syntax,
                         Text::tr("Six levels are needed, not %1. In a list a comma only separates, so "
                                  "write 1500 for 1,500.")
                             .arg(items.size()));
    }
    Levels levels;
    for (int tier = 0; tier < tierCount; ++tier) {
        levels[tier] =
            within(tierName(tier), [&] { return readCount(items[tier], 0, std::numeric_limits<qint64>::max()); });
    }
    return levels;
}

NeutralState readState(const Arguments& arguments, const RulebookPtr& book, bool withSphere = false) {
    const NeutralRulesPtr rules = compiled<NeutralRules>(book);
    NeutralState state;
    state.points = {arguments.countOr("production", 0, 0, rules->mostPoints),
                    arguments.countOr("max-level", 0, 0, rules->mostPoints)};
    within("--production, --max-level", [&] { rules->requirePoints(state.points.total()); });
    if (arguments.has("levels")) {
        state.levels = arguments.read("levels", readLevels);
        within("--levels", [&] { rules->requireValid(state.levels, state.points); });
    }
    if (withSphere && arguments.has("sphere")) {
        state.sphere = arguments.amount("sphere");
    }
    return state;
}

Table runNeutral(const Arguments& arguments, const RulebookPtr& book) {
    const NeutralState state = readState(arguments, book);
    return tiersTable(book, state.levels, state.points);
}

Table runPrestige(const Arguments& arguments, const RulebookPtr& book) {
    return splitsTable(book, arguments.count("points", 0, compiled<NeutralRules>(book)->mostPoints));
}

} // namespace

QList<Command> neutralCommands() {
    return {
        {"neutral", Text::tr("The Neutral experiment's rates and next prices."), stateFlags(), runNeutral},
        {"neutral-rewards", Text::tr("The Neutral experiment's rewards, and the time to each."),
         stateFlags() << sphereFlag(),
         [](const Arguments& arguments, const RulebookPtr& book) {
             return rewardsTable(book, readState(arguments, book, true));
         }},
        {"prestige",
         Text::tr("Rate and cost for every split of your prestige points."),
         {{"points", "N", Text::tr("The prestige points to split.")}},
         runPrestige},
    };
}

} // namespace tower
