#pragma once

#include "models/adventure/game/game_state.h"
#include "models/report/table.h"

namespace tower::adventure {

struct RunRecord {
    /// As in 2026-12-31.
    QString day;
    /// A stored record that names no generator is of the first.
    World world{0, Generator::First};
    RunStats stats;
    /// Empty for a run that the player ended.
    std::optional<FatalBlow> fatalBlow;
    bool botHasPlayed = false;

    bool operator==(const RunRecord&) const = default;
};

/// The runs of Adventure that have ended, the latest first.
struct RunRecords {
    static constexpr int format = 1;
    static constexpr size_t kept = 100;

    std::vector<RunRecord> runs;

    /// Beyond those kept the oldest goes, unless it is the best by hand.
    void add(const GameState& state, QDate day);
    /// The furthest without the bot.
    std::optional<int> bestRow() const;

    bool operator==(const RunRecords&) const = default;
    Json toJson() const;
    static RunRecords fromJson(const Json& document);
};

Table runRecordsTable(const RunRecords& records);

} // namespace tower::adventure
