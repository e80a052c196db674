#include "models/adventure/game/saved_run.h"

#include "models/adventure/game/game_setup.h"
#include "models/adventure/game/room_text.h"
#include "models/adventure/game/run_rules.h"
#include "models/adventure/game/turn.h"
#include "models/common/text.h"
#include "models/common/text_file.h"
#include "models/formula/number_reader.h"
#include "models/storage/fields.h"

#include <QDir>

#include <algorithm>

namespace tower::adventure {
namespace {

// These limits only reject absurd files. They lie far above anything that play reaches.
constexpr qint64 largestStat = 1'000'000;
constexpr qint64 mostOfAnItem = 9999;
constexpr qint64 mostEntries = 1'000'000'000;

template <typename Fields, typename AnyState>
void visitRun(Fields& fields, AnyState& state, const GameRules& rules) {
    fields.count("seed", state.world.seed, 0, largestSeed);
    fields.count("distance", state.distance, 0, rules.enemies.maxDistance);
    fields.count("hero.hearts", state.hero.hearts, 0, largestStat);
    fields.count("hero.sword", state.hero.sword, 0, largestStat);
    fields.count("hero.armor", state.hero.armor, 0, largestStat);
    fields.count("hero.cheat_armor", state.hero.cheatArmor, 0, largestStat);
    fields.count("hero.keys", state.hero.keys, 0, largestStat);
    fields.count("hero.bombs", state.hero.bombs, 0, largestStat);
    for (size_t item = 0; item < allItems.size(); ++item) {
        fields.count("hero.items." + itemIds().at(static_cast<qsizetype>(item)), state.hero.items[item], 0,
                     mostOfAnItem);
    }
    RunStats::visit(fields, state.stats, rules.enemies.maxDistance);
    arcade::Skills::visit(fields, state.skills);
    arcade::Winnings::visit(fields, state.won);
}

template <typename Fields, typename AnyState>
void visitSinceFormat2(Fields& fields, AnyState& state) {
    fields.flag("bot_has_played", state.botHasPlayed);
    fields.choice("arrival.door", state.arrival.door, {"up", "left", "down", "right"});
    fields.count("arrival.hearts", state.arrival.hearts, 0, largestStat);
    fields.count("arrival.bombs", state.arrival.bombs, 0, largestStat);
    FatalBlow::visit(fields, state.fatalBlow);
}

/// Joins whole numbers into one string, separated by spaces.
Json record(const QList<int>& numbers) {
    QStringList words;
    for (const int number : numbers) {
        words += QString::number(number);
    }
    return words.join(u' ');
}

class RecordReader {
public:
    explicit RecordReader(const Json& record) : m_words(record.toText().split(u' ', Qt::SkipEmptyParts)) {}

