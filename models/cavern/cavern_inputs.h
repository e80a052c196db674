#pragma once

#include "models/common/random.h"

#include <QMap>
#include <QString>

#include <optional>

namespace tower::cavern {

struct Settings {
    static constexpr int widest = 1024;
    static constexpr int deepest = 4096;
    static constexpr int mostJitter = 64;
    static constexpr int mostDensity = 200;
    static constexpr int leastFalloff = 5;

    qint64 seed = 1;
    int width = 0;
    int height = 0;
    /// A cell's depth is moved by up to this many rows when its layer is chosen.
    int jitter = 0;
    /// This is the number of single ore blocks in a thousand cells.
    int density = 0;
    /// With each cell from its source, a cluster's next block is less likely by this percentage.
    int falloff = 0;

    bool operator==(const Settings&) const = default;
};

/// The part of the profile that belongs to the cavern.
struct CavernInputs {
    /// This is empty until the user changes a setting, and the rules' defaults apply.
    std::optional<Settings> settings;
    QMap<QString, QString> rooms;

    bool operator==(const CavernInputs&) const = default;

    static void visit(auto& fields, auto& inputs) {
        fields.texts("cavern.rooms", inputs.rooms);
        fields.group("cavern.settings", inputs.settings, [](auto& each, auto& settings) {
            each.count("seed", settings.seed, 0, largestSeed);
            each.count("width", settings.width, 1, Settings::widest);
            each.count("height", settings.height, 1, Settings::deepest);
            each.count("jitter", settings.jitter, 0, Settings::mostJitter);
            each.count("density", settings.density, 0, Settings::mostDensity);
            each.count("falloff", settings.falloff, Settings::leastFalloff, 100);
        });
    }
};

} // namespace tower::cavern
