#include "views/wiki/source_view.h"

#include "models/common/text.h"
#include "models/markup/page_file.h"
#include "views/style/theme.h"

#include <QMenu>
#include <QMimeData>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTextBlock>

#include <algorithm>

namespace tower::wiki {
namespace {

qsizetype endOfFinding(const Finding& finding) {
    return markup::endOf(finding.span);
}

bool isPassedOver(Status status) {
    return status == Status::NotCovered || status == Status::Unchecked;
}

/// Statuses differ by their underline too, not by colour alone.
QTextCharFormat::UnderlineStyle underlineFor(Status status) {
    switch (status) {
    case Status::Agrees:
        return QTextCharFormat::NoUnderline;
    case Status::Differs:
        return QTextCharFormat::WaveUnderline;
    case Status::Doubtful:
        return QTextCharFormat::DashDotLine;
    default:
        return isPassedOver(status) ? QTextCharFormat::DotLine : QTextCharFormat::DashUnderline;
    }
}

QTextCharFormat markFor(Status status, bool isCurrent) {
    QColor fill = statusColor(status);
    QTextCharFormat mark;
    mark.setUnderlineColor(fill);
    mark.setUnderlineStyle(underlineFor(status));
    fill.setAlpha(isCurrent ? 105 : status == Status::Agrees || status == Status::NotCovered ? 30 : 56);
    mark.setBackground(fill);
    return mark;
}

} // namespace

QColor statusColor(Status status) {
    constexpr size_t violetSeries = 4;
    const Theme& theme = Theme::current();
    switch (status) {
    case Status::Agrees:
        return theme.of(Confidence::Wiki);
    case Status::Differs:
        return theme.danger;
    case Status::Doubtful:
        return theme.series.at(violetSeries);
    case Status::Uncertain:
    case Status::Missing:
        return theme.of(Confidence::Assumed);
    case Status::Unreadable:
        return theme.of(Confidence::Community);
    case Status::NotCovered:
    case Status::Unchecked:
        break;
    }
    return theme.muted;
}

SourceView::SourceView() : m_gutter(new QWidget(this)) {
    setAccessibleName(WikiPaneText::tr("The page's source"));
    setPlaceholderText(WikiPaneText::tr("Paste or drop a page, a forum post, a Special:Export file or a table."));
    setTabChangesFocus(true);
    setFont(codeFont());
    m_gutter->installEventFilter(this);
    connect(this, &QPlainTextEdit::textChanged, this, &SourceView::followEdit);
    connect(this, &QPlainTextEdit::cursorPositionChanged, this, &SourceView::followCursor);
    connect(this, &QPlainTextEdit::blockCountChanged, this, &SourceView::layOutGutter);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &SourceView::markVisible);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &SourceView::scrolled);
}

void SourceView::setSource(const QString& source) {
    const QScopedValueRollback steering(m_steering, true);
    setFindings({});
    m_source = source;
    m_isNew = true;
    clear();
    setWordWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    chooseWrapping(source);
    setPlainText(source);
}

/// Qt looks for the end of a word again on each of its lines, which takes minutes for a very long one.
void SourceView::chooseWrapping(QStringView text) {
    constexpr qsizetype longestWord = 2000;
    qsizetype word = 0;
    if (std::ranges::any_of(text, [&](QChar letter) {
            return (word = letter == u' ' || letter == u'\n' ? 0 : word + 1) > longestWord;
        })) {
        setWordWrapMode(QTextOption::WrapAnywhere);
    }
}

QTextCursor SourceView::cursorOver(Span span) const {
    QTextCursor cursor(document());
    cursor.setPosition(static_cast<int>(span.start));
    cursor.setPosition(static_cast<int>(span.start + span.length), QTextCursor::KeepAnchor);
    return cursor;
}

void SourceView::apply(const markup::Correction& correction) {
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
        scrollTo(*finding);
    }
    markVisible();
}

