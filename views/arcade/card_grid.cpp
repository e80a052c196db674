#include "views/arcade/card_grid.h"

#include "models/arcade/cards_report.h"
#include "models/common/text.h"
#include "views/style/theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <QToolTip>

namespace tower::arcade {
namespace {

constexpr qreal gridGap = 8;
constexpr int leastLineHeight = 17;

} // namespace

CardGrid::CardGrid() {
    setAccessibleName(Text::tr("Cards"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
}

void CardGrid::setCards(ArcadeRulesPtr rules, const CardSet& owned, const CardSet& pinned) {
    m_rules = std::move(rules);
    m_owned = owned;
    m_pinned = pinned;
    m_categories = cardsByCategory(*m_rules);
    m_places.clear();
    m_longest = 1;
    for (int category = 0; category < std::ssize(m_categories); ++category) {
        int row = 0;
        for (const Card* card : rowOf(m_categories, category)) {
            m_places.push_back({card, category, row++});
        }
        m_longest = std::max(m_longest, row);
    }
    m_cursor = {std::min(m_cursor.x(), m_rules->tierCount() - 1),
                std::min(m_cursor.y(), static_cast<int>(m_places.size()) - 1)};
    fitHeight();
    setAccessibleDescription(describe(m_cursor));
    update();
}

int CardGrid::panelColumns() const {
    return std::clamp(width() / (15 * fontMetrics().height()), 1, 3);
}

int CardGrid::panelRows() const {
    return std::max(1, (static_cast<int>(m_categories.size()) + panelColumns() - 1) / panelColumns());
}

void CardGrid::fitHeight() {
    setMinimumHeight(panelRows() * ((m_longest + 2) * leastLineHeight + 18));
}

void CardGrid::resizeEvent(QResizeEvent* /*event*/) {
    fitHeight();
}

QRectF CardGrid::panelArea(int category) const {
    const QSizeF each((width() + gridGap) / panelColumns(), (height() + gridGap) / panelRows());
    const QPoint place(category % panelColumns(), category / panelColumns());
    return {QPointF(place.x() * each.width(), place.y() * each.height()), each - QSizeF(gridGap, gridGap)};
}

/// Row -2 is the title, and row -1 the headings.
QRectF CardGrid::lineArea(int category, int row) const {
    const QRectF inside = panelArea(category).adjusted(11, 5, -8, -5);
    const qreal line = inside.height() / (m_longest + 2);
    return {inside.left(), inside.top() + (row + 2) * line, inside.width(), line};
}

/// Tier -1 is the room for a name.
QRectF CardGrid::cellArea(int category, int row, int tier) const {
    const QRectF line = lineArea(category, row);
    const qreal each = std::min(30.0, line.width() * 0.58 / m_rules->tierCount());
    return tier < 0 ? line.adjusted(0, 0, -each * m_rules->tierCount(), 0)
                    : QRectF(line.right() - (m_rules->tierCount() - tier) * each, line.top(), each, line.height());
}

QRectF CardGrid::markArea(int card, int tier) const {
    const Place& place = rowOf(m_places, card);
    return cellArea(place.category, place.row, tier);
}

QRectF CardGrid::nameArea(int card) const {
    return markArea(card, -1);
}

QRectF CardGrid::headingArea(int category, int tier) const {
    return cellArea(category, -1, tier);
}

QRect CardGrid::columnsOf(int category, int tier) const {
    const auto first = static_cast<int>(std::ranges::find(m_places, category, &Place::category) - m_places.begin());
    return {std::max(0, tier), first, tier < 0 ? m_rules->tierCount() : 1,
            static_cast<int>(rowOf(m_categories, category).size())};
}

std::optional<QRect> CardGrid::marksAt(QPointF pixel) const {
    for (int card = 0; card < std::ssize(m_places); ++card) {
        if (nameArea(card).contains(pixel)) {
            return QRect(0, card, m_rules->tierCount(), 1);
        }
    }
    for (int category = 0; category < std::ssize(m_categories); ++category) {
        for (int tier = -1; tier < m_rules->tierCount(); ++tier) {
            if (headingArea(category, tier).contains(pixel)) {
                return columnsOf(category, tier);
            }
        }
    }
    const auto mark = markAt(pixel);
    return mark ? std::optional(QRect(*mark, *mark)) : std::nullopt;
}

bool CardGrid::toggle(const QRect& marks) {
    bool isFull = true;
    for (int card = marks.top(); card <= marks.bottom(); ++card) {
        for (int tier = marks.left(); tier <= marks.right(); ++tier) {
            isFull = isFull && m_owned.has(rowOf(m_places, card).card->id, tier);
        }
    }
    fill(marks, !isFull, false);
    return !isFull;
}

void CardGrid::fill(const QRect& marks, bool owned, bool continues) {
    CardSet cards = m_owned;
    for (int card = marks.top(); card <= marks.bottom(); ++card) {
        for (int tier = marks.left(); tier <= marks.right(); ++tier) {
            cards.set(rowOf(m_places, card).card->id, tier, owned);
        }
    }
    if (cards != m_owned) {
        emit marked(cards, continues);
    }
}

std::optional<QPoint> CardGrid::markAt(QPointF pixel) const {
    for (int card = 0; card < std::ssize(m_places); ++card) {
        for (int tier = 0; tier < m_rules->tierCount(); ++tier) {
            if (markArea(card, tier).contains(pixel)) {
                return QPoint(tier, card);
            }
        }
    }
    return std::nullopt;
}

QString CardGrid::describe(QPoint mark) const {
    const Card& card = *rowOf(m_places, mark.y()).card;
    return (m_owned.has(card.id, mark.x()) ? Text::tr("%1, %2: owned. It drops in %3.")
                                           : Text::tr("%1, %2: missing. It drops in %3."))
        .arg(card.name(), m_rules->tierName(mark.x()), whereCardDrops(card));
}

bool CardGrid::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const auto mark = markAt(help->pos());
    QToolTip::showText(help->globalPos(), mark ? "<span>" + describe(*mark).toHtmlEscaped() + "</span>" : QString(),
                       this);
    return true;
}

void CardGrid::mousePressEvent(QMouseEvent* event) {
    m_painting.reset();
    if (const auto marks = marksAt(event->position()); marks && event->button() == Qt::LeftButton) {
        m_cursor = marks->topLeft();
        m_dragged = event->position();
        m_brush = marks->size();
        m_painting = toggle(*marks);
        update();
    }
}

void CardGrid::mouseMoveEvent(QMouseEvent* event) {
    setCursor(marksAt(event->position()) ? Qt::PointingHandCursor : Qt::ArrowCursor);
    if (!m_painting || !event->buttons().testFlag(Qt::LeftButton)) {
        return;
    }
    // A quick drag skips pixels, but must skip no mark.
    const QLineF path(std::exchange(m_dragged, event->position()), event->position());
    const int steps = 1 + static_cast<int>(path.length()) / 4;
    for (int step = 1; step <= steps; ++step) {
        const QPointF pixel = path.pointAt(qreal(step) / steps);
        if (const auto marks = marksAt(pixel); marks && marks->size() == m_brush) {
            fill(*marks, *m_painting, true);
        }
    }
}

void CardGrid::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const QPoint move((key == Qt::Key_Right) - (key == Qt::Key_Left), (key == Qt::Key_Down) - (key == Qt::Key_Up));
    if (m_places.empty() || (move.isNull() && key != Qt::Key_Space)) {
        QWidget::keyPressEvent(event);
    } else if (move.isNull()) {
        toggle(event->modifiers().testFlag(Qt::ShiftModifier) ? QRect(0, m_cursor.y(), m_rules->tierCount(), 1)
               : event->modifiers().testFlag(Qt::ControlModifier)
                   ? columnsOf(rowOf(m_places, m_cursor.y()).category, m_cursor.x())
                   : QRect(m_cursor, m_cursor));
    } else {
        m_cursor = {std::clamp(m_cursor.x() + move.x(), 0, m_rules->tierCount() - 1),
                    std::clamp(m_cursor.y() + move.y(), 0, static_cast<int>(m_places.size()) - 1)};
        setAccessibleDescription(describe(m_cursor));
        update();
    }
}

void CardGrid::paintPanel(QPainter& painter, int category) const {
    const Theme& theme = Theme::current();
    const auto& cards = rowOf(m_categories, category);
    painter.setPen(theme.border);
    painter.setBrush(theme.surface);
    painter.drawRoundedRect(panelArea(category).adjusted(0.5, 0.5, -0.5, -0.5), 10, 10);
    const QRectF heading = lineArea(category, -2);
    const QString points =
        Text::tr("%1/%2").arg(skillPointsOf(*m_rules, cards, m_owned)).arg(skillPointsOf(*m_rules, {}, m_owned));
    painter.setFont(scaledFont(0.95, QFont::Bold));
    painter.setPen(theme.accentText);
    painter.drawText(heading.adjusted(0, 0, -3, 0), Qt::AlignVCenter | Qt::AlignRight, points);
    painter.setPen(theme.text);
    const QFontMetrics metrics = painter.fontMetrics();
    painter.drawText(heading, Qt::AlignVCenter,
                     metrics.elidedText(cards.front()->category(), Qt::ElideRight,
                                        qRound(heading.width()) - metrics.horizontalAdvance(points) - 8));

    painter.setFont(scaledFont(0.8, QFont::Medium));
    painter.setPen(theme.accentText);
    painter.drawText(headingArea(category, -1), Qt::AlignVCenter, Text::tr("All"));
    for (int tier = 0; tier < m_rules->tierCount(); ++tier) {
        painter.drawText(headingArea(category, tier), Qt::AlignCenter, m_rules->tierName(tier).left(1));
    }
}

void CardGrid::paintEvent(QPaintEvent* /*event*/) {
    static constexpr std::array<size_t, 6> tierColors{5, 3, 1, 4, 2, 0};
    const Theme& theme = Theme::current();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int category = 0; category < std::ssize(m_categories); ++category) {
        paintPanel(painter, category);
    }
    for (int index = 0; index < std::ssize(m_places); ++index) {
        const Place& place = rowOf(m_places, index);
        const QRectF name = nameArea(index);
        painter.setFont(scaledFont(0.95));
        painter.setPen(theme.text);
        painter.drawText(
            name, Qt::AlignVCenter,
            painter.fontMetrics().elidedText(place.card->name(), Qt::ElideRight, qRound(name.width())));
        painter.setFont(scaledFont(0.8, QFont::Bold));
        for (int tier = 0; tier < m_rules->tierCount(); ++tier) {
            const QRectF mark = markArea(index, tier).adjusted(2, 2, -2, -2);
            const QColor color = theme.series.at(tierColors.at(static_cast<size_t>(tier) % tierColors.size()));
            const bool owned = m_owned.has(place.card->id, tier);
            painter.setPen(hasFocus() && m_cursor == QPoint(tier, index) ? QPen(theme.text, 2)
                                                                         : QPen(owned ? color : theme.outline));
            painter.setBrush(owned ? color : theme.subtle);
            painter.drawRoundedRect(mark, 4, 4);
            if (owned != m_pinned.has(place.card->id, tier)) {
                painter.setPen(QPen(theme.text, 1.2, Qt::DashLine));
                painter.setBrush(Qt::NoBrush);
                painter.drawRoundedRect(mark.adjusted(-1.5, -1.5, 1.5, 1.5), 5, 5);
            }
            painter.setPen(theme.surface);
            painter.drawText(mark, Qt::AlignCenter | Qt::TextDontClip,
                             owned ? m_rules->tierName(tier).left(1) : QString());
        }
    }
}

} // namespace tower::arcade
