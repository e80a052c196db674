// A Document is a page as its reader sees it, whether it was written in wikitext, Markdown, BBCode, HTML or plain
// text. It has the visible text, the blocks and tables as spans of that text, and a map back to the source for
// corrections.
//
// For example, the wikitext "Costs '''10'''<sup>3</sup>" has the visible text "Costs 10^(3)", as one paragraph. An
// Excerpt of its "10" knows that those digits are at position 9 of the source.
#pragma once

#include "models/formula/number_reader.h"
#include "models/markup/mapped_text.h"

#include <optional>

namespace tower::markup {

inline constexpr qint64 maxWikiBytes = qint64(32) << 20;
/// This limit is for one page or revision. It is just over the 2 MiB that MediaWiki allows, and it bounds the
/// memory and each step of reading that cannot be cancelled.
inline constexpr qsizetype maxPageLetters = 2'100'000;
/// This limit is for a whole export, including the numbers in its markup. They are counted first, since checking
/// this many takes seconds.
inline constexpr qsizetype maxWikiNumbers = 1'000'000;
/// This limit bounds the memory, since even an empty revision takes some hundred bytes.
inline constexpr size_t maxWikiRevisions = 100'000;
/// This limit is for templates, links, tables and XML elements inside one another.
inline constexpr size_t maxWikiNesting = 64;
/// This limit is for one page, and counts each position that a spanning cell covers.
inline constexpr qsizetype maxWikiCells = 1'000'000;
/// This stands in the visible text for what only the wiki can work out, such as a template's content.
inline constexpr QStringView unknownText = u"{…}";

/// Throws InputError beyond maxPageLetters.
void requirePageLength(QStringView text);

enum class Markup { Wikitext, Markdown, BbCode, PlainText, Html };

struct PageRow {
    /// A cell that spans rows or columns stands in each of its places.
    std::vector<Span> cells;
    /// The row consists of heading cells, or follows a blank line in plain text.
    bool mayBeHeading = false;
};

struct PageTable {
    /// Unlike the other spans, this one points into the source.
    Span opening;
    Span caption = {};
    std::vector<PageRow> rows = {};
    bool isClosed = true;
};

struct Block {
    enum class Kind : quint8 { Paragraph, Heading, Item, Table };

    Kind kind = Kind::Paragraph;
    /// The level is a heading's rank or a table's index. For an item it is twice the depth, plus 1 for a
    /// definition.
    int level = 0;
    Span text = {};
};

/// Text that the reader does not see, and by which a table may be sorted.
struct SortKey {
    Span source;
    /// The key stands before the letter at this place in the visible text.
    qsizetype place = 0;
};

/// An edit of the source text.
struct Correction {
    Span span;
    QString text;

    QString appliedTo(QString source) const { return source.replace(span.start, span.length, text); }
};

/// Spans point into the visible text, where a superscript is written ^(...). Footnotes, captions of pictures and
/// struck-out text come last, and belong to no block.
struct Document {
    Document(QString text, Markup language);

    /// Returns the line, counted from 1, of a position in the source.
    int lineAt(qsizetype place) const;
    InputError errorAt(Cause cause, qsizetype place, const QString& message) const;

    QString source;
    Markup markup;
    /// In plain text, this character separates the fields.
    std::optional<QChar> separator;
    MappedText visible;
    std::vector<Block> blocks;
    std::vector<PageTable> tables;
    std::vector<SortKey> sortKeys;
    /// Figures are read with this mark to be compared with their sort keys. It is set only if there are any.
    DecimalMark sortKeyMark = DecimalMark::Point;

private:
    std::vector<int> m_lineStarts{0};
};

/// A stretch of a document's visible text.
class Excerpt {
public:
    Excerpt() = default;
    /// The excerpt leaves out the white space at both ends of the span.
    Excerpt(const Document& document, Span visible);

    QStringView text() const;
    bool isEmpty() const { return m_span.length == 0; }
    Span span() const { return m_span; }
    Excerpt mid(qsizetype start, qsizetype length = -1) const;
    Span source() const { return m_document ? m_document->visible.sourceOf(m_span) : Span(); }
    TextKind textKind() const { return isEmpty() ? TextKind::Plain : m_document->visible.textKindAt(m_span.start); }
    /// Returns the edit of the source that replaces this excerpt. It keeps the markup between the excerpt's
    /// letters, so that no tag is left unbalanced. In a spreadsheet, the field gets quotes if the replacement needs
    /// them. A sort key that is the same number changes too, and then the edit reaches from the key to the figure.
    Correction replacedBy(const QString& replacement) const;

private:
    const Document* m_document = nullptr;
    Span m_span;
};

} // namespace tower::markup
