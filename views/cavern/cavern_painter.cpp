#include "views/cavern/cavern_painter.h"

#include <QPainter>

#include <array>
#include <cstring>

namespace tower::cavern {
namespace {

const QColor emptyColor(0x241D33);
const QColor airColor(0x120E1A);
/// Tiles are drawn on a grid of this many units.
constexpr int units = 16;
constexpr int variants = 4;

/// Layers differ by pattern as well as colour: pebbles, strata, cracks.
void paintDirt(QPainter& painter, const TileKind& dirt, int variant) {
    const QColor color(dirt.color);
    const int shift = variant * 3;
    painter.fillRect(0, 0, units, units, color.darker(100 + variant * 3));
    painter.setPen(QPen(color.darker(135), 1.2));
    if (dirt.layer % 3 == 0) {
        painter.fillRect(2 + shift, 3, 3, 2, color.lighter(122));
        painter.fillRect(11 - shift, 10, 2, 2, color.darker(135));
    } else if (dirt.layer % 3 == 1) {
        painter.drawLine(0, 4, 7 + shift, 4);
        painter.drawLine(shift, 12, units, 12);
    } else {
        painter.setPen(QPen(color.lighter(150), 1));
        painter.drawPolyline(QPolygon({{2 + shift, 2}, {5 + shift, 7}, {3 + shift, 10}, {6 + shift, 14}}));
    }
}

void paintRoomTile(QPainter& painter, const TileKind& tile) {
    const QColor color(tile.color);
    painter.fillRect(0, 0, units, units, airColor);
    painter.setBrush(color);
    if (tile.symbol == u'=') {
        painter.drawRect(0, 0, units, 5);
    } else if (tile.symbol == u'H') {
        for (const QRect& bar :
             {QRect(2, 0, 2, 16), QRect(12, 0, 2, 16), QRect(2, 3, 12, 2), QRect(2, 11, 12, 2)}) {
            painter.drawRect(bar);
        }
    } else if (tile.symbol == u'^') {
        painter.drawPolygon(QPolygon({{0, 16}, {4, 4}, {8, 16}, {12, 4}, {16, 16}}));
    } else if (tile.symbol == u'$') {
        painter.drawRoundedRect(1, 4, 14, 12, 2, 2);
        painter.fillRect(1, 8, 14, 2, color.darker(200));
    } else {
        painter.drawRect(0, 0, units, units);
    }
    if (tile.symbol == u'#') {
        for (const QRect& joint :
             {QRect(0, 7, 16, 1), QRect(0, 15, 16, 1), QRect(4, 0, 1, 7), QRect(12, 8, 1, 7)}) {
            painter.fillRect(joint, color.darker(160));
        }
    }
}

QImage tileImage(const CavernRules& rules, const TileKind& tile, int variant, int side) {
    QImage image(side, side, QImage::Format_RGB32);
    image.fill(tile.role == TileKind::Role::Unfilled ? emptyColor : QColor(tile.color));
    if (side < 4 || tile.role == TileKind::Role::Unfilled) {
        return image;
    }
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(qreal(side) / units, qreal(side) / units);
    painter.setPen(Qt::NoPen);
    if (tile.role == TileKind::Role::Room) {
        paintRoomTile(painter, tile);
    } else if (tile.role == TileKind::Role::Dirt) {
        paintDirt(painter, tile, variant);
    } else {
        painter.fillRect(0, 0, units, units, QColor(rules.tiles[rowOf(rules.layers, tile.layer).dirt].color));
        painter.setBrush(QColor(tile.color));
        painter.drawPolygon(QPolygon({{6 + variant, 1}, {14, 4}, {15, 11}, {9 - variant, 15}, {1, 11}, {2, 4}}));
        painter.setBrush(QColor(255, 255, 255, 90));
        painter.drawPolygon(QPolygon({{6 + variant, 2}, {9, 7}, {3, 8}, {3, 4}}));
    }
    return image;
}

} // namespace

QColor reservationColor(Pass pass) {
    return std::array{QColor(0xFF4F9F), QColor(0xFFE14F), QColor(0x4FE0C2), QColor(Qt::black)}.at(
        static_cast<size_t>(pass));
}

QImage paintCells(const Cavern& cavern, const QRect& cells, int side, bool marksReserved) {
    constexpr size_t marks = 4;
    // This caches an image for each tile, variant and mark, made when it is first needed.
    std::vector<QImage> stamps(cavern.rules->tiles.size() * variants * marks);
    QImage image(cells.size() * side, QImage::Format_RGB32);
    uchar* const pixels = image.bits();
    const qsizetype stride = image.bytesPerLine();
    const qsizetype rowBytes = qsizetype(sizeof(QRgb)) * side;
    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        for (int x = cells.left(); x <= cells.right(); ++x) {
            const TileIndex tile = cavern.tiles[cavern.indexOf({x, y})];
            // The top two bits of a hash of the position choose one of the four variants.
            const int variant =
                static_cast<int>((quint32(x) * 0x9E3779B1 ^ quint32(y) * 0x85EBCA6B) * 0xC2B2AE35 >> 30);
            const Placed* reserver = marksReserved ? cavern.reserverOf({x, y}) : nullptr;
            const Pass mark = reserver ? reserver->pass : Pass::SmartTiles;
            QImage& stamp = stamps[(size_t(tile) * variants + size_t(variant)) * marks + size_t(mark)];
            if (stamp.isNull()) {
                stamp = tileImage(*cavern.rules, cavern.rules->tiles[tile], variant, side);
                QColor tint = reservationColor(mark);
                tint.setAlpha(marksReserved ? 150 : 0);
                QPainter(&stamp).fillRect(stamp.rect(), tint);
            }
            uchar* const corner = pixels + stride * side * (y - cells.top()) + rowBytes * (x - cells.left());
            const uchar* const source = stamp.constBits();
            for (int row = 0; row < side; ++row) {
                std::memcpy(corner + stride * row, source + rowBytes * row, static_cast<size_t>(rowBytes));
            }
        }
    }
    return image;
}

} // namespace tower::cavern
