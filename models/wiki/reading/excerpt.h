#pragma once

#include "models/wiki/reading/document.h"

namespace tower {

/// Stands in an excerpt for what only the wiki can work out.
inline constexpr QStringView unknownText = u"{…}";

/// An edit of the source text.
struct Correction {
    Span span;
    QString text;

    QString appliedTo(QString source) const { return source.replace(span.start, span.length, text); }
};

/// Text as a reader of the page sees it, with a superscript as ^(...), and where each letter came from.
class Excerpt {
public:
    Excerpt() = default;
    Excerpt(const Document& document, Span source);

    const QString& text() const { return m_text; }
    bool isEmpty() const { return m_text.isEmpty(); }
    /// Trimmed.
    Excerpt mid(qsizetype start, qsizetype length = -1) const;
    /// From its first letter to its last.
    Span source() const;
    /// Keeps the markup between its letters, so that no tag is left unbalanced.
    Correction replacedBy(const Document& document, const QString& replacement) const;

private:
    friend class ExcerptBuilder;
    struct Origin {
        int start = 0;
        int end = 0;
    };

    QString m_text;
    std::vector<Origin> m_origins;
    qsizetype m_place = 0;
};

} // namespace tower
