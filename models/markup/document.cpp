#include "models/markup/document.h"

#include "models/common/progress.h"
#include "models/common/text.h"
#include "models/markup/sort_keys.h"

#include <algorithm>

namespace tower::markup {
namespace {

Correction quotedWhereNeeded(const QString& source, QChar separator, Correction edit) {
    const qsizetype lineStart = QStringView(source).first(edit.span.start).lastIndexOf(u'\n') + 1;
    const QStringView before = QStringView(source).first(edit.span.start).sliced(lineStart);
    if (!edit.text.contains(separator) || before.count(u'"') % 2 != 0) {
        return edit;
    }
    const qsizetype start = lineStart + before.lastIndexOf(separator) + 1;
    qsizetype end = endOf(edit.span);
    while (end < source.size() && source[end] != separator && source[end] != u'\n') {
        ++end;
    }
    edit.span.start -= start;
    return {{start, end - start}, u'"' + edit.appliedTo(source.mid(start, end - start)) + u'"'};
}

/// Makes one edit of two, with the source between them unchanged. If they overlap, the first stands alone.
Correction joinedEdits(const QString& source, const Correction& first, const Correction& second) {
    const bool isInOrder = first.span.start < second.span.start;
    const Correction& left = isInOrder ? first : second;
    const Correction& right = isInOrder ? second : first;
    const qsizetype gap = right.span.start - endOf(left.span);
    if (gap < 0) {
        return first;
    }
    return {{left.span.start, endOf(right.span) - left.span.start},
            left.text + source.mid(endOf(left.span), gap) + right.text};
}

} // namespace

void requirePageLength(QStringView text) {
    if (text.size() > maxPageLetters) {
        throw InputError(Cause::BeyondLimit,
                         WikiPaneText::tr("The page has more characters than the limit of %1. Check it in parts.")
                             .arg(maxPageLetters));
    }
}

Document::Document(QString text, Markup language) : source(std::move(text)), markup(language) {
    requirePageLength(source);
    for (qsizetype end = source.indexOf(u'\n'); end >= 0; end = source.indexOf(u'\n', end + 1)) {
        m_lineStarts.push_back(static_cast<int>(end + 1));
    }
}

int Document::lineAt(qsizetype place) const {
    return static_cast<int>(std::ranges::upper_bound(m_lineStarts, place) - m_lineStarts.begin());
}

InputError Document::errorAt(Cause cause, qsizetype place, const QString& message) const {
    return InputError(cause, message).inLine(lineAt(place));
}

Excerpt::Excerpt(const Document& document, Span visible) : m_document(&document), m_span(visible) {
    // Every step of judging a page takes excerpts, so this one check lets all of them be cancelled.
    Progress::checkCurrent();
    const QStringView whole = text();
    const QStringView kept = whole.trimmed();
    m_span = {visible.start + (kept.isEmpty() ? 0 : kept.data() - whole.data()), kept.size()};
}

QStringView Excerpt::text() const {
    return isEmpty() ? QStringView() : QStringView(m_document->visible.text()).sliced(m_span.start, m_span.length);
}

Excerpt Excerpt::mid(qsizetype start, qsizetype length) const {
    return isEmpty() ? *this
                     : Excerpt(*m_document,
                               {m_span.start + std::min(start, m_span.length), text().mid(start, length).size()});
}

Correction Excerpt::replacedBy(const QString& replacement) const {
    const Span whole = source();
    QString before;
    QString after;
    qsizetype done = whole.start;
    m_document->visible.forEachPiece(m_span, [&](const MappedText::Piece& piece) {
        const QStringView markup =
            QStringView(m_document->source).mid(done, std::max(qsizetype(0), piece.source.start - done)).trimmed();
        const bool closes = markup.startsWith(u"</") || markup.startsWith(u"[/") || markup.startsWith(u"]]") ||
                            markup.startsWith(u"}}");
        if (closes || !after.isEmpty()) {
            after += markup;
        } else {
            before += markup;
        }
        done = std::max(done, endOf(piece.source));
    });
    Correction edit{whole, before + replacement + after};
    std::vector<Correction> keys = sortKeyEdits(*m_document, m_span, replacement);
    // The nearest key is joined first, since each join takes in all the source up to its key.
    std::ranges::sort(keys, {}, [&](const Correction& key) { return std::abs(key.span.start - whole.start); });
    for (const Correction& key : keys) {
        edit = joinedEdits(m_document->source, edit, key);
    }
    return m_document->separator ? quotedWhereNeeded(m_document->source, *m_document->separator, edit) : edit;
}

} // namespace tower::markup
