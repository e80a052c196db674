#include "models/cavern/cavern.h"
#include "models/common/text.h"

namespace tower::cavern {

Table cavernTable(const Cavern& cavern) {
    const Settings& settings = cavern.settings;
    Table table{"cavern", CavernText::tr("Cavern"), settings.height};
    table.addPlain("tiles", CavernText::tr("Tiles"), table.allRows(), [&](int y) {
        QString row(settings.width, u' ');
        for (int x = 0; x < settings.width; ++x) {
            row[x] = cavern.tileAt({x, y}).symbol;
        }
        return Label{row};
    });
    QStringList legend;
    for (const TileKind& kind :
         std::span(cavern.rules->tiles).subspan(cavern.lastPass == Pass::SmartTiles ? 1 : 0)) {
        legend += kind.symbol + (u' ' + kind.name);
    }
    table.summary = {{"seed", CavernText::tr("Seed"), settings.seed},
                     {"width", CavernText::tr("Width"), qint64(settings.width)},
                     {"height", CavernText::tr("Height"), qint64(settings.height)},
                     {"jitter", CavernText::tr("Border jitter"), qint64(settings.jitter)},
                     {"density", CavernText::tr("Ore density"), qint64(settings.density)},
                     {"falloff", CavernText::tr("Cluster falloff"), qint64(settings.falloff)},
                     {"passes", CavernText::tr("Passes"), static_cast<qint64>(cavern.lastPass) + 1},
                     {"rooms", CavernText::tr("Rooms"), cavern.countOf(Pass::Elements)},
                     {"blocks", CavernText::tr("Single blocks"), cavern.countOf(Pass::Objects)},
                     {"clusters", CavernText::tr("Clusters"), cavern.countOf(Pass::Scatter)},
                     {"legend", CavernText::tr("Legend"), Label{legend.join(", ")}}};
    if (!cavern.misfits.isEmpty()) {
        table.notes += CavernText::tr("No place was left for: %1.").arg(cavern.misfits.join(", "));
        table.verdictKeys = {notesKey};
    }
    return table;
}

Table legendTable(const Cavern& cavern) {
    std::vector<qint64> counts(cavern.rules->tiles.size());
    for (const TileIndex tile : cavern.tiles) {
        ++counts[tile];
    }
    const std::span kinds = std::span(cavern.rules->tiles).subspan(1);
    Table table{"cavern-legend", CavernText::tr("Legend"), static_cast<int>(kinds.size())};
    table.addPlain("name", CavernText::tr("Tile"), kinds,
                   [](const TileKind& kind) { return Label{kind.name, {}, kind.color}; });
    table.addPlain("hardness", CavernText::tr("Hardness"), kinds, [](const TileKind& kind) {
        return kind.hardness ? Cell(qint64(*kind.hardness)) : Cell(Missing{});
    });
    table.addPlain("cells", CavernText::tr("Cells"), std::span(counts).subspan(1), std::identity());
    return table;
}

} // namespace tower::cavern
