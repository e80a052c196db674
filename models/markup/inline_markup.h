// What the markup languages share: entities, TeX and HTML tags.
#pragma once

#include "models/markup/document_builder.h"

#include <functional>

namespace tower::markup {

/// How the letters at the start of a text are shown.
struct Spelling {
    QString letters;
    qsizetype length = 0;
};

/// For an entity, a space of any kind, an invisible mark or raised digits. Empty for a letter that stays as it is.
std::optional<Spelling> respelled(QStringView text);

/// Hands on the TeX of a simple formula as plain arithmetic.
void translateTex(const MappedText::Piece& tex, const std::function<void(const MappedText::Piece&)>& add);

/// An HTML tag, such as <td colspan=2> or </sup>.
struct Tag {
    /// In lower case.
    QString name;
    QStringView attributes;
    bool closes = false;
    bool isEmpty = false;
    qsizetype length = 0;
};

/// The one that the text starts with.
std::optional<Tag> leadingTag(QStringView text);
/// With what the attributes say of its reach, and whether they hide it.
Opening openingWith(Element element, Span source, QStringView attributes);
void applyTag(DocumentBuilder& builder, const Tag& tag, Span source);

} // namespace tower::markup
