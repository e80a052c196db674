#include "models/formula/trusted_digits.h"

#include "models/common/error.h"
#include "models/common/text.h"

namespace tower {
namespace {

/// The 200 trusted bits of a float hold this many decimal digits.
constexpr int trustedDigits = 60;
/// No output shows more digits than this of a number that is not exact.
constexpr int shownDigits = 20;

void requireKnownDecimals(const Number& value, int decimals) {
    if (!value.isExact() && value.magnitude() + decimals > trustedDigits) {
        throw InputError(Cause::BeyondLimit,
                         Text::tr("This depends on the last digits of a number that is too long to be exact. Only "
                                  "its first %1 digits are known.")
                             .arg(trustedDigits));
    }
}

} // namespace

Number remainderOf(const Number& value, const Number& divisor) {
    const Number quotient = value / divisor;
    requireKnownDecimals(quotient, shownDigits);
    const Number multiple = divisor * quotient.floor();
    requireDistinguishable(value, multiple);
    return value - multiple;
}

void requireDistinguishable(const Number& left, const Number& right) {
    if (!(left.isExact() && right.isExact()) && left == right) {
        requireKnownUnits(left);
        requireKnownUnits(right);
    }
}

void requireKnownUnits(const Number& value) {
    requireKnownDecimals(value, 0);
}

} // namespace tower
