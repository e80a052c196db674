#include "views/jumble/jumble_board.h"

#include "models/common/text.h"
#include "models/report/table.h"
#include "views/game/game_ground.h"
#include "views/game/key_bindings.h"
#include "views/game/sprites.h"
#include "views/style/theme.h"

#include <QDir>
#include <QKeyEvent>

#include <cmath>
#include <numbers>

namespace tower::jumble {
namespace {

// These sizes are in hundredths of the widget's shorter side.
constexpr qreal ringRadius = 43;
constexpr qreal ringIcon = 7.4;
constexpr qreal cellSide = 10.2;

} // namespace

JumbleBoard::JumbleBoard(qint64 seed) : m_random(static_cast<quint64>(seed)) {
    setAccessibleName(JumbleText::tr("The Jumble board"));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(260, 260);
    m_frames.setTimerType(Qt::PreciseTimer);
    m_frames.setInterval(16);
    connect(&m_frames, &QTimer::timeout, this, &JumbleBoard::frame);
}

QString JumbleBoard::spriteOf(const JumbleTile& tile) {
    static const QStringList drawn = QDir(":/sprites").entryList();
    return drawn.contains(tile.id + ".svg") ? tile.id : "artifact";
}

void JumbleBoard::deal(JumbleRulesPtr rules, IconSource source, bool extended, double ticksPerSecond) {
    m_rules = std::move(rules);
    m_source = std::move(source);
    m_game = JumbleGame(*m_source, m_random);
    m_extended = extended;
    m_lit.clear();
    m_slide = 1;
    setSpeed(ticksPerSecond);
}

void JumbleBoard::setSpeed(double ticksPerSecond) {
    m_speed = ticksPerSecond;
    m_phase = 0;
    animate();
}

void JumbleBoard::animate() {
    if (isVisible() && !m_frames.isActive()) {
        m_clock.start();
        m_frames.start();
    }
    update();
}

void JumbleBoard::frame() {
    constexpr double slideSeconds = 0.35;
    // After a stall the ring goes on from where it was seen, rather than jumping.
    static constexpr double longestFrame = 0.1;
    const double seconds = std::min(longestFrame, static_cast<double>(m_clock.restart()) / 1000);
    const bool turning = m_speed > 0 && !m_game.isOver();
    m_slide = std::min(1.0, m_slide + seconds / slideSeconds);
    if (turning) {
        m_phase += m_speed * seconds;
    }
    while (m_phase >= 0.5) {
        step();
        m_phase -= 1;
    }
    if (!turning && m_slide == 1) {
        m_frames.stop();
    }
    update();
}

void JumbleBoard::step() {
    if (m_source && !m_game.isOver()) {
        emit aboutToTick();
        m_game.tick(*m_source, m_random);
        update();
    }
}

void JumbleBoard::stop() {
    for (int row = 0; row < jumbleSide; ++row) {
        m_slideStarts.at(static_cast<size_t>(row)) = ringPoint(m_game.placeFor(row) + m_phase);
    }
    m_game.stop();
    m_slide = 0;
    animate();
}

void JumbleBoard::light(std::vector<Streak> streaks) {
    m_lit = std::move(streaks);
    update();
}

void JumbleBoard::aimAt(int row) {
    m_row = row;
    update();
}

void JumbleBoard::teach(std::optional<Icon> target) {
    m_target = target;
    update();
}

void JumbleBoard::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        emit pressed();
    }
}

void JumbleBoard::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Right) {
        emit stepWanted();
    } else if (event->key() != Qt::Key_Space) {
        QWidget::keyPressEvent(event);
    } else if (!event->isAutoRepeat()) {
        emit pressed();
    }
}

void JumbleBoard::showEvent(QShowEvent* /*event*/) {
    offerFocus(this);
    animate();
}

void JumbleBoard::hideEvent(QHideEvent* /*event*/) {
    m_frames.stop();
}

/// The places go clockwise, with the last at the top.
QPointF JumbleBoard::ringPoint(qreal place) const {
    const qreal angle = 2 * std::numbers::pi * (place + 1) / std::max(1, m_game.ringSize());
    return QRectF(rect()).center() + QPointF(std::sin(angle), -std::cos(angle)) * ringRadius * unit();
}

