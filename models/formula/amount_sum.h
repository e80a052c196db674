#pragma once

#include "models/formula/number_reader.h"

namespace tower {

/// Reads an amount that may be a sum, such as "50B+1.2T", "40 million" or "40*8*3600". Each number in it is read as
/// readNumber does, so "1,5M * 2" works in German. Throws InputError, also for a result below 0.
Number readAmountOrSum(const QString& typed, DecimalMark mark = DecimalMark::Point);

} // namespace tower
