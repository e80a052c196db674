// A number that is not exact has about 60 digits that can be trusted. Most operations keep that many. A remainder,
// a difference of two alike numbers and a comparison of them depend on the last digits instead: 10^5000+1 is
// stored as 10^5000, so its remainder by 10 would come out as 0. These functions refuse such results.
#pragma once

#include "models/formula/number.h"

namespace tower {

/// Returns the remainder, with the sign of the divisor. Throws InputError if too few of its digits are known.
Number remainderOf(const Number& value, const Number& divisor);

/// Throws InputError if the two agree in all trusted digits, and yet may differ by 1 or more.
void requireDistinguishable(const Number& left, const Number& right);

/// Throws InputError unless the digit before the point is known.
void requireKnownUnits(const Number& value);

} // namespace tower
