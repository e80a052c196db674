#pragma once

#include "models/formula/number_reader.h"

#include <QLocale>

namespace tower {

enum class Notation { Short, Scientific, Engineering, Full };

/// The names used in files and flags, in the enum's order.
QStringList notationNames();

/// Prints numbers for people, in one notation and one language's separators. readNumber reads all of it back.
class NumberFormat {
public:
    explicit NumberFormat(Notation notation = Notation::Short, const QLocale& locale = QLocale::c());

    Notation notation() const { return m_notation; }
    DecimalMark decimalMark() const { return m_mark; }
    NumberFormat with(Notation notation) const;
    /// For where full notation has no room.
    NumberFormat compact() const { return m_notation == Notation::Full ? with(Notation::Short) : *this; }

    QString amount(const Number& value) const;
    /// Rounded up, so that what is shown is enough to pay it.
    QString price(const Number& value) const;
    /// Whole and grouped in every notation.
    QString count(qint64 value) const;
    /// Such as ×27.3, and the same without its sign, for a sentence.
    QString factor(const Number& value) const { return u'×' + ratio(value); }
    QString ratio(const Number& value) const;
    QString percent(const Number& share) const;
    QString duration(const Number& seconds) const;
    /// For advice: a duration beyond a lifetime then reads "out of reach".
    NumberFormat withinALifetime() const;
    /// Text for an input field: short where that loses nothing, otherwise every digit.
    QString editable(const Number& value) const;

private:
    QString positional(const Decimal& value, qint64 scale = 0) const;
    QString exponential(const Decimal& value, qint64 scale) const;

    Notation m_notation;
    DecimalMark m_mark;
    QString m_group;
    bool m_endsAtALifetime = false;
};

bool isBeyondALifetime(const Number& seconds);

/// For programs: exact where the decimal expansion ends, otherwise 20 significant digits.
QString plainText(const Number& value);

/// For the steps of a formula: exact up to 12 digits, otherwise 7 and "…".
QString stepText(const Number& value);

} // namespace tower
