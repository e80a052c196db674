#include "models/fit/observations.h"

#include "models/common/error.h"
#include "models/common/error_wording.h"
#include "models/common/progress.h"
#include "models/common/text.h"
#include "models/formula/notation.h"

#include <QStringList>

#include <algorithm>

namespace tower::fit {
namespace {

/// Splits at the first of the possible separators that the line has. The comma is tried last, so that a decimal
/// comma survives beside a tab or a semicolon.
QStringList fieldsOf(QString line) {
    if (line.count(u'\t') == 1) {
        return line.split(u'\t');
    }
    line = line.trimmed();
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

QString unambiguousText(const QString& typed, const markup::ShownFigure& figure) {
    try {
        if (markup::readShownFigure(typed, DecimalMark::Point) == figure &&
            markup::readShownFigure(typed, DecimalMark::Comma) == figure) {
            return typed.simplified();
        }
    } catch (const InputError&) {
        return unambiguousText(plainText(figure.value), figure);
    }
    if (figure.unit == 1 || figure.value.isZero()) {
        return plainText(figure.value);
    }
    // Scientific form keeps the trailing zeros, which say how precise the figure is: 1.500 becomes 1.500e0.
    const qint64 exponent =
        figure.value.toDecimal(1 + static_cast<int>(std::abs((figure.value / figure.unit).magnitude()))).exponent;
    QString digits = QString::fromStdString((figure.value / figure.unit).toExactDecimal().value().digits)
                         .leftJustified(exponent - figure.unit.toDecimal(1).exponent + 1, u'0');
    if (digits.size() > 1) {
        digits.insert(1, u'.');
    }
    return (figure.value.sign() < 0 ? "-" : "") + digits + u'e' + QString::number(exponent);
}

void requireFewObservedRows(size_t rows) {
    if (rows > mostObservedRows) {
        throw InputError(
            Cause::BeyondLimit,
            FormulaText::tr(
                "There are too many observations. A formula can be checked against %1, and fitted to %2.")
                .arg(mostObservedRows)
                .arg(mostObservations));
    }
}

std::vector<ObservedRow> splitObservations(const QString& text) {
    QString lines = QString(text).replace(u'\r', u'\n');
    // In a list on one line a comma only separates, and a point is decimal.
    const bool isList = !lines.trimmed().contains(u'\n') && lines.contains(u'=');
    if (isList) {
        lines.replace(u',', u'\n').replace(u';', u'\n');
    }
    std::vector<ObservedRow> rows;
    const bool hasSeveralLines = QStringView(lines).trimmed().contains(u'\n');
    for (const QStringView line : QStringView(lines).tokenize(u'\n')) {
        Progress::checkCurrent();
        const bool isHeading = rows.empty() && hasSeveralLines &&
                               std::ranges::none_of(line, [](QChar letter) { return letter.isDigit(); });
        if (line.trimmed().isEmpty() || isHeading) {
            continue;
        }
        requireFewObservedRows(rows.size() + 1);
        within(FormulaText::tr("Observed pair %1").arg(rows.size() + 1), [&] {
            QStringList fields = fieldsOf(line.toString());
            if (fields.size() != 2) {
                throw InputError(
                    Cause::Syntax,
                    FormulaText::tr("%1 is not an input and a value, such as 25=10.").arg(quoted(line.trimmed())));
            }
            for (QString& field : fields) {
                field = isList ? unambiguousText(field, markup::readShownFigure(field)) : field.trimmed();
            }
            rows.push_back({fields[0], fields[1]});
        });
    }
    return rows;
}

QString joinedObservations(const std::vector<ObservedRow>& rows) {
    QString text;
    for (const auto& [input, value] : rows) {
        if (!input.isEmpty() || !value.isEmpty()) {
            text += input + u'\t' + value + u'\n';
        }
    }
    return text;
}

std::map<Number, markup::ShownFigure> readObservations(const std::vector<ObservedRow>& rows, DecimalMark mark) {
    std::map<Number, markup::ShownFigure> observed;
    for (const ObservedRow& row : rows) {
        if (row.input.isEmpty() || row.value.isEmpty()) {
            continue;
        }
        within(FormulaText::tr("Observed pair %1").arg(&row - rows.data() + 1), [&] {
            const Number input = readNumber(row.input, mark);
            const markup::ShownFigure figure = markup::readShownFigure(row.value, mark);
            if (observed.emplace(input, figure).first->second.value != figure.value) {
                throw InputError(
                    Cause::Syntax,
                    FormulaText::tr("%1 is given twice, with different values.").arg(quoted(row.input)));
            }
        });
    }
    return observed;
}

} // namespace tower::fit
