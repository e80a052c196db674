#include "views/arcade/card_picture.h"

#include "views/game/game_ground.h"
#include "views/style/theme.h"

#include <QPainter>

#include <array>
#include <cmath>
#include <numbers>

namespace tower::arcade {
namespace {

/// Returns a star around the origin. With `inner` near 1 it is a polygon.
QPolygonF emblem(int points, qreal radius, qreal inner) {
    QPolygonF shape;
    for (int corner = 0; corner < 2 * points; ++corner) {
        const qreal angle = corner * std::numbers::pi / points;
        const qreal reach = radius * (corner % 2 == 0 ? 1 : inner * std::cos(std::numbers::pi / points));
        shape += QPointF(std::sin(angle), -std::cos(angle)) * reach;
    }
    return shape;
}

void paintFace(QPainter& painter, const QRectF& face, int category, int place) {
    // Steps of the golden angle keep neighbouring categories apart in colour.
    constexpr int goldenAngle = 137;
    const int hue = (330 + category * goldenAngle) % 360;
    QLinearGradient sky(face.topLeft(), face.bottomLeft());
    sky.setStops({{0, QColor::fromHsv(hue, 170, 190)}, {0.75, QColor::fromHsv((hue + 25) % 360, 220, 60)}});
    painter.setBrush(sky);
    painter.drawRoundedRect(face, 7, 7);
    painter.save();
    painter.translate(face.center().x(), face.top() + face.width() * 0.48);
    painter.setPen(Qt::NoPen);
    const qreal inner = std::array{1.0, 0.55, 0.75}.at(static_cast<size_t>(category % 3));
    for (const auto& [size, color] : {std::pair(0.38, QColor(255, 255, 255, 60)),
                                      {0.28, QColor::fromHsv(hue, 50, 255)},
                                      {0.13, QColor::fromHsv((hue + 180) % 360, 190, 220)}}) {
        painter.setBrush(color);
        painter.drawPolygon(emblem(3 + place, face.width() * size, inner));
    }
    painter.restore();
}

} // namespace

QPixmap cardPicture(const ArcadeRules& rules, const QString& id, std::optional<int> tier, int width,
                    qreal pixelRatio) {
    static constexpr std::array<QRgb, 6> tierColors{0xB8BCC8, 0x62D394, 0x5FA8FF, 0xB57BFF, 0xFFC247, 0xFF4F9F};
    const QSize size(width, width * 7 / 5);
    QPixmap picture(size * pixelRatio);
    picture.setDevicePixelRatio(pixelRatio);
    picture.fill(Qt::transparent);
    const auto card = std::ranges::find(rules.cards(), id, &Card::id);
    if (card == rules.cards().end()) {
        return picture;
    }
    QStringList categories;
    for (const Card& each : rules.cards()) {
        categories += each.category();
    }
    const auto place = static_cast<int>(categories.first(card - rules.cards().begin()).count(card->category()));
    categories.removeDuplicates();

    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF face = QRectF(QPointF(), size).adjusted(2, 2, -2, -2);
    if (tier) {
        painter.setPen(QPen(QColor(tierColors.at(static_cast<size_t>(*tier) % tierColors.size())), 3));
        paintFace(painter, face, static_cast<int>(categories.indexOf(card->category())), place);
    } else {
        painter.setPen(Qt::NoPen);
        painter.setBrush(board::ground.lighter(190));
        painter.drawRoundedRect(face, 7, 7);
        painter.setPen(board::dim);
        painter.setFont(scaledFont(1.6, QFont::Bold));
        painter.drawText(QRectF(face.topLeft(), QSizeF(face.width(), face.width())), Qt::AlignCenter, "?");
    }
    painter.setPen(tier ? board::ink : board::dim);
    painter.setFont(scaledFont(0.8, QFont::Medium));
    painter.drawText(face.adjusted(1, face.width() * 0.85, -1, -3), Qt::AlignCenter | Qt::TextWordWrap,
                     card->name());
    return picture;
}

} // namespace tower::arcade
