#include "views/inputs/number_field.h"

#include "views/style/skin.h"
#include "views/style/theme.h"
#include "views/style/tone.h"

#include <QKeyEvent>
#include <QPainter>

#include <utility>

namespace tower {
namespace {

constexpr int chevronWidth = 18;

bool isUndoOrRedo(const QKeyEvent* event) {
    return event->matches(QKeySequence::Undo) || event->matches(QKeySequence::Redo);
}

} // namespace

NumberField::NumberField(int characters) {
    constexpr int frame = 20;
    setAlignment(Qt::AlignRight);
    setTextMargins(0, 0, chevronWidth - 6, 0);
    const auto fit = [=, this](const QString& shown) {
        constexpr qsizetype mostCharacters = 16;
        const QString digits(std::clamp<qsizetype>(shown.size(), characters, mostCharacters), u'0');
        setMinimumWidth(fontMetrics().horizontalAdvance(digits) + chevronWidth + frame - 6);
    };
    fit({});
    connect(this, &QLineEdit::textChanged, this, fit);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setMouseTracking(true);
}

void NumberField::setInvalid(bool invalid) {
    if (std::exchange(m_isInvalid, invalid) != invalid) {
        restyle();
    }
}

void NumberField::setExample(bool isExample) {
    if (std::exchange(m_isExample, isExample) != isExample) {
        restyle();
    }
}

void NumberField::restyle() {
    if (m_isInvalid) {
        setSkin(*this, Skin::Invalid);
        setTextColor(*this, Theme::current().danger);
    } else {
        setSkin(*this, m_isExample ? Skin::Example : Skin::Plain);
        setPalette({});
    }
}

bool NumberField::event(QEvent* event) {
    // A line edit claims Undo and Redo for its own text. Declining them lets the window's shortcuts run.
    if (event->type() == QEvent::ShortcutOverride && isUndoOrRedo(static_cast<QKeyEvent*>(event))) {
        return false;
    }
    return QLineEdit::event(event);
}

void NumberField::keyPressEvent(QKeyEvent* event) {
    constexpr int stepsPerPage = 10;
    switch (event->key()) {
    case Qt::Key_Up:
    case Qt::Key_Down:
        emit stepped(event->key() == Qt::Key_Up ? 1 : -1);
        break;
    case Qt::Key_PageUp:
    case Qt::Key_PageDown:
        emit stepped(event->key() == Qt::Key_PageUp ? stepsPerPage : -stepsPerPage);
        break;
    case Qt::Key_Escape:
        emit reverted();
        break;
    default:
        QLineEdit::keyPressEvent(event);
    }
}

void NumberField::wheelEvent(QWheelEvent* event) {
    if (!hasFocus()) {
        event->ignore();
        return;
    }
    m_wheelAngle += event->angleDelta().y();
    if (const int steps = m_wheelAngle / QWheelEvent::DefaultDeltasPerStep; steps != 0) {
        m_wheelAngle %= QWheelEvent::DefaultDeltasPerStep;
        emit stepped(steps);
    }
}

bool NumberField::overChevrons(const QMouseEvent* event) const {
    return event->position().x() >= width() - chevronWidth;
}

bool NumberField::stepByClick(const QMouseEvent* event) {
    const bool steps = event->button() == Qt::LeftButton && overChevrons(event);
    if (steps) {
        emit stepped(event->position().y() < height() / 2.0 ? 1 : -1);
    }
    return steps;
}

void NumberField::mousePressEvent(QMouseEvent* event) {
    if (!stepByClick(event)) {
        QLineEdit::mousePressEvent(event);
    }
}

void NumberField::mouseDoubleClickEvent(QMouseEvent* event) {
    if (!stepByClick(event)) {
        QLineEdit::mouseDoubleClickEvent(event);
    }
}

void NumberField::mouseMoveEvent(QMouseEvent* event) {
    setCursor(overChevrons(event) ? Qt::ArrowCursor : Qt::IBeamCursor);
    QLineEdit::mouseMoveEvent(event);
}

void NumberField::paintEvent(QPaintEvent* event) {
    QLineEdit::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Theme::current().muted, 1.3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.translate(width() - chevronWidth / 2.0 - 1.5, height() / 2.0);
    for (const qreal down : {-1.0, 1.0}) {
        painter.drawPolyline(QPolygonF({{-3, 2.5 * down}, {0, 5.5 * down}, {3, 2.5 * down}}));
    }
}

} // namespace tower
