// Each function keeps a user's text as text in one kind of output.
#pragma once

#include <QString>

namespace tower {

/// Control characters become spaces.
QString oneLineText(const QString& text);
/// Quoted as needed, and with an apostrophe before what a spreadsheet would run as a formula.
QString spreadsheetText(const QString& text, QChar separator);
QString markdownText(const QString& text);
QString wikiText(const QString& text);
/// The same, with each exponent as a superscript.
QString wikiFormula(const QString& formula);

} // namespace tower
