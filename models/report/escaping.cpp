#include "models/report/escaping.h"

namespace tower {

QString oneLineText(const QString& text) {
    QString line = text;
    for (QChar& letter : line) {
        if (letter.category() == QChar::Other_Control || letter.category() == QChar::Separator_Line) {
            letter = u' ';
        }
    }
    return line;
}

QString spreadsheetText(const QString& text, QChar separator) {
    QString cell = separator == u'\t' ? oneLineText(text) : text;
    if (const QString start = cell.trimmed(); !start.isEmpty() && QStringView(u"=+-@").contains(start[0])) {
        cell.prepend(u'\'');
    }
    // A semicolon too, since that is where many spreadsheets split a CSV file.
    const bool splits = separator != u'\t' && (cell.contains(separator) || cell.contains(u';') ||
                                               cell.contains(u'"') || cell.contains(u'\n') || cell.contains(u'\r'));
    return splits || cell.startsWith(u'"') ? u'"' + cell.replace(u'"', "\"\"") + u'"' : cell;
}

QString markdownText(const QString& text) {
    QString escaped;
    for (const QChar letter : oneLineText(text)) {
        if (QStringView(u"\\`*_[]<>|&~^$").contains(letter)) {
            escaped += u'\\';
        }
        escaped += letter;
    }
    return escaped;
}

QString wikiText(const QString& text) {
    const QString line = oneLineText(text);
    QString escaped;
    for (qsizetype i = 0; i < line.size(); ++i) {
        const QChar letter = line[i];
        const QChar next = i + 1 < line.size() ? line[i + 1] : QChar();
        // These are markup only when doubled: '' !! __ ~~~, and the :// of a bare link.
        const bool doubled =
            (QStringView(u"'!_~").contains(letter) && next == letter) || (letter == u':' && next == u'/');
        if (doubled || QStringView(u"|[]{}<>&").contains(letter)) {
            escaped += QString("&#%1;").arg(static_cast<int>(letter.unicode()));
        } else {
            escaped += letter;
        }
    }
    return escaped;
}

} // namespace tower
