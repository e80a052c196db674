#pragma once

#include "models/jumble/jumble_odds.h"
#include "models/jumble/jumble_rules.h"
#include "models/report/report.h"

namespace tower {

struct JumbleInputs {
    /// Those that differ from the rulebook's, by tile id.
    QMap<QString, qint64> weights;
    qint64 wager = 100;
    bool extended = true;
    /// A tile's id, or empty for blind stops.
    QString aim = "tokens";
    int accuracyPercent = 60;
    qint64 games = 200'000;
    qint64 seed = 1;

    bool operator==(const JumbleInputs&) const = default;
};

QString jumbleCaveat();

/// The exact and the simulated odds, and both against accuracy.
Report jumbleReport(const RulebookPtr& book, const JumbleInputs& inputs, const NumberFormat& format,
                    Progress& progress);

} // namespace tower
