// This is the second pass over wikitext, after wikitext_expander.h. It goes through the expanded text line by line,
// and reports tables, headings, lists and tags to a DocumentBuilder. For example, inside a table the line "| 5 ||
// style=x | 7" opens two cells, with the texts 5 and 7.
#include "models/markup/aligned_tables.h"
#include "models/markup/inline_markup.h"
#include "models/markup/preformatted.h"
#include "models/markup/readers.h"
#include "models/markup/sort_keys.h"
#include "models/markup/wikitext_expander.h"

#include <QRegularExpression>

#include <algorithm>

namespace tower::markup {
namespace {

/// Returns the text with every character that must not be read as markup replaced by an 'a'. Positions stay the
/// same.
QString withLiteralsMasked(const MappedText& expanded) {
    QString masked;
    masked.reserve(expanded.size());
    expanded.forEachPiece({0, expanded.size()}, [&](const MappedText::Piece& piece) {
        if (piece.textKind == TextKind::Plain) {
            masked += piece.letters;
        } else {
            masked.resize(masked.size() + piece.letters.size(), u'a');
        }
    });
    return masked;
}

qsizetype leadingCount(QStringView text, QStringView letters) {
    return std::ranges::find_if_not(text, [&](QChar letter) { return letters.contains(letter); }) - text.begin();
}

class WikitextReader {
public:
    WikitextReader(Document& document, Expansion expansion)
        : m_builder(document), m_expanded(std::move(expansion.text)),
          m_arguments(std::move(expansion.templateArguments)), m_masked(withLiteralsMasked(m_expanded)) {}

    void read() {
        for (const QStringView line : QStringView(m_masked).tokenize(u'\n')) {
            if (isPreformatted(line)) {
                m_preformatted.push_back(spanOf(line));
            } else {
                readPreformatted();
                readLine(line);
            }
            m_lineAbove = line.trimmed();
        }
        readPreformatted();
        m_builder.finish();
    }

private:
    Span spanOf(QStringView part) const {
        return {part.isEmpty() ? 0 : part.data() - m_masked.constData(), part.size()};
    }
    Span sourceOf(QStringView part) const { return m_expanded.sourceOf(spanOf(part)); }

    /// MediaWiki keeps the spacing of a line that starts with a space, unless it is part of a table.
    bool isPreformatted(QStringView line) const {
        if (m_tables > 0 || !line.startsWith(u' ')) {
            return false;
        }
        const QStringView content = line.sliced(leadingCount(line, u": "));
        return !content.startsWith(u"{|") && !content.startsWith(u'<') && !m_lineAbove.startsWith(templateLine);
    }

    void readPreformatted() {
        if (m_preformatted.empty()) {
            return;
        }
        const auto at = [&](Span span) { return QStringView(m_masked).sliced(span.start, span.length); };
        readAlignedLines(m_builder, m_masked, m_preformatted,
                         {[&](Span span) { return m_expanded.sourceOf(span); },
                          [&](Span cell) { readInline(at(cell)); }, [&](Span line) { readProse(at(line)); }});
        m_preformatted.clear();
    }

    void readLine(QStringView line) {
        const QStringView content = line.trimmed();
        const QStringView indented = content.sliced(leadingCount(content, u": "));
        const bool isRow = content.startsWith(u'|') || content.startsWith(u'!');
        if (indented.startsWith(u"{|")) {
            openTable(indented.first(2), indented);
            return;
        }
        if (isRow && m_tables == 0 && m_lineAbove.startsWith(templateLine)) {
            openTable(m_lineAbove.first(templateLine.size()), {});
        }
        if (m_tables > 0 &&
            (content.startsWith(u"|}") || (content == closingTemplateLine && !isClosedLater(content)))) {
            --m_tables;
            m_builder.close(Element::Table);
            readInline(content.startsWith(u'|') ? content.sliced(2) : QStringView());
        } else if (m_tables > 0 && isRow) {
            readTableLine(content);
        } else {
            if (m_tables > 0 && content.startsWith(u'=') && !isClosedLater(content)) {
                endUnclosedTable();
            }
            readProse(line);
        }
    }

