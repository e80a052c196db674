#include "models/formula/number_reader.h"

#include "models/common/error.h"
#include "models/common/error_wording.h"
#include "models/common/text.h"

#include <QStringList>

#include <algorithm>
#include <array>

namespace tower {
namespace {

constexpr std::array<QStringView, 23> suffixes{u"K",   u"M",   u"B",   u"T",   u"Qa", u"Qi",  u"Sx",  u"Sp",
                                               u"Oc",  u"No",  u"Dc",  u"UD",  u"DD", u"TD",  u"QaD", u"QiD",
                                               u"SxD", u"SpD", u"OcD", u"NoD", u"Vi", u"UVi", u"DVi"};
// The game is known to use the first six. The rest are a guess, so we read them and never print them.
constexpr qint64 printedSuffixes = 6;
constexpr qsizetype longestNumber = 20000;

/// Returns the text with one spelling for each kind of space, minus and digit, and without invisible marks.
QString tidied(QStringView text) {
    QString tidy;
    for (const QChar letter : text.toString().normalized(QString::NormalizationForm_C)) {
        if (letter.isDigit()) {
            tidy += QChar(u'0' + letter.digitValue());
        } else if (letter.isSpace() || letter == u'\'' || letter == u'’' || letter == u'_') {
            tidy += u' ';
        } else if (letter == u'−' || letter == u'–') {
            tidy += u'-';
        } else if (letter.category() != QChar::Other_Format) {
            tidy += letter;
        }
    }
    return tidy.trimmed();
}

bool takeSign(QStringView& text) {
    const bool negative = text.startsWith(u'-');
    if (negative || text.startsWith(u'+')) {
        text = text.mid(1).trimmed();
    }
    return negative;
}

bool allDigits(QStringView text) {
    return std::all_of(text.begin(), text.end(), [](QChar letter) { return letter.isDigit(); });
}

/// Returns the power of ten that the text after the digits stands for: an exponent, a suffix, or both.
std::optional<qint64> scaleOf(QStringView tail) {
    qint64 exponent = 0;
    for (const QStringView opening : {u"e", u"x10^", u"×10^", u"*10^"}) {
        if (!tail.startsWith(opening, Qt::CaseInsensitive)) {
            continue;
        }
        tail = tail.mid(opening.size());
        const bool negative = takeSign(tail);
        if (tail.isEmpty() || !tail[0].isDigit()) {
            return std::nullopt;
        }
        for (; !tail.isEmpty() && tail[0].isDigit(); tail = tail.mid(1)) {
            // The cap prevents overflow, and is still large enough for Number to refuse.
            exponent = std::min(exponent * 10 + tail[0].digitValue(), Number::maxExponent * 10);
        }
        exponent = negative ? -exponent : exponent;
        break;
    }
    if (tail.isEmpty()) {
        return exponent;
    }
    const auto suffix = suffixExponent(tail);
    return suffix ? std::optional(exponent + *suffix) : std::nullopt;
}

/// Returns the position of the decimal mark, or -1. `scaled` says that an exponent or a suffix follows.
qsizetype decimalPosition(QStringView digits, bool scaled, DecimalMark mark) {
    const qsizetype last = std::max(digits.lastIndexOf(u'.'), digits.lastIndexOf(u','));
    if (last < 0 || digits.count(digits[last]) > 1) {
        return -1;
    }
    const QStringView head = digits.left(last);
    const bool couldGroup = !scaled && digits.size() - last == 4 && !head.isEmpty() && head.size() <= 3 &&
                            head[0] != u'0' && allDigits(head);
    const QChar decimal = mark == DecimalMark::Point ? u'.' : u',';
    return couldGroup && digits[last] != decimal ? -1 : last;
}

/// Returns the digits without their group separators, if the groups are threes (or as in the Indian 15,00,000).
std::optional<QString> ungrouped(QStringView whole) {
    const auto* separator = std::find_if(whole.begin(), whole.end(), [](QChar c) { return !c.isDigit(); });
    if (separator == whole.end()) {
        return whole.toString();
    }
    const QStringList groups = whole.toString().split(*separator);
    const qsizetype middle = groups.size() > 2 && groups[1].size() == 2 && *separator == u',' ? 2 : 3;
    const bool regular = std::all_of(groups.begin() + 1, groups.end() - 1,
                                     [&](const QString& group) { return group.size() == middle; });
    QString digits = groups.join(QString());
    if (!regular || groups.first().isEmpty() || groups.first().size() > middle || groups.last().size() != 3 ||
        digits[0] == u'0' || !allDigits(digits)) {
        return std::nullopt;
    }
    return digits;
}

} // namespace

Number readNumber(QStringView text, DecimalMark mark) {
    if (text.size() > longestNumber) {
        throw InputError(Cause::BeyondLimit,
                         Text::tr("A number can have at most %1 characters.").arg(longestNumber));
    }
    const QString tidy = tidied(text);
    if (tidy.isEmpty()) {
        throw InputError(Cause::Syntax, Text::tr("A number is needed."));
    }
    QStringView rest = tidy;
    const bool negative = takeSign(rest);
    const auto* end = std::find_if(rest.begin(), rest.end(),
                                   [](QChar c) { return !c.isDigit() && c != u'.' && c != u',' && c != u' '; });
    const QStringView digits = QStringView(rest.begin(), end).trimmed();
    const QString tail = QStringView(end, rest.end()).toString().remove(u' ');
    const auto scale = scaleOf(tail);
    if (!scale || std::none_of(digits.begin(), digits.end(), [](QChar c) { return c.isDigit(); })) {
        throw InputError(Cause::Syntax,
                         Text::tr("%1 is not a number. Examples: 1500000, 1.5M, 1.5e6.").arg(quoted(text)));
    }
    const qsizetype point = decimalPosition(digits, !tail.isEmpty(), mark);
    const auto whole = ungrouped(point < 0 ? digits : digits.left(point));
    const QStringView fraction = point < 0 ? QStringView() : digits.mid(point + 1);
    if (!whole || !allDigits(fraction)) {
        throw InputError(
            Cause::Syntax,
            Text::tr("%1 has a misplaced separator: thousands come in groups of three.").arg(quoted(text)));
    }
    const Number size = Number::fromDigits((*whole + fraction.toString()).toStdString(), *scale - fraction.size());
    return negative ? -size : size;
}

Number readAmount(QStringView text, DecimalMark mark) {
    Number amount = readNumber(text, mark);
    if (amount.sign() < 0) {
        throw InputError(Cause::OutOfRange, Text::tr("%1 is negative; it must be 0 or more.").arg(quoted(text)));
    }
    return amount;
}

qint64 readCount(QStringView text, qint64 least, qint64 most, DecimalMark mark) {
    const Number count = readNumber(text, mark);
    if (!count.isInteger()) {
        throw InputError(Cause::OutOfRange, Text::tr("%1 is not a whole number.").arg(quoted(text)));
    }
    if (count < least) {
        throw InputError(Cause::OutOfRange,
                         Text::tr("%1 is below the minimum of %2.").arg(quoted(text), QString::number(least)));
    }
    if (count > most) {
        throw InputError(Cause::OutOfRange,
                         Text::tr("%1 is above the maximum of %2.").arg(quoted(text), QString::number(most)));
    }
    return *count.toInteger();
}

std::optional<int> suffixExponent(QStringView suffix) {
    int exponent = 0;
    for (const QStringView known : suffixes) {
        exponent += 3;
        if (suffix.compare(known, Qt::CaseInsensitive) == 0) {
            return exponent;
        }
    }
    return std::nullopt;
}

std::optional<QString> printedSuffix(qint64 exponent) {
    if (exponent < 3 || exponent % 3 != 0 || exponent / 3 > printedSuffixes) {
        return std::nullopt;
    }
    return suffixes.at(static_cast<size_t>(exponent / 3 - 1)).toString();
}

void refuseThousandsComma(QStringView text, qsizetype comma) {
    const QStringView after = text.mid(comma + 1);
    if (comma > 0 && text[comma - 1].isDigit() && after.size() > 1 && after[0] == u'0' && after[1].isDigit()) {
        const auto digits = std::ranges::find_if_not(after, [](QChar c) { return c.isDigit(); }) - after.begin();
        const bool followsZero = text[comma - 1] == u'0' && (comma == 1 || !text[comma - 2].isDigit());
        throw InputError(Cause::Syntax,
                         digits == 3 && !followsZero
                             ? Text::tr("This comma looks like a thousands separator, but here a comma only "
                                        "separates values. Write 1000 for 1,000.")
                             : Text::tr("This comma looks like a decimal comma, but here a comma only separates "
                                        "values. Write 0.05 for 0,05."))
            .at({comma, 1});
    }
}

} // namespace tower
