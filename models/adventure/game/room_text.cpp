#include "models/adventure/game/room_text.h"

#include "models/common/error.h"
#include "models/common/error_wording.h"
#include "models/common/text.h"

#include <QDir>

namespace tower::adventure {
namespace {

/// The letters are in the order of Piece.
constexpr QStringView pieceLetters = u"#.CGRMEL@";

void readRow(Room& room, const QString& line) {
    if (line.size() > Spot::longestSide || room.height == Spot::longestSide) {
        throw InputError(Cause::BeyondLimit,
                         AdventureText::tr("A room can be at most %1 x %1 tiles.").arg(Spot::longestSide));
    }
    if (room.height > 0 && line.size() != room.width) {
        throw InputError(
            Cause::Syntax,
            AdventureText::tr("This row has %1 tiles, but the first has %2.").arg(line.size()).arg(room.width));
    }
    room.width = static_cast<int>(line.size());
    for (int x = 0; x < room.width; ++x) {
        const qsizetype piece = pieceLetters.indexOf(line[x].toUpper());
        if (piece < 0) {
            throw InputError(
                Cause::Syntax,
                AdventureText::tr("%1 is not a tile. Use # . @ E L C M G R.").arg(quoted(line.mid(x, 1))))
                .at({x, 1});
        }
        if (static_cast<Piece>(piece) == Piece::Player && room.player) {
            throw InputError(Cause::Syntax, AdventureText::tr("This is a second player; a room has one @."))
                .at({x, 1});
        }
        room.put(Spot::at(x, room.height), static_cast<Piece>(piece));
    }
    ++room.height;
}

} // namespace

QStringList drawRoom(const Room& room) {
    QStringList lines(room.height);
    for (int y = 0; y < room.height; ++y) {
        for (int x = 0; x < room.width; ++x) {
            lines[y] += pieceLetters[static_cast<int>(room.pieceAt(Spot::at(x, y)))];
        }
    }
    return lines;
}

QString roomText(const Room& room) {
    return drawRoom(room).join(u'\n') + u'\n';
}

QString roomLegend() {
    return AdventureText::tr("# wall, . floor, @ player, E enemy, L elite, C chest, M mimic, G gate, R rock.");
}

Room readRoom(const QString& text) {
    Room room;
    int number = 0;
    // 0x1A is the end-of-file mark that some Windows tools append.
    for (const QString& raw : QString(text).remove(u'\x1a').split(u'\n')) {
        ++number;
        // Blank lines, indentation and a chat's code fence say nothing about the room.
        if (const QString line = raw.trimmed(); !line.isEmpty() && !line.startsWith("```")) {
            within(AdventureText::tr("line %1").arg(number), [&] { readRow(room, line); });
        }
    }
    if (room.height == 0) {
        throw InputError(Cause::Syntax, AdventureText::tr("The file is empty."));
    }
    return room;
}

Room readRoomFile(const QString& path, const Warn& warn) {
    constexpr qint64 largestRoomFile = 65536;
    return within(QDir::toNativeSeparators(path),
                  [&] { return readRoom(decodeText(readFile(path, largestRoomFile, warn))); });
}

Room enteredAtADoor(Room room) {
    if (room.player) {
        return room;
    }
    const std::vector<Spot> floor = room.all(Tile::Floor);
    std::ptrdiff_t mostReached = 0;
    for (const Spot spot : floor) {
        const bool onEdge =
            spot.x() == 0 || spot.y() == 0 || spot.x() == room.width - 1 || spot.y() == room.height - 1;
        if (onEdge && room.pieceAt(spot) == Piece::Floor) {
            const Paths paths(room, spot);
            if (const auto reached = std::ranges::count_if(floor, [&](Spot other) { return paths.reaches(other); });
                reached > mostReached) {
                mostReached = reached;
                room.player = spot;
            }
        }
    }
    if (!room.player) {
        throw InputError(Cause::Syntax,
                         AdventureText::tr("This room has no way in. Put yourself in it, or open its outer wall."));
    }
    return room;
}

} // namespace tower::adventure
