#pragma once

#include "models/formula/number_reader.h"

#include <QLocale>

namespace tower {

enum class Notation { Short, Scientific, Engineering, Full };

/// Returns the names used in files and flags, in the enum's order.
QStringList notationNames();
/// Returns the names that people see, in the same order.
QStringList notationLabels();

/// Prints numbers for people, in one notation and one language's separators. readNumber reads all of it back.
class NumberFormat {
public:
    explicit NumberFormat(Notation notation = Notation::Short, const QLocale& locale = QLocale::c());

    Notation notation() const { return m_notation; }
    DecimalMark decimalMark() const { return m_mark; }
    NumberFormat with(Notation notation) const;
    /// Returns a format for narrow places, with short notation instead of full.
    NumberFormat compact() const { return m_notation == Notation::Full ? with(Notation::Short) : *this; }

    QString amount(const Number& value) const;
    /// A price is rounded up, so that what is shown is enough to pay it.
    QString price(const Number& value) const;
    /// A count has all its digits, in groups, in every notation.
    QString count(qint64 value) const;
    /// factor() gives "×27.3", and ratio() gives "27.3" for use in a sentence.
    QString factor(const Number& value) const { return u'×' + ratio(value); }
    QString ratio(const Number& value) const;
    QString percent(const Number& share) const;
    QString duration(const Number& seconds) const;
    /// Returns a format for advice, in which a duration of more than 80 years reads "out of reach".
    NumberFormat withinALifetime() const;
    /// Returns text for an input field. It is short where that loses nothing, and otherwise has every digit.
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

/// Returns text for programs. It is exact if the decimal expansion ends, and otherwise has 20 significant digits.
QString plainText(const Number& value);

/// Returns text for the steps of a formula. It is exact up to 12 digits, and otherwise has 7 digits and "…".
QString stepText(const Number& value);

} // namespace tower
