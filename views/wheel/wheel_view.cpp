#include "views/wheel/wheel_view.h"

#include "models/common/text.h"
#include "views/game/game_ground.h"
#include "views/game/key_bindings.h"
#include "views/game/sprites.h"
#include "views/style/theme.h"

#include <QKeyEvent>

#include <numbers>

namespace tower::wheel {
namespace {

QPointF onWheel(double turns, qreal radius) {
    return QPointF(std::sin(2 * std::numbers::pi * turns), -std::cos(2 * std::numbers::pi * turns)) * radius;
}

} // namespace

WheelView::WheelView() {
    setAccessibleName(WheelText::tr("The wheel"));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(260, 260);
    constexpr int spinMilliseconds = 3200;
    m_spin.setDuration(spinMilliseconds);
    m_spin.setEasingCurve(QEasingCurve::OutQuart);
    connect(&m_spin, &QVariantAnimation::valueChanged, this, [this](const QVariant& value) {
        if (isSpinning()) {
            m_angle = value.toDouble();
            update();
        }
    });
    connect(&m_spin, &QVariantAnimation::finished, this, [this] {
        m_angle = m_spin.endValue().toDouble();
        m_landed = true;
        update();
        emit stopped();
    });
}

void WheelView::setWheel(LuckyWheel wheel) {
    m_wheel = std::move(wheel);
    m_landed = false;
    update();
}

void WheelView::spinTo(double angle) {
    constexpr int fullTurns = 5;
    m_landed = false;
    m_spin.setStartValue(this->angle());
    m_spin.setEndValue(angle - fullTurns);
    m_spin.start();
}

void WheelView::finish() {
    if (isSpinning()) {
        m_spin.setCurrentTime(m_spin.duration());
    }
}

void WheelView::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        emit pressed();
    }
}

void WheelView::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Space) {
        QWidget::keyPressEvent(event);
    } else if (!event->isAutoRepeat()) {
        emit pressed();
    }
}

void WheelView::showEvent(QShowEvent* /*event*/) {
    offerFocus(this);
}

void WheelView::paintSegment(QPainter& painter, int index, double start, qreal radius) const {
    // The colours are in the order of Prize::Kind.
    static constexpr std::array<QRgb, 7> colors{0x8A6212, 0x6E2450, 0x14705C, 0x4B35A0,
                                                0x8A4A1A, 0x24569E, 0x99401A};
    const WheelSegment& segment = rowOf(m_wheel->segments(), index);
    const double share = segment.chance.toDouble();
    const bool won = m_landed && m_wheel->segmentAt(angle()) == index;
    // Neighbouring segments alternate in lightness, and the one that has won is lighter still.
    constexpr int wonLightness = 165;
    const int usualLightness = index % 2 == 0 ? 100 : 122;
    const QColor color =
        QColor(colors.at(static_cast<size_t>(segment.prize.kind))).lighter(won ? wonLightness : usualLightness);
    // Qt measures the angles of a pie in sixteenths of a degree.
    constexpr int fullCircle = 360 * 16;
    painter.setPen(QPen(board::ground, 2));
    painter.setBrush(color);
    painter.drawPie(QRectF(-radius, -radius, 2 * radius, 2 * radius), qRound((0.25 - start) * fullCircle),
                    -qRound(share * fullCircle));
    const qreal side = std::min(0.17, share * 4) * radius;
    const double middle = start + share / 2;
    paintSprite(painter, arcade::prizeKindIds().at(static_cast<int>(segment.prize.kind)),
                QRectF(onWheel(middle, 0.83 * radius) - QPointF(side, side) / 2, QSizeF(side, side)));
    painter.setFont(scaledFont(0.85));
    paintOutlinedText(painter, onWheel(middle, radius + 14), QString::number(index + 1),
                      won ? board::caution : board::dim);
    painter.setFont(scaledFont(radius < 220 ? 1.05 : 1.35, QFont::Bold));
    if (segment.prize.kind < arcade::Prize::Kind::Card && share > 0.025) {
        paintOutlinedText(painter, onWheel(middle, 0.64 * radius),
                          NumberFormat(Notation::Short, QLocale()).amount(segment.prize.amount), board::ink);
    }
}

void WheelView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintGround(painter, rect());
    if (!m_wheel) {
        return;
    }
    const qreal radius = std::min(width(), height()) * 0.47 - 20;
    painter.translate(QRectF(rect()).center() + QPointF(0, 2));
    painter.setFont(scaledFont(radius < 220 ? 1.05 : 1.35, QFont::Bold));
    double start = -angle();
    for (int index = 0; index < std::ssize(m_wheel->segments()); ++index) {
        paintSegment(painter, index, start, radius);
        start += rowOf(m_wheel->segments(), index).chance.toDouble();
    }
    const QColor accent = Theme::current().accent;
    painter.setPen(QPen(accent, radius * 0.035));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(QPointF(), radius, radius);
    painter.setBrush(board::ground);
    painter.drawEllipse(QPointF(), radius * 0.2, radius * 0.2);
    paintOutlinedText(painter, {}, isSpinning() ? QString() : WheelText::tr("Spin"), board::ink);
    painter.setPen(QPen(board::ground, 2));
    painter.setBrush(board::ink);
    painter.drawPolygon(
        QPolygonF({QPointF(-0.06, -1.1) * radius, QPointF(0.06, -1.1) * radius, QPointF(0, -0.93) * radius}));
}

} // namespace tower::wheel
