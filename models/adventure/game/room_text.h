#pragma once

#include "models/adventure/game/room.h"
#include "models/common/text_file.h"

#include <QStringList>

namespace tower {

/// A line for each row: # wall, . floor, @ player, E enemy, C chest, G gate, R rock.
QStringList drawRoom(const Room& room);

/// Enemies act in reading order. An error names the line.
Room readRoom(const QString& text);
/// A room with no @ is an error unless `enterAtADoor`, which puts the player on its first open edge tile.
Room readRoomFile(const QString& path, const Warn& warn, bool enterAtADoor = false);

} // namespace tower
