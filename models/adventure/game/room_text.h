#pragma once

#include "models/adventure/game/room.h"
#include "models/common/text_file.h"

#include <QStringList>

namespace tower::adventure {

/// A line for each row, in the letters of roomLegend().
QStringList drawRoom(const Room& room);
/// The same as a file holds it.
QString roomText(const Room& room);
QString roomLegend();

/// Enemies act in reading order. An error names the line.
Room readRoom(const QString& text);
Room readRoomFile(const QString& path, const Warn& warn);
/// Without a player, it gets one on the open edge tile from which most can be reached. Throws InputError if there
/// is none.
Room enteredAtADoor(Room room);

} // namespace tower::adventure
