#include "models/adventure/game/room_text.h"

#include "models/common/error.h"
#include "models/common/text.h"

#include <QDir>

namespace tower {
namespace {

/// In the order of Tile, from Wall.
constexpr QStringView tileLetters = u"#.CGR";

void readRow(Room& room, const QString& line) {
    if (line.size() > Spot::longestSide || room.height == Spot::longestSide) {
        throw InputError(Cause::BeyondLimit,
                         Text::tr("A room can be at most %1 x %1 tiles.").arg(Spot::longestSide));
    }
    if (room.height > 0 && line.size() != room.width) {
        throw InputError(Cause::Syntax,
                         Text::tr("This row has %1 tiles, but the first has %2.").arg(line.size()).arg(room.width));
    }
    room.width = static_cast<int>(line.size());
    for (int x = 0; x < room.width; ++x) {
        const Spot spot = Spot::at(x, room.height);
        const QChar letter = line[x].toUpper();
        const qsizetype tile = tileLetters.indexOf(letter == u'@' || letter == u'E' ? u'.' : letter);
        if (tile < 0) {
            throw InputError(Cause::Syntax,
                             Text::tr("%1 is not a tile. Use # . @ E C G R.").arg(quoted(line.mid(x, 1))))
                .at({x, 1});
        }
        if (letter == u'@' && std::exchange(room.player, spot)) {
            throw InputError(Cause::Syntax, Text::tr("This is a second player; a room has one @.")).at({x, 1});
        }
        if (letter == u'E') {
            room.enemies.append(spot);
        }
        room.tiles[spot] = static_cast<Tile>(tile + 1);
    }
    ++room.height;
}

} // namespace

QStringList drawRoom(const Room& room) {
    QStringList lines(room.height);
    for (int y = 0; y < room.height; ++y) {
        for (int x = 0; x < room.width; ++x) {
            const Spot spot = Spot::at(x, y);
            lines[y] += spot == room.player           ? u'@'
                        : room.enemies.contains(spot) ? u'E'
                                                      : tileLetters[static_cast<int>(room.tiles[spot]) - 1];
        }
    }
    return lines;
}

Room readRoom(const QString& text) {
    Room room;
    int number = 0;
    for (const QString& raw : QString(text).remove(u'\x1a').split(u'\n')) {
        ++number;
        // Blank lines, indentation and a chat's code fence say nothing about the room.
        if (const QString line = raw.trimmed(); !line.isEmpty() && !line.startsWith("```")) {
            within(Text::tr("line %1").arg(number), [&] { readRow(room, line); });
        }
    }
    if (room.height == 0) {
        throw InputError(Cause::Syntax, Text::tr("The file is empty."));
    }
    return room;
}

Room readRoomFile(const QString& path, const Warn& warn, bool enterAtADoor) {
    constexpr qint64 largestRoomFile = 65536;
    return within(QDir::toNativeSeparators(path), [&] {
        Room room = readRoom(decodeText(readFile(path, largestRoomFile, warn)));
        for (const Spot spot : enterAtADoor ? room.all(Tile::Floor) : std::vector<Spot>()) {
            const bool onEdge =
                spot.x() == 0 || spot.y() == 0 || spot.x() == room.width - 1 || spot.y() == room.height - 1;
            if (!room.player && onEdge && !room.enemies.contains(spot)) {
                room.player = spot;
            }
        }
        if (!room.player) {
            throw InputError(Cause::Syntax, Text::tr("No line has a player. Put an @ where you start."));
        }
        return room;
    });
}

} // namespace tower
