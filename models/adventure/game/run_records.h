#pragma once

#include "models/adventure/game/game_state.h"
#include "models/report/table.h"

namespace tower::adventure {

struct RunRecord {
    /// The day is an ISO date, such as 2026-12-31.
    QString day;
    /// A stored record that names no generator was made by the first one.
    World world{0, Generator::First};
    RunStats stats;
    /// This is empty for a run that the player ended.
    std::optional<FatalBlow> fatalBlow;
    bool botHasPlayed = false;

    bool operator==(const RunRecord&) const = default;
};

/// The runs of Adventure that have ended, the latest first.
struct RunRecords {
    static constexpr int format = 1;
    static constexpr size_t kept = 100;

    std::vector<RunRecord> runs;

    /// Adds a run. Beyond `kept` runs the oldest is dropped, but never the one of bestRow().
    void add(const GameState& state, QDate day);
    /// Returns the index of the run that went furthest without the bot.
    std::optional<int> bestRow() const;

    bool operator==(const RunRecords&) const = default;
    Json toJson() const;
    static RunRecords fromJson(const Json& document);
};

Table runRecordsTable(const RunRecords& records);

} // namespace tower::adventure
