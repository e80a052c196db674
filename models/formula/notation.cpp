#include "models/formula/notation.h"

#include "models/common/text.h"

namespace tower {
namespace {

constexpr int shortDigits = 4;
constexpr int fullDigits = 15;
/// These two are powers of ten. Full notation gets an exponent from 1e30 up, and every notation below 1e-4.
constexpr qint64 longestFull = 30;
constexpr qint64 smallestPositional = -4;

/// Writes the digits of value / 10^scale, with the decimal mark and the group separator.
QString layOut(const Decimal& value, qint64 scale, QChar point, const QString& group = {}) {
    QString whole = QString::fromStdString(value.digits);
    QString fraction;
    const qsizetype wholeDigits = value.exponent - scale + 1;
    if (wholeDigits <= 0) {
        fraction = QString(-wholeDigits, u'0') + whole;
        whole = "0";
    } else {
        fraction = whole.mid(wholeDigits);
        whole = whole.leftJustified(wholeDigits, u'0', true);
    }
    for (qsizetype place = whole.size() - 3; place > 0; place -= 3) {
        whole.insert(place, group);
    }
    return (value.negative ? "-" : "") + whole + (fraction.isEmpty() ? QString() : point + fraction);
}

QString withoutLocale(const Decimal& value, qint64 longest, const QString& continuation = {}) {
    constexpr qint64 smallest = -7;
    if (value.exponent < smallest || value.exponent >= longest) {
        return layOut(value, value.exponent, u'.') + continuation + u'e' + QString::number(value.exponent);
    }
    return layOut(value, 0, u'.') + continuation;
}

qint64 downToThousands(qint64 exponent) {
    return exponent - ((exponent % 3) + 3) % 3;
}

} // namespace

QStringList notationLabels() {
    return {Text::tr("Short"), Text::tr("Scientific"), Text::tr("Engineering"), Text::tr("Full")};
}

QStringList notationNames() {
    return {"short", "scientific", "engineering", "full"};
}

NumberFormat::NumberFormat(Notation notation, const QLocale& locale)
    : m_notation(notation), m_mark(locale.decimalPoint() == u"," ? DecimalMark::Comma : DecimalMark::Point),
      m_group(locale.groupSeparator()) {
    if (m_group.size() != 1 || !(m_group[0].isSpace() || m_group == u"’")) {
        m_group = m_mark == DecimalMark::Comma ? "." : ",";
    }
}

NumberFormat NumberFormat::with(Notation notation) const {
    NumberFormat other = *this;
    other.m_notation = notation;
    return other;
}

QString NumberFormat::positional(const Decimal& value, qint64 scale) const {
    return layOut(value, scale, m_mark == DecimalMark::Comma ? u',' : u'.', m_group);
}

QString NumberFormat::exponential(const Decimal& value, qint64 scale) const {
    return positional(value, scale) + u'e' + QString::number(scale);
}

QString NumberFormat::amount(const Number& value) const {
    const Decimal decimal = value.toDecimal(m_notation == Notation::Full ? fullDigits : shortDigits);
    const qint64 exponent = decimal.exponent;
    if (exponent >= smallestPositional && exponent < shortDigits) {
        return positional(decimal);
    }
    const qint64 thousands = downToThousands(exponent);
    switch (m_notation) {
    case Notation::Short:
        if (const auto suffix = printedSuffix(thousands)) {
            return positional(decimal, thousands) + *suffix;
        }
        break;
    case Notation::Engineering:
        return exponential(decimal, thousands);
    case Notation::Full:
        if (exponent > 0 && exponent < longestFull) {
            return positional(value.toDecimal(std::max(fullDigits, static_cast<int>(exponent) + 1)));
        }
        break;
    case Notation::Scientific:
        break;
    }
    return exponential(decimal, exponent);
}

QString NumberFormat::price(const Number& value) const {
    const qint64 exponent = value.toDecimal(2 * fullDigits).exponent;
    qint64 digits = shortDigits;
    if (m_notation == Notation::Full) {
        digits = exponent < longestFull ? std::max<qint64>(fullDigits, exponent + 1) : fullDigits;
    }
    const Number unit = Number::fromDigits("1", exponent + 1 - digits);
    return amount((value / unit).ceil() * unit);
}

QString NumberFormat::count(qint64 value) const {
    constexpr int digitsOfInteger = 19;
    return positional(Number(value).toDecimal(digitsOfInteger));
}

QString NumberFormat::ratio(const Number& value) const {
    const Decimal decimal = value.toDecimal(3);
    const bool modest = m_notation != Notation::Full && decimal.exponent >= -2 && decimal.exponent < 3;
    // A ratio has three digits, unless they would turn a small gain or loss into "×1".
    return modest && decimal.digits != "1" ? positional(decimal) : amount(value);
}

QString NumberFormat::percent(const Number& share) const {
    const Number hundredths = (share * 10000).round();
    if (hundredths.isZero() && share.sign() > 0) {
        return Text::tr("<%1%").arg(amount(Number(1) / 100));
    }
    return Text::tr("%1%").arg(amount(hundredths / 100));
}

QString NumberFormat::duration(const Number& seconds) const {
    constexpr qint64 minute = 60;
    constexpr qint64 hour = 60 * minute;
    constexpr qint64 day = 24 * hour;
    constexpr qint64 year = 365 * day;
    if (seconds.sign() > 0 && seconds < 1) {
        return Text::tr("<1 s");
    }
    if (m_endsAtALifetime && isBeyondALifetime(seconds)) {
        return Text::tr("out of reach");
    }
    if (seconds >= year) {
        return Text::tr("%1 years").arg(amount(seconds / year));
    }
    const auto inUnits = [&](qint64 unit) { return *(seconds / unit).round().toInteger(); };
    const qint64 whole = inUnits(1);
    if (whole < minute) {
        return Text::tr("%1 s").arg(whole);
    }
    if (whole < hour && whole % minute == 0) {
        return Text::tr("%1 min").arg(whole / minute);
    }
    if (whole < hour) {
        return Text::tr("%1 min %2 s").arg(whole / minute).arg(whole % minute);
    }
    if (const qint64 minutes = inUnits(minute); minutes < day / minute) {
        return minutes % 60 == 0 ? Text::tr("%1 h").arg(minutes / 60)
                                 : Text::tr("%1 h %2 min").arg(minutes / 60).arg(minutes % 60);
    }
    const qint64 hours = inUnits(hour);
    return hours % 24 == 0 ? Text::tr("%1 d").arg(hours / 24)
                           : Text::tr("%1 d %2 h").arg(hours / 24).arg(hours % 24);
}

NumberFormat NumberFormat::withinALifetime() const {
    NumberFormat format = *this;
    format.m_endsAtALifetime = true;
    return format;
}

bool isBeyondALifetime(const Number& seconds) {
    constexpr qint64 eightyYears = qint64(80) * 365 * 24 * 3600;
    return seconds > eightyYears;
}

QString NumberFormat::editable(const Number& value) const {
    if (QString brief = amount(value); readNumber(brief, m_mark) == value) {
        return brief;
    }
    return plainText(value).replace(u'.', m_mark == DecimalMark::Comma ? u',' : u'.');
}

QString plainText(const Number& value) {
    constexpr int inexactDigits = 20;
    if (const auto exact = value.toExactDecimal()) {
        return withoutLocale(*exact,
                             std::max<qint64>(inexactDigits + 1, static_cast<qint64>(exact->digits.size())));
    }
    return withoutLocale(value.toDecimal(inexactDigits), inexactDigits - 1);
}

QString stepText(const Number& value) {
    constexpr int exactDigits = 12;
    constexpr int roundedDigits = 7;
    const Decimal decimal = value.toDecimal(exactDigits);
    const Number shown = Number::fromDigits(decimal.digits, decimal.exponent + 1 - qint64(decimal.digits.size()));
    return shown == value.abs() ? withoutLocale(decimal, exactDigits)
                                : withoutLocale(value.toDecimal(roundedDigits), roundedDigits, "…");
}

} // namespace tower
