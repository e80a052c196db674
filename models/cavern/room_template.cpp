#include "models/cavern/room_template.h"

#include "models/common/error_wording.h"
#include "models/common/require_range.h"
#include "models/common/text.h"

#include <QDir>

#include <algorithm>

namespace tower::cavern {
namespace {

void readRow(const CavernRules& rules, RoomTemplate& room, QStringView line) {
    requireRange(CavernText::tr("The room's width"), line.size(), 1, largestRoomSide);
    ++room.height;
    requireRange(CavernText::tr("The room's height"), room.height, 1, largestRoomSide);
    for (const QChar symbol : line) {
        const auto tile = std::ranges::find(rules.tiles, symbol, &TileKind::symbol);
        if (tile == rules.tiles.end() || tile->role == TileKind::Role::Dirt) {
            QStringList known;
            for (const TileKind& kind : rules.tiles) {
                if (kind.role != TileKind::Role::Dirt) {
                    known += QString(kind.symbol);
                }
            }
            throw InputError(Cause::UnknownName, CavernText::tr("%1 is not a tile. A room can have: %2")
                                                     .arg(quoted(QString(symbol)), known.join(u' ')));
        }
        room.tiles.push_back(static_cast<TileIndex>(tile - rules.tiles.begin()));
    }
    if (room.height > 1 && line.size() != room.width) {
        throw InputError(
            Cause::Syntax,
            CavernText::tr("This row has %1 tiles, and the first has %2.").arg(line.size()).arg(room.width));
    }
    room.width = static_cast<int>(line.size());
}

} // namespace

RoomTemplate readRoomTemplate(const CavernRules& rules, const QString& name, const QString& text) {
    RoomTemplate room{name};
    int number = 0;
    for (const QStringView line : QStringView(text).tokenize(u'\n')) {
        ++number;
        try {
            if (!line.trimmed().isEmpty()) {
                readRow(rules, room, line.trimmed());
            }
        } catch (const InputError& error) {
            throw error.inLine(number);
        }
    }
    if (room.tiles.empty()) {
        throw InputError(Cause::Syntax, CavernText::tr("The file has no room in it."));
    }
    return room;
}

std::pair<QString, QString> loadRoomFile(const CavernRules& rules, const QString& path, const Warn& warn) {
    return within(QDir::toNativeSeparators(path), [&] {
        const QString text = decodeText(readFile(path, maxRoomBytes, warn));
        return std::pair(readRoomTemplate(rules, QFileInfo(path).completeBaseName(), text).name, text);
    });
}

std::vector<RoomTemplate> roomTemplates(const CavernRules& rules, const QMap<QString, QString>& own) {
    requireRange(CavernText::tr("The number of your rooms"), own.size(), 0, mostOwnRooms);
    std::vector<RoomTemplate> rooms;
    for (const QFileInfo& file : QDir(":/rooms").entryInfoList(QDir::Files, QDir::Name)) {
        rooms.push_back(
            readRoomTemplate(rules, file.baseName(), decodeText(readFile(file.filePath(), maxRoomBytes))));
    }
    for (const auto& [name, text] : own.asKeyValueRange()) {
        try {
            rooms.push_back(readRoomTemplate(rules, name, text));
        } catch (const InputError& error) {
            throw error.within(name);
        }
    }
    return rooms;
}

} // namespace tower::cavern
