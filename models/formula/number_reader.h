#pragma once

#include "models/formula/number.h"

#include <QString>

namespace tower {

/// The decimal mark decides only the ambiguous forms, such as 1,500 and 1.500.
enum class DecimalMark { Point, Comma };

/// Reads a number as people type it (docs/formulas.md), or throws InputError.
Number readNumber(QStringView text, DecimalMark mark = DecimalMark::Point);

/// Works as readNumber, but refuses what is below 0.
Number readAmount(QStringView text, DecimalMark mark = DecimalMark::Point);

/// Works as readNumber, but refuses fractions and what is outside the bounds.
qint64 readCount(QStringView text, qint64 least, qint64 most, DecimalMark mark = DecimalMark::Point);

/// Where a comma only separates, "1,000" would pass for 1 and 0. Throws InputError if the comma at this place
/// stands between a digit and a number with a leading zero.
void refuseThousandsComma(QStringView text, qsizetype comma);

/// Returns the power of ten that a suffix such as "M" or "qa" stands for.
std::optional<int> suffixExponent(QStringView suffix);
/// Returns the suffix that we print for a power of ten, if there is one.
std::optional<QString> printedSuffix(qint64 exponent);

} // namespace tower
