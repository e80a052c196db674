#include "models/desk/observations.h"

#include "models/common/error.h"
#include "models/common/text.h"

#include <QStringList>

#include <algorithm>

namespace tower {
namespace {

/// By the first separator that the line has, so that a decimal comma survives beside a tab or a semicolon.
QStringList fieldsOf(const QString& line) {
    for (const QChar separator : QStringView(u"\t;=: ,")) {
        if (line.contains(separator)) {
            QStringList fields = line.split(separator, Qt::SkipEmptyParts);
            if (separator == u' ' && fields.first().endsWith(u',')) {
                fields.first().chop(1);
            }
            return fields;
        }
    }
    return {line};
}

} // namespace

ShownFigure readShownFigure(const QString& text, DecimalMark mark) {
    const Number value = readNumber(text, mark);
    qint64 significant = 0;
    for (const QChar letter : text) {
        if (letter.isLetter() || letter == u'×' || letter == u'*') {
            break;
        }
        significant += letter.isDigit() && (significant > 0 || letter.digitValue() > 0) ? 1 : 0;
    }
    constexpr int everyDigit = 40;
    return {value,
            value.isZero() ? 0 : Number::fromDigits("1", value.toDecimal(everyDigit).exponent + 1 - significant)};
}

std::map<Number, ShownFigure> readObservations(const QString& text, DecimalMark mark) {
    QString lines = QString(text).replace(u'\r', u'\n').trimmed();
    if (!lines.contains(u'\n') && lines.contains(u'=')) {
        // In a list on one line a comma only separates.
        mark = DecimalMark::Point;
        lines.replace(u',', u'\n').replace(u';', u'\n');
    }
    std::map<Number, ShownFigure> observed;
    int number = 0;
    for (const QString& raw : lines.split(u'\n')) {
        const QString line = raw.trimmed();
        const bool isHeading = observed.empty() && lines.contains(u'\n') &&
                               std::none_of(line.begin(), line.end(), [](QChar c) { return c.isDigit(); });
        if (line.isEmpty() || isHeading) {
            continue;
        }
        within(Text::tr("Observed pair %1").arg(++number), [&] {
            const QStringList fields = fieldsOf(line);
            if (fields.size() != 2) {
                throw InputError(Cause::Syntax,
                                 Text::tr("%1 is not an input and a value, such as 25=10.").arg(quoted(line)));
            }
            if (!observed.emplace(readNumber(fields[0], mark), readShownFigure(fields[1], mark)).second) {
                throw InputError(Cause::Syntax, Text::tr("%1 is given twice.").arg(quoted(fields[0])));
            }
        });
    }
    return observed;
}

} // namespace tower
