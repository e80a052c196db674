#pragma once

#include "models/common/error.h"

#include <QString>

#include <vector>

namespace tower::markup {

/// How a piece of text came onto the page.
enum class Ink : quint8 {
    Plain,
    /// Markup means nothing in it, as in <nowiki>.
    Literal,
    Math,
    /// The result of an #expr.
    Worked,
    /// It says what is meant, but is not shown: an infobox's field names and file names.
    Unseen,
};

inline qsizetype endOf(Span span) {
    return span.start + span.length;
}

/// Text made from a source, which knows where each of its letters came from.
class MappedText {
public:
    struct Piece {
        QStringView letters;
        Span source;
        Ink ink = Ink::Plain;

        /// Otherwise every letter stands for the whole source, as those of an entity do.
        bool isCopy() const { return ink != Ink::Worked && letters.size() == source.length; }
        Piece mid(qsizetype start, qsizetype length) const {
            return {letters.mid(start, length), isCopy() ? Span{source.start + start, length} : source, ink};
        }
    };

    const QString& text() const { return m_text; }
    qsizetype size() const { return m_text.size(); }
    void append(const Piece& piece);

    /// In order. The view in each is valid until the next append.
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
    /// From the first letter of the part to its last.
    Span sourceOf(Span part) const;
    Ink inkAt(qsizetype place) const { return m_segments[segmentAt(place)].ink; }

private:
    struct Segment {
        int start = 0;
        int source = 0;
        int sourceLength = 0;
        Ink ink = Ink::Plain;
    };

    size_t segmentAt(qsizetype place) const;
    Piece pieceOf(size_t segment) const;

    QString m_text;
    std::vector<Segment> m_segments;
};

} // namespace tower::markup
