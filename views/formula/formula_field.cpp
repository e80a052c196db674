#include "views/formula/formula_field.h"

#include "models/formula/parser.h"
#include "views/style/theme.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QKeyEvent>
#include <QPainter>
#include <QStringListModel>

namespace tower {

FormulaField::FormulaField(const Planning& planning)
    : m_planning(planning), m_completer(new QCompleter(planning.book()->formulaNames(), this)) {
    m_completer->setWidget(this);
    m_completer->setFilterMode(Qt::MatchContains);
    m_completer->setCaseSensitivity(Qt::CaseInsensitive);
    connect(m_completer, qOverload<const QString&>(&QCompleter::activated), this, [this](const QString& name) {
        const int start = nameStart();
        setSelection(start, cursorPosition() - start);
        insert(name);
    });
    observe({&planning.profiles}, this, qOverload<>(&QWidget::update));
    observe({&planning.rules}, this, [this] {
        m_completer->setModel(new QStringListModel(m_planning.book()->formulaNames(), m_completer));
    });
}

int FormulaField::nameStart() const {
    const QString typed = text();
    int start = cursorPosition();
    while (start > 0 && (typed[start - 1].isLetter() || typed[start - 1] == u'.' || typed[start - 1] == u'_')) {
        --start;
    }
    return start;
}

void FormulaField::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (m_completer->popup()->isVisible() &&
        (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Tab || key == Qt::Key_Escape)) {
        event->ignore();
        return;
    }
    QLineEdit::keyPressEvent(event);
    constexpr int leastTyped = 3;
    m_completer->setCompletionPrefix(text().mid(nameStart(), cursorPosition() - nameStart()));
    if (!event->text().isEmpty() && m_completer->completionPrefix().size() >= leastTyped &&
        m_completer->completionCount() > 0) {
        m_completer->complete();
        m_completer->popup()->setCurrentIndex(m_completer->completionModel()->index(0, 0));
    } else {
        m_completer->popup()->hide();
    }
}

std::optional<Span> FormulaField::errorSpan() const {
    try {
        parseFormula(text(), {m_planning.profile().formula.variable.trimmed()}, m_planning.book().get());
        return std::nullopt;
    } catch (const InputError& error) {
        return text().trimmed().isEmpty() ? std::nullopt : error.span();
    }
}

void FormulaField::paintEvent(QPaintEvent* event) {
    QLineEdit::paintEvent(event);
    const auto span = errorSpan();
    if (!span) {
        return;
    }
    // A line edit does not say how far it has scrolled, so the text's origin is worked back from the cursor.
    const QFontMetricsF metrics(font());
    const qreal origin =
        QRectF(cursorRect()).center().x() - metrics.horizontalAdvance(text().left(cursorPosition()));
    const qreal start = origin + metrics.horizontalAdvance(text().left(span->start));
    const qreal length = std::max(8.0, metrics.horizontalAdvance(text().mid(span->start, span->length)));
    QPolygonF wave;
    for (int step = 0; step * 2 <= length; ++step) {
        wave += QPointF(start + step * 2, height() - 5 - step % 2 * 2);
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Theme::current().danger, 1.3));
    painter.drawPolyline(wave);
}

} // namespace tower
