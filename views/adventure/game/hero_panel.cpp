#include "views/adventure/game/hero_panel.h"

#include "models/adventure/game/narration.h"
#include "models/common/text.h"
#include "models/report/table.h"
#include "views/adventure/game/room_painter.h"
#include "views/game/sprites.h"
#include "views/style/theme.h"

#include <QHelpEvent>
#include <QToolTip>

#include <cmath>
#include <numbers>

namespace tower::adventure {
namespace {

constexpr qreal panelMargin = 12;
constexpr qreal mapSide = 72;
constexpr std::array statKinds{LootKind::Hearts, LootKind::Sword, LootKind::Armor, LootKind::Keys, LootKind::Bombs};

QColor minimapColor(const RoomMemory* memory) {
    constexpr QRgb clearedGreen = 0x1C6B45;
    constexpr QRgb visitedAmber = 0x6B5216;
    if (!memory) {
        return board::ground.lighter(175);
    }
    return QColor(memory->cleared ? clearedGreen : visitedAmber);
}

QString statText(const Hero& hero, int index) {
    const int value = rowOf(std::array{hero.hearts, hero.sword, hero.armor, hero.keys, hero.bombs}, index);
    return rowOf(statKinds, index) == LootKind::Keys && hero[Item::UltraKey] > 0 ? "∞" : QString::number(value);
}

} // namespace

HeroPanel::HeroPanel(const GameController& controller, Size size) : m_controller(controller), m_size(size) {
    setFixedHeight(size == Size::Full ? 166 : 124);
    setAccessibleName(AdventureText::tr("Status"));
    connect(&controller, &GameController::played, this, &HeroPanel::refresh);
    connect(&controller, &GameController::replaced, this, &HeroPanel::refresh);
}

void HeroPanel::setCaption(const QString& caption) {
    m_caption = caption;
    update();
}

void HeroPanel::refresh() {
    QStringList parts{AdventureText::tr("Distance %1").arg(m_controller.state().distance)};
    for (int index = 0; index < std::ssize(statKinds); ++index) {
        parts += lootKindName(rowOf(statKinds, index)) + u' ' + statText(m_controller.state().hero, index);
    }
    setAccessibleDescription(parts.join(", "));
    update();
}

QRectF HeroPanel::statArea(int index) const {
    const qreal each = (width() - 2 * panelMargin) / statKinds.size();
    return {panelMargin + index * each, 88, each, 28};
}

QRectF HeroPanel::itemArea(int index) const {
    const qreal each = (width() - 2 * panelMargin) / allItems.size();
    return {panelMargin + (index + 0.5) * each - 16, 124, 32, 32};
}

bool HeroPanel::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const GameRules& rules = *m_controller.game().rules;
    QString tip;
    for (int index = 0; index < std::ssize(statKinds); ++index) {
        if (statArea(index).contains(help->pos())) {
            tip = lootKindName(rowOf(statKinds, index));
        }
    }
    for (const Item item : allItems) {
        if (const ListRow& row = rules.itemRow(item); itemArea(static_cast<int>(item)).contains(help->pos())) {
            tip = AdventureText::tr("%1: %2. From distance %3.")
                      .arg(itemName(rules, item), row.label("effect"))
                      .arg(row.count("distance").value_or(0));
        }
    }
    QToolTip::showText(help->globalPos(), tip.isEmpty() ? tip : "<span>" + tip.toHtmlEscaped() + "</span>", this);
    return true;
}

