#include "models/cavern/cavern.h"
#include "tests/support/suite.h"

namespace tower::cavern {

class CavernTest : public QObject {
    Q_OBJECT

    CavernRulesPtr m_rules = compiled<CavernRules>(Rulebook::builtIn());
    std::vector<RoomTemplate> m_rooms = roomTemplates(*m_rules);

    static std::vector<QPoint> cellsOf(const QRect& area) {
        std::vector<QPoint> cells;
        for (int y = area.top(); y <= area.bottom(); ++y) {
            for (int x = area.left(); x <= area.right(); ++x) {
                cells.emplace_back(x, y);
            }
        }
        return cells;
    }

    static int layerOf(int y, int height) {
        y = std::clamp(y, 0, height - 1);
        return y * 100 >= 66 * height ? 2 : y * 100 >= 33 * height ? 1 : 0;
    }

    static std::vector<Settings> someSettings() {
        Dice dice(4);
        std::vector<Settings> all(25);
        for (Settings& each : all) {
            each = {dice.between(0, 999), dice.between(1, 70),  dice.between(1, 90),
                    dice.between(0, 9),   dice.between(0, 200), dice.between(5, 100)};
        }
        return all;
    }

private slots:
    void roomsAreWholeAndTheirDirtIsOfTheirLayer() {
        QSet<size_t> sizes;
        for (const RoomTemplate& room : m_rooms) {
            sizes += room.tiles.size();
        }
        QVERIFY(sizes.size() >= 6);
        for (const Settings& settings : someSettings()) {
            const Cavern cave = generate(m_rules, settings, m_rooms);
            QSet<QString> names(cave.misfits.begin(), cave.misfits.end());
            for (const Placed& placed : cave.placed) {
                QVERIFY(cave.bounds().contains(placed.area));
                if (placed.pass != Pass::Elements) {
                    continue;
                }
                names += placed.room;
                auto tile = std::ranges::find(m_rooms, placed.room, &RoomTemplate::name)->tiles.begin();
                const QChar dirt(u'1' + layerOf(placed.area.top() + placed.area.height() / 2, settings.height));
                for (const QPoint cell : cellsOf(placed.area)) {
                    const QChar drawn = m_rules->tiles[*tile++].symbol;
                    QCOMPARE(cave.reserverOf(cell), &placed);
                    QCOMPARE(cave.tileAt(cell).symbol, drawn == u'~' ? dirt : drawn);
                }
            }
            QCOMPARE(names.size(), std::ssize(m_rooms));
        }
    }

    void theFillTakesOnlyFreeCellsWithinTheJitter() {
        int strays = 0;
        for (const Settings& settings : someSettings()) {
            const Cavern before = generate(m_rules, settings, m_rooms, Pass::Scatter);
            const Cavern cave = generate(m_rules, settings, m_rooms);
            QVERIFY(before.reservations == cave.reservations);
            for (const QPoint cell : cellsOf(cave.bounds())) {
                const TileKind& tile = cave.tileAt(cell);
                if (const Placed* reserver = cave.reserverOf(cell); !reserver) {
                    QCOMPARE(tile.role, TileKind::Role::Dirt);
                    QVERIFY(tile.layer >= layerOf(cell.y() - settings.jitter, settings.height));
                    QVERIFY(tile.layer <= layerOf(cell.y() + settings.jitter, settings.height));
                    strays += tile.layer != layerOf(cell.y(), settings.height) ? 1 : 0;
                } else if (reserver->pass != Pass::Elements) {
                    QCOMPARE(tile.role, TileKind::Role::Ore);
                    QCOMPARE(&tile, &before.tileAt(cell));
                    QCOMPARE(tile.layer, layerOf(reserver->area.top(), settings.height));
                }
            }
        }
        QVERIFY(strays > 100);
    }

    void clustersAreConnectedAndThinOut() {
        const Cavern cave = generate(m_rules, {5, 300, 300, 0, 10, 20}, m_rooms);
        std::array<double, 13> atDistance{};
        for (const QPoint cell : cellsOf(cave.bounds())) {
            const Placed* cluster = cave.reserverOf(cell);
            if (!cluster || cluster->pass != Pass::Scatter) {
                continue;
            }
            const QPoint offset = cell - cluster->area.topLeft();
            const auto sign = [](int value) { return int(value > 0) - int(value < 0); };
            // A neighbour that is nearer the source belongs to the cluster, and so on down to the source.
            QVERIFY(offset.isNull() ||
                    (offset.x() != 0 && cave.reserverOf(cell - QPoint(sign(offset.x()), 0)) == cluster) ||
                    (offset.y() != 0 && cave.reserverOf(cell - QPoint(0, sign(offset.y()))) == cluster));
            atDistance.at(size_t(offset.manhattanLength())) += 1.0 / std::max(1, 4 * offset.manhattanLength());
        }
        QVERIFY(atDistance[5] > 0);
        QVERIFY(std::is_sorted(atDistance.begin(), atDistance.begin() + 8, std::greater()));
    }

    void aRoomIsReportedOnlyIfItCannotFit() {
        const std::vector rooms{readRoomTemplate(*m_rules, "a", "###\n###"),
                                readRoomTemplate(*m_rules, "b", "....")};
        QCOMPARE(generate(m_rules, {1, 3, 2, 0, 200, 5}, rooms).misfits, QStringList{"b"});
        QCOMPARE(generate(m_rules, {1, 1, 1, 64, 200, 5}, rooms).misfits, QStringList({"a", "b"}));
        VERIFY_CONTAINS(refusal([&] { generate(m_rules, {1, 1025, 1, 0, 0, 5}, rooms); }), "1024");
    }

    void aBadTemplateGetsItsLine() {
        const auto read = [&](const QString& text) {
            return refusal([&] { readRoomTemplate(*m_rules, "a", text); });
        };
        QCOMPARE(read("\n  #~#  \n  .c$\n\n"), "(accepted)");
        VERIFY_CONTAINS(read("###\n\n#?#"), "line 3: ");
        VERIFY_CONTAINS(read("###\n##"), "line 2: This row has 2 tiles");
        VERIFY_CONTAINS(read(QString(129, '#')), "128");
        VERIFY_CONTAINS(read(" \n"), "no room");
    }
};

TOWER_SUITE(CavernTest)

} // namespace tower::cavern

#include "cavern_test.moc"