    bool atEnd() const { return m_words.isEmpty(); }
    int count(qint64 least, qint64 most) {
        return static_cast<int>(readCount(atEnd() ? QString() : m_words.takeFirst(), least, most));
    }
    QPoint point(int width, int height) {
        const int x = count(0, width - 1);
        return {x, count(0, height - 1)};
    }
    Spot spot(const Room& room) {
        const QPoint place = point(room.width, room.height);
        return Spot::at(place.x(), place.y());
    }

private:
    QStringList m_words;
};

template <typename Read>
void readRecords(const Json& document, const QString& key, const Read& read) {
    const Json& list = document.at(key);
    int number = 0;
    for (const Json& item : within(key, [&]() -> auto& { return list.items(); })) {
        within(key + ": " + AdventureText::tr("entry %1").arg(++number), [&] { read(RecordReader(item)); });
    }
}

void require(bool holds, const QString& otherwise) {
    if (!holds) {
        throw InputError(Cause::OutOfRange, otherwise);
    }
}

void readWorld(const Json& document, const GameRules& rules, GameState& state) {
    if (const Json* drawn = document.find(u"drawn_room")) {
        state.drawn = true;
        state.room = within("drawn_room", [&] { return readRoom(drawn->toText()); });
    }
    const Json& place = document.at(u"room");
    state.place = within("room", [&] { return RecordReader(place).point(rules.worldSize, rules.worldSize); });
    readRecords(document, "visited", [&](RecordReader fields) {
        const QPoint where = fields.point(rules.worldSize, rules.worldSize);
        const Room room = state.drawn ? state.room : generateRoom(rules, state.world, where);
        RoomMemory& memory = state.visited[{where.x(), where.y()}];
        memory.beaten = fields.count(0, 1) == 1;
        memory.cleared = fields.count(0, 1) == 1;
        memory.entries = state.world.generator == Generator::First ? 0 : fields.count(1, mostEntries);
        while (!fields.atEnd()) {
            memory.opened.push_back(fields.spot(room));
            require(state.drawn || room.tiles[memory.opened.back()] > Tile::Floor,
                    AdventureText::tr("That room has no chest, gate or rock there."));
        }
    });
    require(state.memoryOf(state.place) != nullptr,
            AdventureText::tr("The present room is not among the visited ones."));
    if (!state.drawn) {
        loadRoom(rules, state);
    }
    state.room.enemies.clear();
    state.room.player.reset();
}

void readActors(const Json& document, const GameRules& rules, GameState& state) {
    const auto requireFloor = [&](Spot spot) {
        require(state.room.tiles[spot] == Tile::Floor,
                AdventureText::tr("Tile %1,%2 is not open floor.").arg(spot.x()).arg(spot.y()));
        return spot;
    };
    readRecords(document, "enemies", [&](RecordReader fields) {
        const int leastId = state.enemies.empty() ? 0 : state.enemies.back().id + 1;
        Enemy enemy{fields.count(leastId, 2 * Spot::count), fields.spot(state.room)};
        // The limit of the health depends on the kind, which comes after it. So the health is read twice.
        RecordReader health = fields;
        fields.count(1, std::numeric_limits<int>::max());
        if (!fields.atEnd()) {
            enemy.kind = static_cast<EnemyKind>(fields.count(0, std::ssize(allEnemyKinds) - 1));
        }
        enemy.health = health.count(1, rules.statsOf(enemy.kind, state.distance).health);
        if (enemy.kind == EnemyKind::Mimic) {
            enemy.chestTile = fields.spot(state.room);
            // A drawn room is saved with its tiles as they are now. A generated one still has the sleeping mimic.
            const Tile expected = state.drawn ? Tile::Floor : Tile::Mimic;
            require(state.room.tiles[enemy.chestTile] == expected,
                    AdventureText::tr("That room has no mimic there."));
            state.room.tiles[enemy.chestTile] = Tile::Floor;
        }
        require(!state.cache.occupied[enemy.at], AdventureText::tr("Someone else stands on that tile."));
        state.cache.occupied[enemy.at] = true;
        state.enemies.push_back(enemy);
    });
    // Positions are checked only now, because someone may stand on a tile that a mimic has left.
    int number = 0;
    const Json& at = document.at(u"at");
    state.at = within("at", [&] { return requireFloor(RecordReader(at).spot(state.room)); });
    for (const Enemy& enemy : state.enemies) {
        within("enemies: " + AdventureText::tr("entry %1").arg(++number), [&] {
            require(requireFloor(enemy.at) != state.at, AdventureText::tr("Someone else stands on that tile."));
        });
    }
    readRecords(document, "bombs", [&](RecordReader fields) {
        state.bombs.push_back({requireFloor(fields.spot(state.room)), fields.count(1, rules.fuse)});
    });
    refreshCache(rules, state);
}

} // namespace

Json runToJson(const Game& game, const std::vector<Move>& moves) {
    const GameState& state = game.state;
    FieldWriter writer(savedRunFormat);
    writer.put("generator", Json::integer(static_cast<int>(state.world.generator) + 1));
    visitRun(writer, state, *game.rules);
    visitSinceFormat2(writer, state);
    writer.put("room", record({state.place.x(), state.place.y()}));
    writer.put("at", record({state.at.x(), state.at.y()}));
    if (state.drawn) {
        writer.put("drawn_room", drawRoom(state.room).join(u'\n'));
    }
    Json enemies = Json::array();
    for (const Enemy& enemy : state.enemies) {
        QList<int> numbers{enemy.id, enemy.at.x(), enemy.at.y(), enemy.health};
        if (enemy.kind != EnemyKind::Ordinary) {
            numbers << static_cast<int>(enemy.kind);
        }
        if (enemy.kind == EnemyKind::Mimic) {
            numbers << enemy.chestTile.x() << enemy.chestTile.y();
        }
        enemies.append(record(numbers));
    }
    Json bombs = Json::array();
    for (const Bomb& bomb : state.bombs) {
        bombs.append(record({bomb.at.x(), bomb.at.y(), bomb.turnsLeft}));
    }
    Json visited = Json::array();
    for (const auto& [where, memory] : state.visited) {
        QList<int> numbers{where.first, where.second, memory.beaten ? 1 : 0, memory.cleared ? 1 : 0};
        if (state.world.generator != Generator::First) {
            numbers << memory.entries;
        }
        for (const Spot spot : memory.opened) {
            numbers << spot.x() << spot.y();
        }
        visited.append(record(numbers));
    }
    Json document = writer.document();
    document.set("enemies", enemies).set("bombs", bombs).set("visited", visited);
    if (!moves.empty()) {
        document.set("moves", movesText(moves));
    }
    return document.set("rules", runRulesToJson(game.rules->book));
}

Game runFromJson(const Json& document, const RulebookPtr& current, std::vector<Move>* unplayed) {
    const int format = formatVersion(document, savedRunFormat);
    const FieldReader reader(document, FieldReader::Required);
    int generator = 0;
    reader.count("generator", generator, 1, largestStat);
    if (generator > generatorIds().size()) {
        throw InputError(
            Cause::NewerFormat,
            AdventureText::tr("Its world comes from generator %1, of a newer Tower Companion.").arg(generator));
    }
    Game game{compiled<GameRules>(runRulesFromJson(document.at(u"rules"), current)), {}};
    game.state.world.generator = static_cast<Generator>(generator - 1);
    visitRun(reader, game.state, *game.rules);
    if (format >= 2) {
        visitSinceFormat2(reader, game.state);
    }
    readWorld(document, *game.rules, game.state);
    readActors(document, *game.rules, game.state);
    std::vector<Move> moves = within("moves", [&] { return readMoves(document.textOr(u"moves")); });
    if (unplayed) {
        *unplayed = std::move(moves);
        return game;
    }
    for (const Move move : moves) {
        advance(*game.rules, game.state, move);
    }
    return game;
}

Game readRunFile(const QString& path, const RulebookPtr& current, const Warn& warn, std::vector<Move>* unplayed) {
    constexpr qint64 largestRunFile = qint64(32) << 20;
    return within(QDir::toNativeSeparators(path), [&] {
        return runFromJson(Json::parse(readFile(path, largestRunFile, warn)), current, unplayed);
    });
}

Game withRules(const Game& game, const RulebookPtr& book) {
    return runFromJson(runToJson(game).set("rules", runRulesToJson(*book)), book);
}

} // namespace tower::adventure
