#pragma once

#include "models/markup/document.h"

namespace tower::markup {

/// What is left of an unknown template on a line of its own. It may open a table, or by its name close one.
inline constexpr QStringView templateLine = u"<template/>";
inline constexpr QStringView closingTemplateLine = u"<template end/>";

/// Does what MediaWiki does before it looks for tables and lists: comments go, and links, templates and parser
/// functions give way to what they show. An infobox becomes an HTML table, and a footnote an <aside>.
MappedText expandWikitext(const Document& document);

} // namespace tower::markup
