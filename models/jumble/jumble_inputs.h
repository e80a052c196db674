#pragma once

#include "models/common/random.h"

#include <QMap>
#include <QString>

namespace tower::jumble {

struct JumbleInputs {
    /// These weights replace the rulebook's, by tile id.
    QMap<QString, qint64> weights;
    qint64 wager = 100;
    bool extended = true;
    /// This is the id of the tile aimed at, or empty for blind stops.
    QString aim = "tokens";
    /// This is the row aimed at, from 1 at the top. The middle row pays without any skill.
    int row = 3;
    int accuracyPercent = 60;
    qint64 games = 200'000;
    qint64 seed = 1;

    bool operator==(const JumbleInputs&) const = default;

    static void visit(auto& fields, auto& inputs) {
        constexpr qint64 billion = 1'000'000'000;
        fields.counts("jumble.weights", inputs.weights, billion);
        fields.count("jumble.wager", inputs.wager, 0, billion);
        fields.flag("jumble.extended", inputs.extended);
        fields.text("jumble.aim", inputs.aim);
        fields.count("jumble.row", inputs.row, 1, 5);
        fields.count("jumble.accuracy_percent", inputs.accuracyPercent, 0, 100);
        fields.count("jumble.games", inputs.games, 1, billion);
        fields.count("jumble.seed", inputs.seed, 0, largestSeed);
    }
};

} // namespace tower::jumble
