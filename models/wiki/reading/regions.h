#pragma once

#include "models/wiki/reading/document.h"

namespace tower {

/// An HTML-like tag, such as <code> or </sup>.
struct Tag {
    /// In lower case.
    QString name;
    bool closes = false;
    bool isEmpty = false;
    qsizetype end = 0;
};

std::optional<Tag> tagAt(QStringView text, qsizetype place);

/// Comments, links, templates and the tags whose content is not markup. As in MediaWiki, an opening that is never
/// closed is plain text. An unclosed comment is refused, since it would hide the rest of the page.
std::vector<Region> findRegions(const Document& document);

} // namespace tower
