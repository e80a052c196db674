#pragma once

#include "models/markup/document.h"

namespace tower::markup {

/// A stretch of wikitext that MediaWiki replaces before it looks for tables and lists.
struct Region {
    enum class Kind { Hidden, Literal, Preformatted, Math, Footnote, Link, Template };

    Kind kind = Kind::Hidden;
    qsizetype start = 0;
    qsizetype end = 0;
    Span inside;
};

/// Returns the regions in the order of their starts. As in MediaWiki, an opening that is never closed is plain
/// text. An unclosed comment is refused, since it would hide the rest of the page.
std::vector<Region> findRegions(const Document& document);

} // namespace tower::markup
