#include "models/report/escaping.h"

namespace tower {
namespace {

/// The end of the number, name, call or bracket that starts here.
qsizetype operandEnd(const QString& formula, qsizetype place) {
    place += QStringView(formula).mid(place).startsWith(u'-') ? 1 : 0;
    while (place < formula.size() &&
           (formula[place].isLetterOrNumber() || QStringView(u"._").contains(formula[place]))) {
        ++place;
    }
    for (int depth = 0; place < formula.size() && (depth > 0 || formula[place] == u'('); ++place) {
        depth += formula[place] == u'(' ? 1 : formula[place] == u')' ? -1 : 0;
    }
    return place;
}

} // namespace

QString wikiFormula(const QString& formula) {
    QString written;
    qsizetype done = 0;
    for (qsizetype caret = formula.indexOf(u'^'); caret >= 0; caret = formula.indexOf(u'^', caret + 1)) {
        const qsizetype end = caret < done ? 0 : operandEnd(formula, caret + 1);
        // A tower of powers keeps its first caret, since superscripts side by side would read from the left.
        if (end > caret + 1 && !QStringView(formula).mid(end).trimmed().startsWith(u'^')) {
            const qsizetype bracket = formula[caret + 1] == u'(' && formula[end - 1] == u')' ? 1 : 0;
            written += wikiText(formula.mid(done, caret - done)) + "<sup>" +
                       wikiText(formula.mid(caret + 1 + bracket, end - caret - 1 - 2 * bracket)) + "</sup>";
            done = end;
        }
    }
    return written + wikiText(formula.mid(done));
}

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
