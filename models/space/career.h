#pragma once

#include "models/arcade/wallet.h"
#include "models/report/table.h"
#include "models/space/flight.h"

#include <QDate>

namespace tower::space {

/// The result of a flight. It names the ship, weapon and pilot by id, so that a career outlasts changes to the
/// rules.
struct HighScore {
    qint64 score = 0;
    int seconds = 0;
    int level = 0;
    bool won = false;
    qint64 seed = 0;
    QString ship;
    QString weapon;
    QString pilot;

    bool operator==(const HighScore&) const = default;
};

struct PastFlight {
    /// The day is written as in 2026-12-31.
    QString day;
    Mode mode = Mode::Full;
    Flight::Outcome outcome = Flight::Outcome::GivenUp;
    HighScore result;

    bool operator==(const PastFlight&) const = default;
};

/// What the player keeps from flight to flight.
struct Career {
    /// Format 2 adds the history.
    static constexpr int format = 2;
    static constexpr size_t keptScores = 10;
    static constexpr size_t keptFlights = 100;

    /// The first ship and pilot, and each ship's first weapon, need no entry.
    QMap<QString, qint64> unlocked;
    QString ship;
    QString weapon;
    QString pilot;
    bool autofire = false;
    /// The best score comes first.
    std::vector<HighScore> scores;
    /// The latest flight comes first.
    std::vector<PastFlight> history;

    template <typename Entry>
    bool owns(const std::vector<Entry>& entries, int index) const {
        return index == 0 || unlocked.value(rowOf(entries, index).id()) > 0;
    }
    /// Returns the flight of this kind with the highest score in the history, which never drops it, or null.
    const PastFlight* bestOf(Mode mode) const;
    /// Returns the chosen loadout. A part that is locked, or is not in the rules, is replaced by the first of its
    /// kind.
    Loadout loadout(const SpaceRules& rules) const;

    bool operator==(const Career&) const = default;
    Json toJson() const;
    static Career fromJson(const Json& document);
};

/// What a finished flight earned.
struct Settlement {
    qint64 tokens = 0;
    QStringList unlockedNames;
    std::optional<arcade::Prize> module;
    /// This is the place among the high scores, from 1, if the flight has one. A practice flight has a
    /// place only if it is the best of its kind.
    std::optional<int> rank;
};

/// These two throw InputError, changing nothing, if the wallet holds too little.
void payEntry(const SpaceRules& rules, arcade::Wallet& wallet);
void buyUnlock(const NamedRow& part, Career& career, arcade::Wallet& wallet);

/// Records a finished flight and pays what it earned. A practice flight only enters the history.
Settlement settle(const Flight& flight, Career& career, arcade::Wallet& wallet, QDate day = {});

/// Lists the high scores, and then the other flights of the history, the latest first.
std::vector<PastFlight> listedFlights(const Career& career);
Table flightsTable(const SpaceRules& rules, const Career& career);
QStringList modeNames();
QString outcomeText(Flight::Outcome outcome);
/// Returns a time such as 7:05.
QString clockText(int seconds);

} // namespace tower::space