    void openTable(QStringView opening, QStringView attributes) {
        m_builder.open(openingWith(Element::Table, sourceOf(opening), attributes));
        ++m_tables;
        m_followsTemplate = false;
    }

    /// Returns whether the table that is open here has an end of its own before the next one starts.
    bool isClosedLater(QStringView line) {
        const qsizetype place = spanOf(line).start;
        for (auto [next, mark] : {std::pair(&m_nextEnd, u"\n|}"), std::pair(&m_nextStart, u"\n{|")}) {
            if (*next <= place) {
                const qsizetype found = m_masked.indexOf(QStringView(mark), place);
                *next = found < 0 ? m_masked.size() : found;
            }
        }
        return m_nextEnd < m_nextStart;
    }

    /// Ends a table that has no |}. It counts as closed if a template follows its last row, which presumably holds
    /// the |}.
    void endUnclosedTable() {
        --m_tables;
        if (m_followsTemplate || m_builder.openTables() == 0) {
            m_builder.close(Element::Table);
        } else {
            m_builder.abandonTable();
        }
    }

    void readTableLine(QStringView line) {
        m_followsTemplate = false;
        if (line.startsWith(u"|-")) {
            m_builder.open(openingWith(Element::Row, {}, line));
        } else if (line.startsWith(u"|+")) {
            readCell(Element::Caption, line.sliced(2));
        } else {
            const bool isHead = line[0] == u'!';
            qsizetype start = 1;
            for (qsizetype place = 1; place <= line.size(); ++place) {
                const bool isDouble = place + 1 < line.size() && line[place] == line[place + 1];
                if (place == line.size() ||
                    (isDouble && (line[place] == u'|' || (isHead && line[place] == u'!')))) {
                    readCell(isHead ? Element::HeadCell : Element::Cell, line.sliced(start, place - start));
                    start = ++place + 1;
                }
            }
        }
    }

    void readCell(Element element, QStringView written) {
        const qsizetype pipe = written.indexOf(u'|');
        m_builder.open(openingWith(element, sourceOf(written.left(1)), written.first(pipe + 1)));
        if (const QStringView key = sortValueIn(written.first(pipe + 1)); !key.isEmpty()) {
            m_builder.addSortKey(sourceOf(key));
        }
        readInline(written.sliced(pipe + 1));
    }

    void readProse(QStringView line) {
        const QStringView content = line.trimmed();
        const Span start = sourceOf(line.left(1));
        const qsizetype rank =
            content.endsWith(u'=') ? std::min(leadingCount(line, u"="), (content.size() - 1) / 2) : 0;
        const qsizetype depth = leadingCount(line, u"*#:;");
        m_followsTemplate |= content.startsWith(templateLine);
        if (rank > 0) {
            m_builder.open({Element::Heading, start, static_cast<int>(rank)});
            QStringView title = content.sliced(rank);
            while (title.endsWith(u'=')) {
                title.chop(1);
            }
            readInline(title);
            m_builder.close(Element::Heading, start);
        } else if (depth > 0) {
            readItem(line, depth);
        } else if (content.isEmpty() || content.startsWith(u"----")) {
            m_builder.close(Element::Paragraph, start);
            readInline(content.sliced(leadingCount(content, u"-")));
        } else {
            m_builder.open({Element::Break, start});
            readInline(line);
        }
    }

