// Each function keeps a user's text as text in one kind of output.
#pragma once

#include <QString>

namespace tower {

/// Control characters become spaces.
QString oneLineText(const QString& text);
/// The same, but line feeds stay.
QString printableText(const QString& text);
/// For one line of JSON. The standard lets some control characters stand as they are, and a terminal obeys them.
QString jsonWithControlsEscaped(const QString& json);
/// Printable, quoted as needed, and with an apostrophe before what a spreadsheet would run as a formula, whether it
/// splits the file at commas, semicolons or tabs.
QString spreadsheetText(const QString& text, QChar separator);
QString markdownText(const QString& text);
QString wikiText(const QString& text);
/// The same, with each exponent as a superscript.
QString wikiFormula(const QString& formula);

} // namespace tower
