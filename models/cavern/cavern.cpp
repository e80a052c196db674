#include "models/cavern/cavern.h"

#include "models/common/random.h"
#include "models/common/require_range.h"
#include "models/common/text.h"

#include <algorithm>

namespace tower::cavern {
namespace {

/// The tries for each thing are limited, so that a crowded cavern gets fewer things rather than an endless search.
constexpr int placementTries = 12;

class CavernGenerator {
public:
    explicit CavernGenerator(Cavern& cavern)
        : m_cavern(cavern), m_rules(*cavern.rules), m_settings(cavern.settings) {}

    void begin(Pass pass) {
        m_random = Random(static_cast<quint64>(m_settings.seed)).fork(static_cast<quint64>(pass));
    }

    /// Places one of each room, the largest first, and then random ones until the rooms have their share of the
    /// area. A random room that finds no place counts towards that share too, so the loop ends.
    void placeElements(const std::vector<RoomTemplate>& rooms) {
        std::vector<const RoomTemplate*> bySize;
        bySize.reserve(rooms.size());
        for (const RoomTemplate& room : rooms) {
            bySize.push_back(&room);
        }
        std::ranges::stable_sort(bySize, std::greater(),
                                 [](const RoomTemplate* room) { return room->tiles.size(); });
        qint64 wanted = area() * m_rules.roomShare / 100;
        for (const RoomTemplate* room : bySize) {
            auto place = randomPlace(*room);
            if (!place) {
                place = firstPlace(*room);
            }
            if (place) {
                stamp(*room, *place);
                wanted -= std::ssize(room->tiles);
            } else {
                m_cavern.misfits += room->name;
            }
        }
        while (wanted > 0 && !rooms.empty()) {
            const RoomTemplate& room = rowOf(rooms, m_random.below(static_cast<int>(rooms.size())));
            if (const auto place = randomPlace(room)) {
                stamp(room, *place);
            }
            wanted -= std::ssize(room.tiles);
        }
    }

    void placeOres(Pass pass) {
        const qint64 blocks = area() * m_settings.density / 1000;
        const qint64 sources = pass == Pass::Objects ? blocks : blocks / m_rules.blocksPerCluster;
        for (qint64 left = sources; left > 0; --left) {
            const auto source = randomPlace(QSize(1, 1));
            if (!source) {
                continue;
            }
            const Layer& layer = rowOf(m_rules.layers, m_rules.layerAt(source->y(), m_settings.height));
            if (layer.ores.empty()) {
                continue;
            }
            const TileIndex ore = layer.ores[m_random.weighted(layer.oreWeights)];
            m_cavern.placed.push_back({pass, *source});
            reserve(source->topLeft(), ore);
            if (pass == Pass::Scatter) {
                grow(source->topLeft(), source->topLeft(), ore);
            }
        }
    }

    void fill() {
        const int jitter = m_settings.jitter;
        std::vector<TileIndex> dirtByDepth;
        for (int y = -jitter; y < m_settings.height + jitter; ++y) {
            dirtByDepth.push_back(dirtAt(y));
        }
        size_t index = 0;
        for (int y = 0; y < m_settings.height; ++y) {
            for (int x = 0; x < m_settings.width; ++x, ++index) {
                // The jitter is drawn for every cell, reserved or not, so that the borders stay put when the ores
                // change.
                const TileIndex dirt =
                    dirtByDepth[static_cast<size_t>(y) + static_cast<size_t>(m_random.below(2 * jitter + 1))];
                if (m_cavern.tiles[index] == CavernRules::unfilled) {
                    const Placed* room = m_cavern.reserverOf({x, y});
                    m_cavern.tiles[index] = room ? dirtAt(room->area.top() + room->area.height() / 2) : dirt;
                }
            }
        }
    }

private:
    qint64 area() const { return qint64(m_settings.width) * m_settings.height; }
    TileIndex dirtAt(int y) const { return rowOf(m_rules.layers, m_rules.layerAt(y, m_settings.height)).dirt; }
    bool isFree(QPoint cell) const { return m_cavern.reservations[m_cavern.indexOf(cell)] == Cavern::unreserved; }

    bool isFree(const QRect& box) const {
        for (int y = box.top(); y <= box.bottom(); ++y) {
            for (int x = box.left(); x <= box.right(); ++x) {
                if (!isFree(QPoint(x, y))) {
                    return false;
                }
            }
        }
        return true;
    }

    /// Sets a cell's tile, and reserves the cell for the thing that was placed last.
    void reserve(QPoint cell, TileIndex tile) {
        m_cavern.tiles[m_cavern.indexOf(cell)] = tile;
        m_cavern.reservations[m_cavern.indexOf(cell)] = static_cast<qint32>(m_cavern.placed.size() - 1);
    }

