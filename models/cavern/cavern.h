#pragma once

#include "models/cavern/room_template.h"
#include "models/report/table.h"

#include <QMap>
#include <QRect>

// Generates a side-on digging level in four passes over one grid. Whatever a pass places reserves its cells, so
// nothing overlaps. The passes have the names that the level's designer gave them:
// 1. Elements stamps in whole rooms from templates.
// 2. Objects places single blocks of ore.
// 3. Scatter grows clusters of ore outwards from a source cell.
// 4. SmartTiles fills every other cell with the dirt of its layer, at a depth moved at random by up to the jitter.
//
// For example, 100 x 50 cells with a density of 20 get up to 100 single blocks. With a falloff of 30, a cluster
// spreads to a free cell next to its source with a chance of 70%, and from there one cell further with 49%.

namespace tower::cavern {

enum class Pass : quint8 { Elements, Objects, Scatter, SmartTiles };

/// Something that reserves cells: a room, a single block, or a cluster. A cluster's `area` is only its source cell.
struct Placed {
    Pass pass = Pass::Elements;
    QRect area;
    QString room = {};
};

struct Cavern {
    static constexpr qint32 unreserved = -1;

    CavernRulesPtr rules;
    Settings settings;
    /// Both lists go row by row. A reservation is an index into `placed`.
    std::vector<TileIndex> tiles;
    std::vector<qint32> reservations;
    std::vector<Placed> placed = {};
    /// These are the names of the rooms for which there was no place.
    QStringList misfits = {};
    Pass lastPass = Pass::SmartTiles;

    size_t indexOf(QPoint cell) const {
        return static_cast<size_t>(cell.y()) * static_cast<size_t>(settings.width) + static_cast<size_t>(cell.x());
    }
    QRect bounds() const { return {0, 0, settings.width, settings.height}; }
    const TileKind& tileAt(QPoint cell) const { return rules->tiles[tiles[indexOf(cell)]]; }
    const Placed* reserverOf(QPoint cell) const;
    qint64 countOf(Pass pass) const;
};

/// Does the passes up to and including `last`. Each pass has a random stream of its own, so changing the setting of
/// one leaves the earlier passes as they are. Throws InputError for settings out of range.
Cavern generate(const CavernRulesPtr& rules, const Settings& settings, const std::vector<RoomTemplate>& rooms,
                Pass last = Pass::SmartTiles);

/// The table has a row of symbols for each row of cells.
Table cavernTable(const Cavern& cavern);
/// Lists each kind of tile, with its colour, hardness and count.
Table legendTable(const Cavern& cavern);

} // namespace tower::cavern
