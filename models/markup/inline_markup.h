// This file handles what the markup languages share: entities, TeX and HTML tags.
#pragma once

#include "models/markup/document_builder.h"

#include <functional>

namespace tower::markup {

/// A Spelling says that the first `length` characters of a text are shown as `letters`.
struct Spelling {
    QString letters;
    qsizetype length = 0;
};

/// Decodes an entity, a space of any kind, an invisible mark or superscript digits at the start of the text. The
/// result is empty for a letter that stays as it is.
std::optional<Spelling> leadingSpelling(QStringView text);

/// Translates the TeX of a simple formula into plain arithmetic, and passes that to `add` piece by piece.
void translateTex(const MappedText::Piece& tex, const std::function<void(const MappedText::Piece&)>& add);

/// An HTML tag, such as <td colspan=2> or </sup>.
struct Tag {
    /// The name is in lower case.
    QString name;
    QStringView attributes;
    bool closes = false;
    bool isEmpty = false;
    qsizetype length = 0;
};

/// Returns the tag that the text starts with, if it is a known one. The text must start with <.
std::optional<Tag> leadingTag(QStringView text);
/// Finds the next end tag of that name, which may have white space before its >.
std::optional<Span> findEndTag(QStringView text, QStringView name, qsizetype from);
/// Makes an opening with the rowspan and colspan that the attributes give, and hidden if they hide it.
Opening openingWith(Element element, Span source, QStringView attributes);
void applyTag(DocumentBuilder& builder, const Tag& tag, Span source, bool isHidden = false);

} // namespace tower::markup
