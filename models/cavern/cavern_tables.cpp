#include "models/cavern/cavern.h"
#include "models/common/text.h"

namespace tower::cavern {

Table cavernTable(const Cavern& cavern) {
    const Settings& settings = cavern.settings;
    Table table{"cavern", Text::tr("Cavern"), settings.height};
    table.addPlain("tiles", Text::tr("Tiles"), table.allRows(), [&](int y) {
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
    table.summary = {{"seed", Text::tr("Seed"), settings.seed},
                     {"width", Text::tr("Width"), qint64(settings.width)},
                     {"height", Text::tr("Height"), qint64(settings.height)},
                     {"jitter", Text::tr("Border jitter"), qint64(settings.jitter)},
                     {"density", Text::tr("Ore density"), qint64(settings.density)},
                     {"falloff", Text::tr("Cluster falloff"), qint64(settings.falloff)},
                     {"passes", Text::tr("Passes"), static_cast<qint64>(cavern.lastPass) + 1},
                     {"rooms", Text::tr("Rooms"), cavern.countOf(Pass::Elements)},
                     {"blocks", Text::tr("Single blocks"), cavern.countOf(Pass::Objects)},
                     {"clusters", Text::tr("Clusters"), cavern.countOf(Pass::Scatter)},
                     {"legend", Text::tr("Legend"), Label{legend.join(", ")}}};
    if (!cavern.misfits.isEmpty()) {
        table.notes += Text::tr("No place was left for: %1.").arg(cavern.misfits.join(", "));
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
    Table table{"cavern-legend", Text::tr("Legend"), static_cast<int>(kinds.size())};
    table.addPlain("name", Text::tr("Tile"), kinds,
                   [](const TileKind& kind) { return Label{kind.name, {}, kind.color}; });
    table.addPlain("hardness", Text::tr("Hardness"), kinds, [](const TileKind& kind) {
        return kind.hardness ? Cell(qint64(*kind.hardness)) : Cell(Missing{});
    });
    table.addPlain("cells", Text::tr("Cells"), std::span(counts).subspan(1), std::identity());
    return table;
}

} // namespace tower::cavern