    /// A term may have its definition on the same line, after a colon.
    void readItem(QStringView line, qsizetype depth) {
        static const QRegularExpression upToColon(R"(^(?:<[^<>]*>|\[[^\]]*\]|[^:])*+:)");
        const Span start = sourceOf(line.left(1));
        const auto read = [&](Element element, QStringView text) {
            m_builder.open({element, start, static_cast<int>(std::min<qsizetype>(depth, maxWikiNesting))});
            readInline(text);
            m_builder.close(Element::Item, start);
        };
        constexpr qsizetype longestTerm = 400;
        const QStringView text = line.sliced(depth);
        const qsizetype term =
            line[depth - 1] == u';' ? upToColon.match(text.left(longestTerm).toString()).capturedLength() : 0;
        if (term > 0) {
            read(Element::Item, text.first(term - 1));
        }
        read(term > 0 || line[depth - 1] == u':' ? Element::Definition : Element::Item, text.sliced(term));
    }

    bool isArgument(qsizetype place) const {
        const auto next = std::ranges::upper_bound(m_arguments, place, {}, &Span::start);
        return next != m_arguments.begin() && place < endOf(next[-1]);
    }

    void addText(QStringView text) {
        qsizetype place = spanOf(text).start;
        m_expanded.forEachPiece(spanOf(text), [&](MappedText::Piece piece) {
            if (piece.textKind != TextKind::Unseen && isArgument(place)) {
                piece.textKind = TextKind::TemplateArgument;
            }
            m_builder.add(piece);
            place += piece.letters.size();
        });
    }

    void readInline(QStringView text) {
        qsizetype done = 0;
        for (qsizetype place = 0; place < text.size(); ++place) {
            const char16_t code = text[place].unicode();
            if (code == u'<' || code == u'\'' || code == u'[' || code == u'_') {
                addText(text.sliced(done, place - done));
                done = place + readMarkup(text.sliced(place));
                place = std::max(place, done - 1);
            }
        }
        addText(text.sliced(done));
    }

    /// Reads the inline markup at the start of the text. Returns its length, which is 0 if there is none.
    qsizetype readMarkup(QStringView text) {
        constexpr qsizetype longestLink = 600;
        if (text.startsWith(u"''")) {
            return leadingCount(text, u"'");
        }
        if (const auto tag = text[0] == u'<' ? leadingTag(text) : std::nullopt) {
            const Span source = sourceOf(text.first(tag->length));
            // Only the expander's own <pre>, which has no source, is sure to have an end on this line.
            if (const qsizetype end =
                    tag->name == u"pre" && !tag->closes && source.length == 0 ? text.indexOf(u"</pre>") : -1;
                end > 0) {
                addPreformatted(m_builder, m_expanded, spanOf(text.first(end).sliced(tag->length)));
                return end;
            }
            applyTag(m_builder, *tag, source);
            return tag->length;
        }
        if (const qsizetype end = text.startsWith(u"[http") ? text.left(longestLink).indexOf(u']') : -1; end > 0) {
            if (const qsizetype space = text.first(end).indexOf(u' '); space > 0) {
                readInline(text.first(end).sliced(space + 1));
            }
            return end + 1;
        }
        for (const QStringView word : {u"__TOC__", u"__NOTOC__", u"__FORCETOC__", u"__NOEDITSECTION__"}) {
            if (text.startsWith(word)) {
                return word.size();
            }
        }
        return 0;
    }

    DocumentBuilder m_builder;
    MappedText m_expanded;
    std::vector<Span> m_arguments;
    QString m_masked;
    /// These lines wait for the end of their block, since they may form an aligned table.
    std::vector<Span> m_preformatted;
    QStringView m_lineAbove;
    /// This counts the open tables that are in the wiki's own syntax, and not in HTML.
    int m_tables = 0;
    bool m_followsTemplate = false;
    qsizetype m_nextEnd = 0;
    qsizetype m_nextStart = 0;
};

} // namespace

Document readWikitext(const QString& text, const CallAnswer& answer) {
    Document document(text, Markup::Wikitext);
    WikitextReader(document, expandWikitext(document, answer)).read();
    return document;
}

} // namespace tower::markup