    std::optional<QRect> randomPlace(const RoomTemplate& room) {
        return randomPlace(QSize(room.width, room.height));
    }

    std::optional<QRect> randomPlace(QSize size) {
        const bool fits = size.width() <= m_settings.width && size.height() <= m_settings.height;
        for (int attempt = 0; fits && attempt < placementTries; ++attempt) {
            const int x = m_random.between(0, m_settings.width - size.width());
            const int y = m_random.between(0, m_settings.height - size.height());
            const QRect box({x, y}, size);
            if (isFree(box)) {
                return box;
            }
        }
        return std::nullopt;
    }

    /// Searches the whole grid, so that bad luck is never reported as a room that does not fit. It counts the free
    /// cells upwards in each column, and looks for enough adjacent columns in which they reach the room's height.
    std::optional<QRect> firstPlace(const RoomTemplate& room) const {
        std::vector<int> freeAbove(static_cast<size_t>(m_settings.width));
        for (int y = 0; y < m_settings.height; ++y) {
            for (int x = 0, columns = 0; x < m_settings.width; ++x) {
                int& free = freeAbove[static_cast<size_t>(x)];
                free = isFree(QPoint(x, y)) ? free + 1 : 0;
                columns = free >= room.height ? columns + 1 : 0;
                if (columns == room.width) {
                    return QRect(x - room.width + 1, y - room.height + 1, room.width, room.height);
                }
            }
        }
        return std::nullopt;
    }

    void stamp(const RoomTemplate& room, const QRect& box) {
        m_cavern.placed.push_back({Pass::Elements, box, room.name});
        for (int cell = 0; cell < std::ssize(room.tiles); ++cell) {
            reserve(box.topLeft() + QPoint(cell % room.width, cell / room.width), rowOf(room.tiles, cell));
        }
    }

    /// Grows a cluster from one cell. It grows only away from the source, so the recursion is no deeper than the
    /// cluster's reach.
    void grow(QPoint source, QPoint from, TileIndex ore, double chance = 1) {
        const int distance = (from - source).manhattanLength() + 1;
        chance *= 1 - m_settings.falloff / 100.0;
        for (const QPoint step : {QPoint(1, 0), QPoint(0, 1), QPoint(-1, 0), QPoint(0, -1)}) {
            const QPoint next = from + step;
            if (distance <= m_rules.clusterReach && (next - source).manhattanLength() == distance &&
                m_cavern.bounds().contains(next) && isFree(next) && m_random.unit() < chance) {
                reserve(next, ore);
                grow(source, next, ore, chance);
            }
        }
    }

    Cavern& m_cavern;
    const CavernRules& m_rules;
    const Settings& m_settings;
    Random m_random{0};
};

} // namespace

const Placed* Cavern::reserverOf(QPoint cell) const {
    const qint32 reservation = reservations[indexOf(cell)];
    return reservation == unreserved ? nullptr : &placed[static_cast<size_t>(reservation)];
}

qint64 Cavern::countOf(Pass pass) const {
    return std::ranges::count(placed, pass, &Placed::pass);
}

Cavern generate(const CavernRulesPtr& rules, const Settings& settings, const std::vector<RoomTemplate>& rooms,
                Pass last) {
    requireRange(CavernText::tr("The width"), settings.width, 1, Settings::widest);
    requireRange(CavernText::tr("The height"), settings.height, 1, Settings::deepest);
    requireRange(CavernText::tr("The jitter"), settings.jitter, 0, Settings::mostJitter);
    requireRange(CavernText::tr("The density"), settings.density, 0, Settings::mostDensity);
    requireRange(CavernText::tr("The falloff"), settings.falloff, Settings::leastFalloff, 100);
    const size_t cells = static_cast<size_t>(settings.width) * static_cast<size_t>(settings.height);
    Cavern cavern{rules, settings, std::vector(cells, CavernRules::unfilled),
                  std::vector(cells, Cavern::unreserved)};
    cavern.lastPass = last;
    CavernGenerator generator(cavern);
    for (const Pass pass : {Pass::Elements, Pass::Objects, Pass::Scatter, Pass::SmartTiles}) {
        if (pass > last) {
            break;
        }
        generator.begin(pass);
        if (pass == Pass::Elements) {
            generator.placeElements(rooms);
        } else if (pass == Pass::SmartTiles) {
            generator.fill();
        } else {
            generator.placeOres(pass);
        }
    }
    return cavern;
}

} // namespace tower::cavern
