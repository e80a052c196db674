#pragma once

#include "models/markup/mapped_text.h"

#include <optional>

namespace tower::markup {

inline constexpr qint64 maxWikiBytes = qint64(32) << 20;
/// For one page or revision. It is just over the 2 MiB that MediaWiki allows, and it bounds the memory and each
/// step of reading that cannot be cancelled.
inline constexpr qsizetype maxPageLetters = 2'100'000;
/// For a whole export, with those in its markup. They are counted first, since checking this many takes seconds.
inline constexpr qsizetype maxWikiNumbers = 1'000'000;
/// Even an empty revision takes some hundred bytes.
inline constexpr size_t maxWikiRevisions = 100'000;
/// For templates, links, tables and XML elements inside one another.
inline constexpr size_t maxWikiNesting = 64;
/// In one page, counting each place that a spanning cell covers.
inline constexpr qsizetype maxWikiCells = 1'000'000;
/// Stands in the visible text for what only the wiki can work out.
inline constexpr QStringView unknownText = u"{…}";

/// Throws InputError beyond maxPageLetters.
void requirePageLength(QStringView text);

enum class Markup { Wikitext, Markdown, BbCode, PlainText };

struct PageRow {
    /// A cell that spans rows or columns stands in each of its places.
    std::vector<Span> cells;
    /// Its markup sets it apart, or a blank line does.
    bool mayBeHeading = false;
};

struct PageTable {
    /// In the source.
    Span opening;
    Span caption = {};
    std::vector<PageRow> rows = {};
    bool isClosed = true;
};

struct Block {
    enum class Kind : quint8 { Paragraph, Heading, Item, Table };

    Kind kind = Kind::Paragraph;
    /// A heading's rank, an item's depth, or a table's index.
    int level = 0;
    Span text = {};
};

/// An edit of the source text.
struct Correction {
    Span span;
    QString text;

    QString appliedTo(QString source) const { return source.replace(span.start, span.length, text); }
};

/// A page as its reader sees it, whatever it was written in. Spans point into the visible text, where a superscript
/// is ^(...). Footnotes, captions of pictures and struck-out text come last, and belong to no block.
struct Document {
    Document(QString text, Markup language);

    /// Of a place in the source, from 1.
    int lineAt(qsizetype place) const;
    InputError refusal(Cause cause, qsizetype place, const QString& message) const;

    QString source;
    Markup markup;
    /// Between the fields of plain text.
    std::optional<QChar> separator;
    MappedText visible;
    std::vector<Block> blocks;
    std::vector<PageTable> tables;

private:
    std::vector<int> m_lineStarts{0};
};

/// A stretch of a document's visible text.
class Excerpt {
public:
    Excerpt() = default;
    /// Trimmed.
    Excerpt(const Document& document, Span visible);

    QStringView text() const;
    bool isEmpty() const { return m_span.length == 0; }
    Span span() const { return m_span; }
    Excerpt mid(qsizetype start, qsizetype length = -1) const;
    Span source() const { return m_document ? m_document->visible.sourceOf(m_span) : Span(); }
    Ink ink() const { return isEmpty() ? Ink::Plain : m_document->visible.inkAt(m_span.start); }
    /// Keeps the markup between its letters, so that no tag is left unbalanced. In a spreadsheet, the field gets
    /// quotes if the replacement needs them.
    Correction replacedBy(const QString& replacement) const;

private:
    const Document* m_document = nullptr;
    Span m_span;
};

} // namespace tower::markup
