#include "models/report/escaping.h"

namespace tower {
namespace {

/// Returns the end of the number, name, call or bracket that starts here.
qsizetype operandEnd(const QString& formula, qsizetype place) {
    place += QStringView(formula).mid(place).startsWith(u'-') ? 1 : 0;
    while (place < formula.size() &&
           (formula[place].isLetterOrNumber() || QStringView(u"._").contains(formula[place]))) {
        ++place;
    }
    for (int depth = 0; place < formula.size() && (depth > 0 || formula[place] == u'('); ++place) {
        if (formula[place] == u'(') {
            ++depth;
        } else if (formula[place] == u')') {
            --depth;
        }
    }
    return place;
}

bool isControl(QChar letter) {
    const QChar::Category category = letter.category();
    return category == QChar::Other_Control || category == QChar::Separator_Line ||
           category == QChar::Separator_Paragraph;
}

/// A spreadsheet that splits at another separator than the file's ignores our quotes. It then starts a cell after
/// each such separator and each line break in the text, so "typo;=2+2" becomes "typo;'=2+2".
QString withFormulasEscaped(const QString& text, QChar separator) {
    QString escaped;
    escaped.reserve(text.size());
    bool mayStartACell = true;
    for (const QChar letter : text) {
        if (mayStartACell && QStringView(u"=+-@").contains(letter)) {
            escaped += u'\'';
        }
        escaped += letter;
        if (letter != separator && QStringView(u",;\n").contains(letter)) {
            mayStartACell = true;
        } else if (!letter.isSpace() && letter != u'"') {
            mayStartACell = false;
        }
    }
    return escaped;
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
    return printableText(text).replace(u'\n', u' ');
}

QString printableText(const QString& text) {
    QString printable = text;
    for (QChar& letter : printable.replace("\r\n", "\n")) {
        if (letter != u'\n' && isControl(letter)) {
            letter = u' ';
        }
    }
    return printable;
}

QString jsonWithControlsEscaped(const QString& json) {
    QString escaped;
    escaped.reserve(json.size());
    for (const QChar letter : json) {
        if (isControl(letter)) {
            escaped += QString("\\u%1").arg(static_cast<int>(letter.unicode()), 4, 16, QChar(u'0'));
        } else {
            escaped += letter;
        }
    }
    return escaped;
}

QString spreadsheetText(const QString& text, QChar separator) {
    QString cell = withFormulasEscaped(separator == u'\t' ? oneLineText(text) : printableText(text), separator);
    // A semicolon needs quotes too, since many spreadsheets split a CSV file there.
    const bool splits = separator != u'\t' && (cell.contains(separator) || cell.contains(u';') ||
                                               cell.contains(u'"') || cell.contains(u'\n'));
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
