#include "models/adventure/game/run_records.h"

#include "models/common/text.h"
#include "models/storage/fields.h"

#include <QDate>

#include <algorithm>

namespace tower::adventure {
namespace {

constexpr auto visitRecords = [](auto& all, auto& records) {
    all.list("runs", records.runs, [](auto& fields, auto& run) {
        fields.text("day", run.day);
        fields.count("seed", run.world.seed, 0, largestSeed);
        fields.choice("generator", run.world.generator, generatorIds());
        RunStats::visit(fields, run.stats, std::numeric_limits<int>::max());
        FatalBlow::visit(fields, run.fatalBlow);
        fields.flag("bot_has_played", run.botHasPlayed);
    });
};

} // namespace

void RunRecords::add(const GameState& state, QDate day) {
    runs.insert(runs.begin(),
                {day.toString(Qt::ISODate), state.world, state.stats, state.fatalBlow, state.botHasPlayed});
    while (runs.size() > kept) {
        const bool oldestIsBest = bestRow() == std::ssize(runs) - 1;
        runs.erase(runs.end() - (oldestIsBest ? 2 : 1));
    }
}

std::optional<int> RunRecords::bestRow() const {
    const auto best = std::ranges::max_element(
        runs, {}, [](const RunRecord& run) { return std::pair(!run.botHasPlayed, run.stats.furthest); });
    if (best == runs.end() || best->botHasPlayed) {
        return std::nullopt;
    }
    return static_cast<int>(best - runs.begin());
}

Json RunRecords::toJson() const {
    return documentOf(*this, visitRecords);
}

RunRecords RunRecords::fromJson(const Json& document) {
    return readDocument<RunRecords>(document, visitRecords);
}

Table runRecordsTable(const RunRecords& records) {
    Table table{"adventure-runs", AdventureText::tr("Your runs"), static_cast<int>(records.runs.size())};
    const auto add = [&](const QString& key, const QString& title, auto cellOf) {
        table.addPlain(key, title, records.runs, cellOf);
    };
    using Run = const RunRecord&;
    add("day", AdventureText::tr("Day"), [](Run run) { return Label{run.day}; });
    add("furthest", AdventureText::tr("Furthest distance"), [](Run run) { return qint64(run.stats.furthest); });
    add("rooms", AdventureText::tr("Rooms cleared"), [](Run run) { return qint64(run.stats.roomsCleared); });
    add("kills", AdventureText::tr("Enemies beaten"), [](Run run) { return run.stats.kills; });
    add("tokens", AdventureText::tr("Tokens found"), [](Run run) { return run.stats.tokens; });
    add("player", AdventureText::tr("Played by"),
        [](Run run) { return Label{run.botHasPlayed ? AdventureText::tr("The bot") : AdventureText::tr("You")}; });
    add("end", AdventureText::tr("Ended by"), [](Run run) {
        const QStringList killers{AdventureText::tr("An enemy"), AdventureText::tr("An elite"),
                                  AdventureText::tr("A mimic"), AdventureText::tr("Your own bomb")};
        return Label{run.fatalBlow ? killers.at(static_cast<int>(run.fatalBlow->killer))
                                   : AdventureText::tr("A new game")};
    });
    add("seed", AdventureText::tr("Seed"), [](Run run) { return Label{QString::number(run.world.seed)}; });
    table.markedRow = records.bestRow();
    return table;
}

} // namespace tower::adventure
