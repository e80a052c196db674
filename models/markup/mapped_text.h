// MappedText is text with a source map: it knows where each of its letters came from. That lets a figure be read in
// the visible text and then corrected in the markup. It is built by appending pieces.
//
// For example, the source "5&times;2" gives the text "5×2" in three pieces:
//
//   "5"   from {0, 1}, a copy
//   "×"   from {1, 7}, which stands for the whole entity
//   "2"   from {8, 1}, a copy
//
// So sourceOf({1, 2}), for "×2", is {1, 8}.
#pragma once

#include "models/common/error.h"

#include <QString>

#include <vector>

namespace tower::markup {

/// A TextKind says how a piece of text came onto the page.
enum class TextKind : quint8 {
    Plain,
    /// Markup means nothing in it, as in <nowiki>.
    Literal,
    Math,
    /// The text is the result of an #expr, or of a call to a published rule.
    Computed,
    /// The text tells what the page is about, but is not shown. An infobox's field names and file names are such
    /// text.
    Unseen,
    /// The text is an argument of a template or module that we do not know, and stands in for its output. The 50 of
    /// {{EnemyHealth|50}} may be what the reader sees, or only what the template computes from.
    TemplateArgument,
    /// The text is markup that the page shows as an example of source, such as a table inside <nowiki>.
    Quoted,
};

inline qsizetype endOf(Span span) {
    return span.start + span.length;
}

class MappedText {
public:
    struct Piece {
        QStringView letters;
        Span source;
        TextKind textKind = TextKind::Plain;

        /// In a copy, the letters match the source one to one. Otherwise every letter stands for the whole source,
        /// as those of an entity do.
        bool isCopy() const { return textKind != TextKind::Computed && letters.size() == source.length; }
        Piece mid(qsizetype start, qsizetype length) const {
            return {letters.mid(start, length), isCopy() ? Span{source.start + start, length} : source, textKind};
        }
    };

    const QString& text() const { return m_text; }
    qsizetype size() const { return m_text.size(); }
    void append(const Piece& piece);

    /// Visits the pieces of the part in order. The view in each is valid until the next append.
    template <typename Visit>
    void forEachPiece(Span part, const Visit& visit) const {
        for (size_t segment = part.length > 0 ? segmentAt(part.start) : 0; part.length > 0; ++segment) {
            const Piece whole = pieceOf(segment);
            const qsizetype skipped = part.start - m_segments[segment].start;
            const qsizetype length = std::min(part.length, whole.letters.size() - skipped);
            visit(whole.mid(skipped, length));
            part = {part.start + length, part.length - length};
        }
    }
    /// Returns the source span from the part's first letter to its last, including any markup between them.
    Span sourceOf(Span part) const;
    TextKind textKindAt(qsizetype place) const { return m_segments[segmentAt(place)].textKind; }

private:
    struct Segment {
        int start = 0;
        int source = 0;
        int sourceLength = 0;
        TextKind textKind = TextKind::Plain;
    };

    size_t segmentAt(qsizetype place) const;
    Piece pieceOf(size_t segment) const;

    QString m_text;
    std::vector<Segment> m_segments;
};

} // namespace tower::markup
