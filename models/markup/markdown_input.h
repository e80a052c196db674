// md4c reads some Markdown otherwise than GitHub does, and its versions differ. So the text is prepared for it:
//
//   Stats:              Stats:
//   | A | B |     ->
//   |-|-|               | A | B |
//                       |---|---|
//
// A table gets a blank line above it and three dashes in each column of its rule. Footnotes, which md4c does not
// know, are marked. Nothing is removed, so the result maps back to the source.
#pragma once

#include "models/markup/mapped_text.h"

namespace tower::markup {

/// An inserted piece has a source of length 0. A footnote's mark, "[^1]", is Unseen, and so is the "[^1]:" that
/// starts its text.
MappedText preparedMarkdown(QStringView source);

/// Returns one byte for each character, so that md4c's positions are those of the prepared text.
QByteArray bytesForMd4c(const MappedText& prepared);

} // namespace tower::markup