bool SourceView::isInView(const Finding& finding) const {
    const qsizetype first = cursorForPosition({0, 0}).position();
    return markup::endOf(finding.span) >= first &&
           finding.span.start <= cursorForPosition(viewport()->rect().bottomRight()).position();
}

void SourceView::scrollTo(const Finding& finding) {
    const QScopedValueRollback steering(m_steering, true);
    const bool wasInView = isInView(finding);
    setTextCursor(cursorOver({finding.span.start, 0}));
    if (!wasInView) {
        centerCursor();
    }
}

bool SourceView::findText(const QString& text, Search search) {
    // Selecting a finding at the match would move the cursor, and so drop the selection.
    const QScopedValueRollback steering(m_steering, true);
    m_isNew = false;
    const bool goesBack = search == Search::Previous;
    const QTextDocument::FindFlags flags = goesBack ? QTextDocument::FindBackward : QTextDocument::FindFlags();
    QTextCursor from = textCursor();
    if (search == Search::FromHere) {
        from.setPosition(from.selectionStart());
    }
    QTextCursor match = document()->find(text, from, flags);
    if (match.isNull()) {
        match = document()->find(text, goesBack ? document()->characterCount() - 1 : 0, flags);
    }
    setTextCursor(match.isNull() ? from : match);
    return !match.isNull();
}

void SourceView::followCursor() {
    const qsizetype place = textCursor().position();
    const auto found = std::ranges::lower_bound(m_findings, place, {}, endOfFinding);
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
    const qsizetype last = cursorForPosition(viewport()->rect().bottomRight()).position();
    QList<QTextEdit::ExtraSelection> marks;
    for (auto finding =
             std::ranges::lower_bound(m_findings, cursorForPosition({0, 0}).position(), {}, endOfFinding);
         finding != m_findings.end() && finding->span.start <= last; ++finding) {
        marks.append({cursorOver(finding->span), markFor(finding->status, &*finding == m_current)});
    }
    setExtraSelections(marks);
    m_gutter->update();
}

bool SourceView::canInsertFromMimeData(const QMimeData* data) const {
    return data->hasUrls() || data->hasText();
}

void SourceView::insertFromMimeData(const QMimeData* data) {
    const bool isFile = data->hasUrls() && data->urls().first().isLocalFile();
    if (m_pasteReplacesAll || isFile || markup::isExport(data->text()) ||
        data->text().size() > markup::maxWikiBytes) {
        emit wholePagePasted(*data);
    } else {
        chooseWrapping(data->text());
        QPlainTextEdit::insertFromMimeData(data);
    }
}

bool SourceView::selectionHasLostLetter() const {
    return textCursor().selectedText().contains(QChar::ReplacementCharacter);
}

void SourceView::keyPressEvent(QKeyEvent* event) {
    if ((event->matches(QKeySequence::Copy) || event->matches(QKeySequence::Cut)) && selectionHasLostLetter()) {
        emit copyRefused();
    } else {
        QPlainTextEdit::keyPressEvent(event);
    }
}

void SourceView::contextMenuEvent(QContextMenuEvent* event) {
    QMenu* menu = createStandardContextMenu(event->pos());
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (QAction* action : menu->actions()) {
        if ((action->objectName() == u"edit-copy" || action->objectName() == u"edit-cut") &&
            selectionHasLostLetter()) {
            disconnect(action, &QAction::triggered, nullptr, nullptr);
            connect(action, &QAction::triggered, this, &SourceView::copyRefused);
        }
    }
    menu->popup(event->globalPos());
}

void SourceView::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    layOutGutter();
    markVisible();
    emit scrolled();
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
            if (finding->status != Status::Agrees && !isPassedOver(finding->status)) {
                painter.setPen(Qt::NoPen);
                painter.setBrush(statusColor(finding->status));
                painter.drawEllipse(QPointF(5, row.center().y()), 3.5, 3.5);
            }
        }
    }
}

} // namespace tower::wiki
