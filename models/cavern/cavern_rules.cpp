#include "models/cavern/cavern_rules.h"

#include "models/common/error_wording.h"
#include "models/common/require_range.h"
#include "models/common/text.h"

#include <algorithm>

namespace tower::cavern {
namespace {

TileIndex addTile(std::vector<TileKind>& tiles, TileKind::Role role, const ListRow& row, int layer) {
    const QString symbol = row.labels["symbol"];
    if (symbol.size() != 1 || symbol[0].unicode() > u'~' ||
        std::ranges::count(tiles, symbol[0], &TileKind::symbol) > 0) {
        throw InputError(Cause::Syntax,
                         CavernText::tr("The symbol %1 must be one plain character that no other tile has.")
                             .arg(quoted(symbol)));
    }
    const QString color = row.labels["color"];
    bool isColor = false;
    const uint rgb = color.mid(1).toUInt(&isColor, 16);
    if (!isColor || color.size() != 7) {
        throw InputError(Cause::Syntax, CavernText::tr("%1 is not a color such as #7A5535.").arg(quoted(color)));
    }
    tiles.push_back({role, symbol[0], row.label("name"), row.count("hardness"), rgb, layer});
    return static_cast<TileIndex>(tiles.size() - 1);
}

} // namespace

CavernRules::CavernRules(const Rulebook& book)
    : tiles{{TileKind::Role::Unfilled, smartSymbol, CavernText::tr("Not yet filled")}},
      usual{1,
            book.rule("cavern.width").count(),
            book.rule("cavern.height").count(),
            book.rule("cavern.jitter").count(),
            book.rule("cavern.density").count(),
            book.rule("cavern.falloff").count()},
      roomShare(book.rule("cavern.room_share").count()),
      blocksPerCluster(book.rule("cavern.blocks_a_cluster").count()),
      clusterReach(book.rule("cavern.cluster_reach").count()) {
    using Role = TileKind::Role;
    const auto eachRow = [&](const QString& id, auto read) {
        within(CavernText::tr("rule %1").arg(id), [&] { std::ranges::for_each(book.rule(id).rows, read); });
    };
    eachRow("cavern.layers", [&](const ListRow& row) {
        const int from = row.count("from").value();
        requireRange("from", from, layers.empty() ? 0 : layers.back().from, 100);
        layers.push_back({from, addTile(tiles, Role::Dirt, row, static_cast<int>(layers.size()))});
    });
    eachRow("cavern.ores", [&](const ListRow& row) {
        const auto layer = std::ranges::find_if(
            layers, [&](const Layer& each) { return tiles[each.dirt].symbol == row.labels["layer"]; });
        if (layer == layers.end()) {
            throw InputError(Cause::UnknownName,
                             CavernText::tr("No layer has the symbol %1.").arg(quoted(row.labels["layer"])));
        }
        const TileIndex ore = addTile(tiles, Role::Ore, row, static_cast<int>(layer - layers.begin()));
        if (const int weight = row.count("weight").value(); weight > 0) {
            layer->ores.push_back(ore);
            layer->oreWeights.push_back(weight);
        }
    });
    eachRow("cavern.room_tiles", [&](const ListRow& row) { addTile(tiles, Role::Room, row, 0); });
}

int CavernRules::layerAt(int y, int height) const {
    const auto begun = [&](const Layer& layer) { return std::min(y, height - 1) * 100 >= layer.from * height; };
    return static_cast<int>(std::count_if(layers.begin() + 1, layers.end(), begun));
}

} // namespace tower::cavern
