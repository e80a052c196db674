#include "views/wiki/source_view.h"

#include "models/common/text.h"
#include "views/common/theme.h"

#include <QMimeData>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTextBlock>

#include <algorithm>

namespace tower {
namespace {

qsizetype endOf(const Finding& finding) {
    return finding.span.start + finding.span.length;
}

/// Statuses differ by their underline too, not by colour alone.
QTextCharFormat markFor(Status status, bool isCurrent) {
    QColor fill = statusColor(status);
    QTextCharFormat mark;
    mark.setUnderlineColor(fill);
    mark.setUnderlineStyle(status == Status::Agrees       ? QTextCharFormat::NoUnderline
                           : status == Status::Differs    ? QTextCharFormat::WaveUnderline
                           : status == Status::NotCovered ? QTextCharFormat::DotLine
                                                          : QTextCharFormat::DashUnderline);
    fill.setAlpha(isCurrent ? 105 : status == Status::Agrees || status == Status::NotCovered ? 30 : 56);
    mark.setBackground(fill);
    return mark;
}

} // namespace

QColor statusColor(Status status) {
    const Theme& theme = Theme::current();
    const std::array colors{theme.of(Confidence::Wiki), theme.danger, theme.of(Confidence::Assumed),
                            theme.of(Confidence::Community), theme.muted};
    return colors.at(static_cast<size_t>(status));
}

SourceView::SourceView() : m_gutter(new QWidget(this)) {
    setAccessibleName(Text::tr("The page's source"));
    setPlaceholderText(Text::tr("Paste or drop wikitext, a Special:Export file or a table from a spreadsheet."));
    setTabChangesFocus(true);
    QFont fixed = scaledFont(0.92);
    fixed.setFamilies({"DejaVu Sans Mono", "Consolas", "Menlo", "monospace"});
    setFont(fixed);
    m_gutter->installEventFilter(this);
    connect(this, &QPlainTextEdit::textChanged, this, &SourceView::followEdit);
    connect(this, &QPlainTextEdit::cursorPositionChanged, this, &SourceView::followCursor);
    connect(this, &QPlainTextEdit::blockCountChanged, this, &SourceView::layOutGutter);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &SourceView::markVisible);
}

void SourceView::setSource(const QString& source) {
    const QScopedValueRollback steering(m_steering, true);
    setFindings({});
    m_source = source;
    m_isNew = true;
    setPlainText(source);
}

QTextCursor SourceView::cursorOver(Span span) const {
    QTextCursor cursor(document());
    cursor.setPosition(static_cast<int>(span.start));
    cursor.setPosition(static_cast<int>(span.start + span.length), QTextCursor::KeepAnchor);
    return cursor;
}

void SourceView::apply(const Correction& correction) {
    {
        const QScopedValueRollback steering(m_steering, true);
        m_source = correction.appliedTo(m_source);
        QTextCursor cursor = cursorOver(correction.span);
        cursor.beginEditBlock();
        cursor.insertText(correction.text);
        cursor.endEditBlock();
        setTextCursor(cursor);
        setFindings({});
    }
    emit edited();
}

void SourceView::followEdit() {
    if (m_steering) {
        return;
    }
    QString typed = document()->toRawText().replace(QChar::ParagraphSeparator, u'\n');
    if (typed != m_source) {
        m_source = std::move(typed);
        m_isNew = false;
        // The marks stay until the new ones come, since they move with the text.
        m_findings = {};
        m_current = nullptr;
        emit edited();
    }
}

void SourceView::setFindings(std::span<const Finding> findings) {
    m_findings = findings;
    m_current = nullptr;
    setExtraSelections({});
    markVisible();
}

void SourceView::reveal(const Finding* finding) {
    const QScopedValueRollback steering(m_steering, true);
    m_current = finding;
    // The cursor is left alone while someone is working with it.
    if (finding && (std::exchange(m_isNew, false) || !hasFocus())) {
        const QTextCursor cursor = cursorOver({finding->span.start, 0});
        const bool inView = viewport()->rect().contains(cursorRect(cursor));
        setTextCursor(cursor);
        if (!inView) {
            centerCursor();
        }
    }
    markVisible();
}

void SourceView::followCursor() {
    const qsizetype place = textCursor().position();
    const auto found = std::ranges::lower_bound(m_findings, place, {}, endOf);
    if (!m_steering && found != m_findings.end() && found->span.start <= place) {
        m_isNew = false;
        emit findingVisited(static_cast<int>(found - m_findings.begin()));
    }
}

/// Only those in view, since each mark slows every edit and repaint.
void SourceView::markVisible() {
    if (m_findings.empty()) {
        return;
    }
    const QTextBlock last = cursorForPosition(viewport()->rect().bottomRight()).block();
    QList<QTextEdit::ExtraSelection> marks;
    for (auto finding = std::ranges::lower_bound(m_findings, firstVisibleBlock().position(), {}, endOf);
         finding != m_findings.end() && finding->span.start < last.position() + last.length(); ++finding) {
        marks.append({cursorOver(finding->span), markFor(finding->status, &*finding == m_current)});
    }
    setExtraSelections(marks);
    m_gutter->update();
}

bool SourceView::canInsertFromMimeData(const QMimeData* data) const {
    return data->hasUrls() || data->hasText();
}

void SourceView::insertFromMimeData(const QMimeData* data) {
    if (!intercept(*data)) {
        QPlainTextEdit::insertFromMimeData(data);
    }
}

void SourceView::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    layOutGutter();
    markVisible();
}

void SourceView::layOutGutter() {
    const int width = fontMetrics().horizontalAdvance(QString::number(std::max(blockCount(), 99))) + 20;
    setViewportMargins(width, 0, 0, 0);
    m_gutter->setGeometry(0, 0, width, height());
}

bool SourceView::eventFilter(QObject* watched, QEvent* event) {
    if (watched == m_gutter && event->type() == QEvent::Paint) {
        paintGutter();
        return true;
    }
    return QPlainTextEdit::eventFilter(watched, event);
}

void SourceView::paintGutter() {
    QPainter painter(m_gutter);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(font());
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const QRectF row(0, blockBoundingGeometry(block).translated(contentOffset()).top(), m_gutter->width() - 6,
                         fontMetrics().height());
        if (row.top() > height()) {
            break;
        }
        const int line = block.blockNumber() + 1;
        painter.setPen(Theme::current().muted);
        painter.drawText(row, Qt::AlignRight, QString::number(line));
        for (auto finding = std::ranges::lower_bound(m_findings, line, {}, &Finding::line);
             finding != m_findings.end() && finding->line == line; ++finding) {
            if (finding->status != Status::Agrees && finding->status != Status::NotCovered) {
                painter.setPen(Qt::NoPen);
                painter.setBrush(statusColor(finding->status));
                painter.drawEllipse(QPointF(5, row.center().y()), 3.5, 3.5);
            }
        }
    }
}

} // namespace tower
