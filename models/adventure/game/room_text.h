#pragma once

#include "models/adventure/game/room.h"
#include "models/common/text_file.h"

#include <QStringList>

namespace tower::adventure {

/// Returns a line for each row of the room, in the letters of roomLegend().
QStringList drawRoom(const Room& room);
/// Returns those lines as the text of a room file.
QString roomText(const Room& room);
QString roomLegend();

/// The enemies will act in reading order. An InputError names the line.
Room readRoom(const QString& text);
Room readRoomFile(const QString& path, const Warn& warn);
/// If the room has no player, this puts one on the open edge tile from which the most floor can be reached. Throws
/// InputError if there is no such tile.
Room enteredAtADoor(Room room);

} // namespace tower::adventure
