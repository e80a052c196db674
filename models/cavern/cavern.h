#pragma once

#include "models/cavern/room_template.h"
#include "models/report/table.h"

#include <QMap>
#include <QRect>

namespace tower::cavern {

enum class Pass : quint8 { Elements, Objects, Scatter, SmartTiles };

/// Something that reserves cells: a room, a single block, or a cluster, whose area is its source.
struct Placed {
    Pass pass = Pass::Elements;
    QRect area;
    QString room = {};
};

struct Cavern {
    static constexpr qint32 unreserved = -1;

    CavernRulesPtr rules;
    Settings settings;
    /// Both row by row. A reservation is an index into `placed`.
    std::vector<TileIndex> tiles;
    std::vector<qint32> reservations;
    std::vector<Placed> placed = {};
    /// The names of the rooms for which there was no place.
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

/// Up to and including the last pass. Each pass draws from a stream of its own, so a setting leaves the passes
/// before its own as they are. Throws InputError for settings out of range.
Cavern generate(const CavernRulesPtr& rules, const Settings& settings, const std::vector<RoomTemplate>& rooms,
                Pass last = Pass::SmartTiles);

/// A row of symbols for each row of cells.
Table cavernTable(const Cavern& cavern);
/// Each kind of tile, with its symbol, hardness and count.
Table legendTable(const Cavern& cavern);

} // namespace tower::cavern
