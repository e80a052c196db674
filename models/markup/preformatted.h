// Every markup language has a way to show text as it is typed: <pre>, <nowiki>, [code] or backticks. Such text is
// either an example of source, which states nothing about the game, or a formula or table that needs its spacing.
#pragma once

#include "models/markup/document_builder.h"

namespace tower::markup {

/// Returns Quoted if the text is itself markup, such as a template or a wikitable, and otherwise Literal.
TextKind kindOfVerbatim(QStringView text);

/// Adds that part of the text line by line, with its aligned tables as tables. `language` is the name that a code
/// fence gives for its content.
void addPreformatted(DocumentBuilder& builder, const MappedText& text, Span part, QStringView language = {});

/// Adds the content of HTML's <pre>, which starts at this place in the source. Returns the place of its end tag.
qsizetype addHtmlPre(DocumentBuilder& builder, QStringView source, qsizetype start);

/// Returns the number of columns if the line is the rule under a Markdown table's heading, and otherwise 0.
qsizetype markdownRuleColumns(QStringView line);

} // namespace tower::markup
