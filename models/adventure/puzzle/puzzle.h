// A puzzle is one small room with fixed gear, no luck, and a proven par. Its figures are chosen so that they are
// easy to count with: an enemy takes three strikes, and so costs two hearts in the doorway. A blast beside it saves
// one of them, and a blast under it both.
//
// Rooms are drawn from a seed until the solver finds one in which every bomb matters. Everyone must get the same
// room on a day, so puzzles always use the built-in rules, and tests pin some days. Any change to the draws, the
// recipes or the solver's order changes the rooms.
#pragma once

#include "models/adventure/game/solver.h"

#include <QDate>

namespace tower::adventure {

struct PuzzleId {
    enum class Kind { Day, Lesson, Easy, Medium, Hard };

    Kind kind = Kind::Day;
    /// For a day this is its Julian day number. Lessons and other rooms count from 1.
    qint64 number = 0;

    static PuzzleId ofDay(QDate day) { return {Kind::Day, day.toJulianDay()}; }
    QDate day() const { return QDate::fromJulianDay(number); }
    /// Returns the name in files, such as "2026-12-31" or "hard-7".
    QString key() const;
    QString title() const;
    bool operator==(const PuzzleId&) const = default;
};

inline constexpr int lessonCount = 3;

struct Puzzle {
    PuzzleId id;
    Room room;
    int distance = 0;
    Hero hero;
    Solution par;
    /// A lesson says what it teaches.
    QString lesson = {};

    Game game() const;
};

/// It checks the thread's current Progress.
Puzzle makePuzzle(PuzzleId id);

} // namespace tower::adventure
