#pragma once

#include "models/common/error.h"

#include <QString>

#include <vector>

namespace tower {

inline constexpr qint64 maxWikiBytes = qint64(32) << 20;
/// For templates, links, tables and XML elements inside one another.
inline constexpr size_t maxWikiNesting = 64;
/// In one page, counting each place that a spanning cell covers.
inline constexpr qsizetype maxWikiCells = 1'000'000;

/// A stretch of markup inside which pipes and line starts mean nothing to a table.
struct Region {
    enum class Kind { Hidden, Literal, Math, Link, Template };

    Kind kind = Kind::Hidden;
    qsizetype start = 0;
    qsizetype end = 0;
    Span inside;
};

/// A cell that spans rows or columns stands in each of its places.
using PageRow = std::vector<Span>;

struct PageTable {
    Span opening;
    /// Its caption, and the heading of its section.
    std::vector<Span> titles = {};
    std::vector<PageRow> rows = {};
    Span caption = {};
};

/// A page or a spreadsheet, taken apart. Every span points into the text.
struct Document {
    explicit Document(QString source);

    /// From 1.
    int lineAt(qsizetype place) const;
    InputError refusal(Cause cause, qsizetype place, const QString& message) const;
    const Region* regionAt(qsizetype start) const;
    /// The one that starts last before a place, if it reaches over it.
    const Region* regionAround(qsizetype place) const;
    /// A link's or a template's name, then its arguments.
    std::vector<Span> partsOf(const Region& region) const;
    /// In the order of the text.
    void addHeading(Span line, int level);
    /// The heading of the section around a place, then that of the section around this one, and so on.
    std::vector<Span> headingsAbove(qsizetype place) const;
    QStringView at(Span span) const { return QStringView(text).mid(span.start, span.length); }

    QString text;
    /// Set for a spreadsheet.
    std::optional<QChar> separator;
    /// By their starts.
    std::vector<Region> regions;
    std::vector<PageTable> tables;
    /// The lines outside tables.
    std::vector<Span> prose;

private:
    struct Heading {
        Span line;
        int level = 0;
        std::optional<size_t> parent;
    };

    std::vector<qsizetype> m_lineStarts{0};
    std::vector<Heading> m_headings;
};

/// Both throw InputError, with the line, for what is cut off or beyond a limit.
Document readWikitext(const QString& text);
Document readSpreadsheet(const QString& text, QChar separator);

} // namespace tower