void HeroPanel::paintEvent(QPaintEvent* /*event*/) {
    const GameState& state = m_controller.state();
    QPainter painter(this);
    paintGround(painter, rect());
    const qreal side = m_size == Size::Full ? mapSide : 0;
    const QRectF map(width() - panelMargin - side, panelMargin, side, side);
    if (m_size == Size::Full) {
        paintMap(painter, map);
    }
    QRectF words(panelMargin + 2, panelMargin - 2, map.left() - panelMargin - 6, 28);
    painter.setPen(board::ink);
    painter.setFont(scaledFont(1.6, QFont::Bold));
    painter.drawText(words, Qt::AlignVCenter, AdventureText::tr("Distance %1").arg(state.distance));
    painter.setPen(board::dim);
    painter.setFont(scaledFont(0.9));
    QStringList lines = m_caption.isEmpty() ? QStringList() : QStringList{m_caption};
    if (!state.enemies.empty()) {
        // The stats shown are those of a mimic if there is one, else of an elite, else of an ordinary enemy.
        const EnemyKind kind = std::ranges::max(state.enemies, {}, &Enemy::kind).kind;
        const EnemyStats& enemy = m_controller.game().rules->statsOf(kind, state.distance);
        const QString count = AdventureText::tr("%n enemies", nullptr, static_cast<int>(state.enemies.size()));
        if (kind == EnemyKind::Ordinary) {
            lines += count;
        } else if (kind == EnemyKind::Elite) {
            lines += AdventureText::tr("%1. An elite has:").arg(count);
        } else {
            lines += AdventureText::tr("%1. A mimic has:").arg(count);
        }
        lines += AdventureText::tr("Health %1, armor %2, attack %3")
                     .arg(enemy.health)
                     .arg(enemy.armor)
                     .arg(enemy.attack);
    }
    painter.drawText(words.adjusted(0, 27, 0, 52), lines.join(u'\n'));

    for (int index = 0; index < std::ssize(statKinds); ++index) {
        const QRectF area = statArea(index);
        paintSprite(painter, lootKindIds().at(static_cast<int>(rowOf(statKinds, index))),
                    QRectF(area.center().x() - 28, area.top() + 1, 26, 26));
        painter.setPen(board::ink);
        painter.setFont(scaledFont(1.35, QFont::Bold));
        painter.drawText(area.translated(area.width() / 2 + 2, 0), Qt::AlignVCenter, statText(state.hero, index));
    }
    painter.setFont(scaledFont(0.9, QFont::Bold));
    for (const Item item : allItems) {
        const QRectF area = itemArea(static_cast<int>(item));
        painter.setPen(Qt::NoPen);
        painter.setBrush(board::ground.lighter(175));
        painter.drawRoundedRect(area, 7, 7);
        painter.setOpacity(state.hero[item] > 0 ? 1 : 0.16);
        if (item == Item::Compass && state.hero[item] > 0 && state.distance > 0 && !state.drawn) {
            paintCompass(painter, area);
        } else {
            paintSprite(painter, itemIds().at(static_cast<int>(item)), area.adjusted(4, 4, -4, -4));
        }
        painter.setOpacity(1);
        if (state.hero[item] > 1) {
            paintOutlinedText(painter, area.bottomRight() - QPointF(4, 5), QString::number(state.hero[item]),
                              board::ink);
        }
    }
}

void HeroPanel::paintMap(QPainter& painter, const QRectF& area) const {
    const GameState& state = m_controller.state();
    const GameRules& rules = *m_controller.game().rules;
    painter.setFont(scaledFont(0.8, QFont::Medium));
    if (state.hero[Item::Map] == 0 || state.drawn) {
        painter.setPen(QPen(board::ground.lighter(300), 1, Qt::DashLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(area, 7, 7);
        painter.setPen(board::dim);
        painter.drawText(area, Qt::AlignCenter | Qt::TextWordWrap, AdventureText::tr("No map yet"));
        return;
    }
    // The minimap shows the current room and the eight around it.
    constexpr int roomsAcross = 3;
    const qreal cell = area.width() / roomsAcross;
    for (int index = 0; index < roomsAcross * roomsAcross; ++index) {
        const QPoint offset(index % roomsAcross, index / roomsAcross);
        const QPoint place = state.place + offset - QPoint(1, 1);
        if (!rules.contains(place)) {
            continue;
        }
        const RoomMemory* memory = state.memoryOf(place);
        const QRectF box =
            QRectF(area.topLeft() + QPointF(offset) * cell, QSizeF(cell, cell)).adjusted(1, 1, -1, -1);
        painter.setPen(place == state.place ? QPen(board::ink, 1.5) : QPen(Qt::NoPen));
        painter.setBrush(minimapColor(memory));
        painter.drawRoundedRect(box, 4, 4);
        painter.setPen(memory ? board::ink : board::dim);
        painter.drawText(box, Qt::AlignCenter, QString::number(rules.distanceOf(place)));
    }
}

void HeroPanel::paintCompass(QPainter& painter, const QRectF& area) const {
    const QPoint way = m_controller.game().rules->start - m_controller.state().place;
    painter.save();
    painter.translate(area.center());
    painter.setPen(QPen(QColor(0xC8921E), 2));
    painter.setBrush(board::ink);
    painter.drawEllipse(QPointF(), 13, 13);
    painter.rotate(std::atan2(way.y(), way.x()) * 180 / std::numbers::pi);
    painter.setPen(Qt::NoPen);
    for (const auto& [tip, color] : {std::pair(11.0, QColor(0xE5304F)), std::pair(-8.0, QColor(0x4A5470))}) {
        painter.setBrush(color);
        painter.drawPolygon(QPolygonF({{tip, 0}, {0, 3.5}, {0, -3.5}}));
    }
    painter.restore();
}

} // namespace tower::adventure