QRectF JumbleBoard::cellArea(int row, int column) const {
    const qreal side = cellSide * unit();
    return QRectF(QRectF(rect()).center() + (QPointF(column, row) - QPointF(jumbleSide, jumbleSide) / 2) * side,
                  QSizeF(side, side))
        .adjusted(2, 2, -2, -2);
}

void JumbleBoard::paintIcon(QPainter& painter, Icon icon, QPointF centre, qreal side) const {
    paintSprite(painter, spriteOf(m_rules->tiles.at(icon)),
                QRectF(centre - QPointF(side, side) / 2, QSizeF(side, side)));
}

void JumbleBoard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintGround(painter, rect());
    if (m_rules) {
        paintCells(painter);
        paintRing(painter);
    }
}

void JumbleBoard::paintCells(QPainter& painter) const {
    for (int cell = 0; cell < ringLength; ++cell) {
        const int row = cell / jumbleSide;
        const int column = cell % jumbleSide;
        const bool lit =
            m_slide == 1 && std::any_of(m_lit.begin(), m_lit.end(), [&](const Streak& streak) {
                return streak.row == row && column >= streak.column && column < streak.column + streak.length;
            });
        const bool next = column == m_game.stops();
        if (lit) {
            painter.setPen(QPen(board::caution, 3));
        } else {
            painter.setPen(next ? QPen(board::dim, 1) : QPen(Qt::NoPen));
        }
        painter.setBrush(lit ? QColor(0x5A4514) : board::ground.lighter(rowPays(row, m_extended) ? 270 : 145));
        painter.drawRoundedRect(cellArea(row, column), unit(), unit());
        if (next && m_target) {
            painter.setOpacity(0.4);
            paintIcon(painter, m_game.inRing(m_game.placeFor(row)), cellArea(row, column).center(),
                      ringIcon * unit());
            painter.setOpacity(1);
            painter.setFont(scaledFont(0.9, QFont::Bold));
            paintOutlinedText(painter, cellArea(row, column).topLeft() + QPointF(8, 9), QString::number(row + 1),
                              row == m_row ? board::caution : board::ink);
        }
    }
    const QPointF tip(cellArea(m_row, 0).left() - unit(), cellArea(m_row, 0).center().y());
    painter.setPen(Qt::NoPen);
    painter.setBrush(board::caution);
    painter.drawPolygon(QPolygonF({tip, tip + QPointF(-2.2, -1.6) * unit(), tip + QPointF(-2.2, 1.6) * unit()}));
    const qreal left = (1 - m_slide) * (1 - m_slide);
    for (int cell = 0; cell < jumbleSide * m_game.stops(); ++cell) {
        const int row = cell % jumbleSide;
        const int column = cell / jumbleSide;
        const QPointF home = cellArea(row, column).center();
        paintIcon(painter, m_game.at(row, column),
                  column == m_game.stops() - 1 ? home + (rowOf(m_slideStarts, row) - home) * left : home,
                  ringIcon * unit());
    }
}

void JumbleBoard::paintRing(QPainter& painter) const {
    const int size = m_game.ringSize();
    if (size == 0) {
        return;
    }
    const qreal disc = 4.9 * unit();
    painter.setFont(scaledFont(0.9, QFont::Bold));
    for (int place = 0; place < size; ++place) {
        const QPointF centre = ringPoint(place + m_phase);
        // A fresh icon fades in at the front, just past the marker.
        painter.setOpacity(place == 0 ? std::min(1.0, 1 + 2 * m_phase) : 1);
        painter.setPen(Qt::NoPen);
        painter.setBrush(m_game.inRing(place) == m_target ? QColor(0x1C6B45) : board::ground.lighter(210));
        painter.drawEllipse(centre, disc, disc);
        paintIcon(painter, m_game.inRing(place), centre, ringIcon * 0.9 * unit());
    }
    painter.setOpacity(1);
    painter.setBrush(Qt::NoBrush);
    for (int row = 0; row < jumbleSide; ++row) {
        if (row != m_row && !m_target) {
            continue;
        }
        const QPointF centre = ringPoint(m_game.placeFor(row));
        const QColor color = row == m_row ? board::caution : board::dim;
        const QPointF inward = (QRectF(rect()).center() - centre) / ringRadius;
        painter.setPen(QPen(color, row == m_row ? 3 : 1.5));
        painter.drawEllipse(centre, disc + 3, disc + 3);
        paintOutlinedText(painter, centre + inward * 7.6, QString::number(row + 1), color);
    }
}

} // namespace tower::jumble
