// Each function escapes a user's text for one kind of output, so that it is shown and never interpreted.
#pragma once

#include <QString>

namespace tower {

/// Control characters become spaces.
QString oneLineText(const QString& text);
/// Works as oneLineText, but line feeds stay.
QString printableText(const QString& text);
/// Escapes the control characters in one line of JSON. The standard allows some of them, and a terminal would obey
/// them.
QString jsonWithControlsEscaped(const QString& json);
/// Returns the text as one printable field, quoted as needed. An apostrophe goes before whatever a spreadsheet
/// would run as a formula, whether it splits the file at commas, semicolons or tabs.
QString spreadsheetText(const QString& text, QChar separator);
QString markdownText(const QString& text);
QString wikiText(const QString& text);
/// Works as wikiText, and writes each exponent as a superscript.
QString wikiFormula(const QString& formula);

} // namespace tower
