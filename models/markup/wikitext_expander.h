// Wikitext is read in two passes, as MediaWiki reads it. This is the first: it removes comments, and replaces
// links, templates and parser functions by what they show. The second, in wikitext_reader.cpp, finds tables, lists
// and headings in the result. For example,
//
//   [[Sword|Swords]] cost {{#expr: 2*50}}<!-- check --><ref>v0.9</ref>
//
// becomes "Swords cost 100<aside>v0.9</aside>". We cannot fetch a template's definition, so a few well-known ones
// are built in, one with named fields becomes an HTML table, and the rest are guessed from where they stand.
#pragma once

#include "models/markup/document.h"
#include "models/markup/rule_call.h"

namespace tower::markup {

/// These markers replace an unknown template on a line of its own, since it may open a table, or by its name close
/// one.
inline constexpr QStringView templateLine = u"<template/>";
inline constexpr QStringView closingTemplateLine = u"<template end/>";

struct Expansion {
    /// The text maps back to the document's source.
    MappedText text;
    /// These spans of the text stand in for the output of unknown templates. They are in order, and do not overlap.
    std::vector<Span> templateArguments;
};

Expansion expandWikitext(const Document& document, const CallAnswer& answer);

} // namespace tower::markup
