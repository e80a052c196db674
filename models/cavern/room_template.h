#pragma once

#include "models/cavern/cavern_rules.h"
#include "models/common/text_file.h"

#include <QMap>

namespace tower::cavern {

inline constexpr int largestRoomSide = 128;
inline constexpr qint64 maxRoomBytes = qint64(256) << 10;
inline constexpr int mostOwnRooms = 32;

/// A challenge room, drawn in text.
struct RoomTemplate {
    QString name;
    int width = 0;
    int height = 0;
    /// The tiles go row by row.
    std::vector<TileIndex> tiles = {};
};

/// An error names the line. Blank lines and spaces around the drawing do not count.
RoomTemplate readRoomTemplate(const CavernRules& rules, const QString& name, const QString& text);

/// Reads and checks the room in a file, and returns its name and its text.
std::pair<QString, QString> loadRoomFile(const CavernRules& rules, const QString& path, const Warn& warn);

/// Returns the built-in rooms, and then the user's. `own` maps their names to their texts.
std::vector<RoomTemplate> roomTemplates(const CavernRules& rules, const QMap<QString, QString>& own = {});

} // namespace tower::cavern
