#pragma once

#include "models/markup/document.h"

#include <QStringList>

#include <functional>

namespace tower::markup {

/// Each throws InputError, with the line, for what is beyond a limit or would hide the rest of the page.
Document readWikitext(const QString& text);
Document readMarkdown(const QString& text);
Document readBbCode(const QString& text);
/// A spreadsheet, or text copied from a browser, whose tables have tabs between their cells.
Document readPlainText(const QString& text, QChar separator);

/// By the reader whose markup the text has most of. `isHeading` knows a spreadsheet by its first lines.
Document readPage(const QString& text, const std::function<bool(const QStringList&)>& isHeading);

} // namespace tower::markup
