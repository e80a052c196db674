#include "models/markup/markdown_input.h"

#include "models/markup/aligned_tables.h"
#include "models/markup/preformatted.h"

#include <algorithm>

namespace tower::markup {
namespace {

/// To md4c this is punctuation without a meaning.
constexpr char inertSign = '%';

/// Returns the indentation and the > of block quotes that start the line.
QStringView quotePrefix(QStringView line) {
    const auto isPrefix = [](QChar letter) { return letter == u' ' || letter == u'>'; };
    return line.first(std::ranges::find_if_not(line, isPrefix) - line.begin());
}

qsizetype headingColumns(QStringView line) {
    line = line.trimmed();
    const qsizetype pipes = line.count(u'|') - line.count(u"\\|");
    return pipes == 0 ? 0 : pipes + 1 - (line.startsWith(u'|') ? 1 : 0) - (line.endsWith(u'|') ? 1 : 0);
}

/// Returns the length of the footnote mark that starts the text, or 0.
qsizetype footnoteMarkLength(QStringView text) {
    constexpr qsizetype longestMark = 60;
    if (!text.startsWith(u"[^")) {
        return 0;
    }
    const QStringView mark = text.left(text.left(longestMark).indexOf(u']') + 1);
    const bool hasLabel = mark.size() > 3 && !mark.contains(u' ') && !mark.contains(u'|');
    return hasLabel ? mark.size() : 0;
}

class MarkdownPreparer {
public:
    explicit MarkdownPreparer(QStringView source) : m_source(source) {}

    MappedText prepared() {
        const std::vector<Span> lines = linesOf(m_source, {0, m_source.size()});
        bool isInTable = false;
        for (size_t index = 0; index < lines.size(); ++index) {
            const QStringView content = contentOf(lines[index]);
            // Inside a table, a row of dashes is no rule.
            isInTable &= content.contains(u'|');
            const qsizetype columns =
                isInTable || index + 1 == lines.size() ? 0 : markdownRuleColumns(contentOf(lines[index + 1]));
            if (columns > 0 && columns == headingColumns(content)) {
                insertBlankLine(lines[index]);
                markFootnotes(lines[index]);
                lengthenRule(lines[++index]);
                isInTable = true;
            } else {
                if (!isInTable) {
                    breakLongParagraph(lines[index]);
                }
                markFootnotes(lines[index]);
            }
        }
        copyUpTo(m_source.size());
        return std::move(m_text);
    }

private:
    QStringView at(Span span) const { return m_source.sliced(span.start, span.length); }
    QStringView contentOf(Span line) const { return at(line).sliced(quotePrefix(at(line)).size()); }

    void copyUpTo(qsizetype end, TextKind kind = TextKind::Plain) {
        const Span span{m_done, end - m_done};
        m_text.append({at(span), span, kind});
        m_done = end;
    }

    void insert(qsizetype place, QStringView letters) {
        copyUpTo(place);
        m_text.append({letters, {place, 0}});
    }

    void insertBlankLine(Span line) {
        const QString blank = quotePrefix(at(line)).toString() + u'\n';
        insert(line.start, blank);
    }

    /// md4c 0.4 searches a paragraph's lines from the top for each pair of brackets, which takes quadratic time.
    void breakLongParagraph(Span line) {
        // Only lines with a bracket count, so that a long aligned table in a fence stays whole.
        constexpr int mostBracketLines = 1000;
        if (contentOf(line).isEmpty()) {
            m_bracketLines = 0;
        } else if (at(line).contains(u']') && ++m_bracketLines > mostBracketLines) {
            insertBlankLine(line);
            m_bracketLines = 0;
        }
    }

    void lengthenRule(Span line) {
        for (qsizetype place = line.start; place < endOf(line); ++place) {
            const bool startsDashes = m_source[place] == u'-' && m_source[place - 1] != u'-';
            if (startsDashes && !m_source.sliced(place).startsWith(u"---")) {
                insert(place, u"--");
            }
        }
    }

    void markFootnotes(Span line) {
        const qsizetype content = endOf(line) - contentOf(line).size();
        for (qsizetype place = content; place < endOf(line); ++place) {
            const QStringView rest = m_source.first(endOf(line)).sliced(place);
            qsizetype length = rest[0] == u'[' ? footnoteMarkLength(rest) : 0;
            if (length == 0) {
                continue;
            }
            if (place == content && rest.sliced(length).startsWith(u':')) {
                insertBlankLine(line);
                ++length;
            }
            copyUpTo(place);
            copyUpTo(place + length, TextKind::Unseen);
            place += length - 1;
        }
    }

    QStringView m_source;
    MappedText m_text;
    qsizetype m_done = 0;
    int m_bracketLines = 0;
};

} // namespace

MappedText preparedMarkdown(QStringView source) {
    return MarkdownPreparer(source).prepared();
}

QByteArray bytesForMd4c(const MappedText& prepared) {
    QByteArray bytes;
    bytes.reserve(prepared.size());
    prepared.forEachPiece({0, prepared.size()}, [&](const MappedText::Piece& piece) {
        if (piece.textKind == TextKind::Unseen) {
            bytes.append(piece.letters.size(), inertSign);
            return;
        }
        // Characters beyond ASCII are never markup, so an 'a' can stand in for them.
        for (const QChar letter : piece.letters) {
            bytes += letter.unicode() < 0x80 ? letter.toLatin1() : 'a';
        }
    });
    return bytes;
}

} // namespace tower::markup
