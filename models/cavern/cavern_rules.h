#pragma once

#include "models/cavern/cavern_inputs.h"
#include "models/rulebook/rulebook.h"

namespace tower::cavern {

struct TileKind {
    enum class Role { Unfilled, Dirt, Ore, Room };

    Role role = Role::Unfilled;
    QChar symbol = u' ';
    QString name = {};
    /// This is empty for a tile that cannot be dug.
    std::optional<int> hardness = {};
    /// The colour is written as 0xRRGGBB.
    quint32 color = 0;
    /// Dirt and ore belong to the layer with this index.
    int layer = 0;
};

using TileIndex = quint8;

struct Layer {
    /// The layer begins at this percentage of the cavern's height.
    int from = 0;
    TileIndex dirt = 0;
    std::vector<TileIndex> ores = {};
    std::vector<qint64> oreWeights = {};
};

struct CavernRules {
    /// In a room's template, this tile stands for dirt that the last pass fills in.
    static constexpr TileIndex unfilled = 0;
    static constexpr QChar smartSymbol = u'~';

    explicit CavernRules(const Rulebook& book);

    /// Returns the index of a row's layer, without jitter. Rows above and below the cavern count as its first and
    /// last layer.
    int layerAt(int y, int height) const;

    std::vector<TileKind> tiles;
    std::vector<Layer> layers;
    Settings usual;
    int roomShare;
    int blocksPerCluster;
    int clusterReach;
};

using CavernRulesPtr = std::shared_ptr<const CavernRules>;

} // namespace tower::cavern
