#pragma once

#include "models/adventure/puzzle/puzzle.h"
#include "models/common/json.h"

namespace tower::adventure {

/// One clearing of a puzzle.
struct PuzzleResult {
    QString key;
    /// A clearing earns one star, par in hearts two, and par in turns as well three.
    int stars = 0;
    int damage = 0;
    int turns = 0;
    bool usedHint = false;
    /// A daily room was cleared on its own day, which is what a streak counts.
    bool isOnTime = false;

    bool operator==(const PuzzleResult&) const = default;
};

inline constexpr int mostStars = 3;

PuzzleResult resultOf(const Puzzle& puzzle, const RunStats& stats, bool usedHint, QDate today);
/// Returns a text such as ★★☆.
QString starsText(int stars);
/// Returns a line for a chat, which gives nothing of the solution away.
QString shareText(const Puzzle& puzzle, const PuzzleResult& result, int streak);

/// The player's best result in each puzzle.
struct PuzzleRecords {
    static constexpr int format = 1;

    std::vector<PuzzleResult> best;
    /// These are the keys of the puzzles that have had a hint or been watched. Starting again does not undo that.
    std::vector<QString> helped;

    /// Keeps the better of this result and the earlier one. Once on time, a room stays so.
    void add(PuzzleResult result);
    bool hadHelp(PuzzleId id) const;
    /// Returns null for a puzzle that has not been cleared.
    const PuzzleResult* find(PuzzleId id) const;
    /// Counts the days in a row up to today, or up to yesterday while today's room is still open.
    int streak(QDate today) const;
    int longestStreak() const;
    /// Returns the lowest room of this kind that has not been cleared. It must not be Day.
    PuzzleId firstOpen(PuzzleId::Kind kind) const;

    bool operator==(const PuzzleRecords&) const = default;
    Json toJson() const;
    static PuzzleRecords fromJson(const Json& document);
};

} // namespace tower::adventure
