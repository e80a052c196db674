#pragma once

#include "models/markup/document.h"
#include "models/markup/rule_call.h"

#include <QStringList>

#include <functional>

namespace tower::markup {

/// Each throws InputError, with the line, for what is beyond a limit or would hide the rest of the page.
Document readWikitext(const QString& text, const CallAnswer& answer = {});
Document readMarkdown(const QString& text);
Document readBbCode(const QString& text);
Document readHtml(const QString& text);
/// Reads a spreadsheet, or text copied from a browser, whose tables have tabs between their cells. Lines
/// without the separator may hold aligned tables.
Document readPlainText(const QString& text, QChar separator);

/// Returns whether the text starts as a whole HTML page does, with its DOCTYPE or <html>.
bool isWebPage(QStringView text);

/// Guesses the markup by counting its signs in the text, and reads the page with that reader. `isHeading` says
/// whether a line's fields are the heading of a spreadsheet.
Document readPage(const QString& text, const std::function<bool(const QStringList&)>& isHeading,
                  const CallAnswer& answer = {});

} // namespace tower::markup
