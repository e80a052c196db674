// This file holds Number's rounding, powers and logarithms. A power stays exact if it is rational and not too long,
// and a logarithm if it is whole.
#include "models/common/error.h"
#include "models/common/text.h"
#include "models/formula/number_storage.h"
#include "models/formula/trusted_digits.h"

namespace tower {
namespace {

std::optional<mpq_class> exactRoot(const mpq_class& value, const mpz_class& degree) {
    if (degree == 1 || value == 1) {
        return value;
    }
    mpq_class root;
    if (degree.fits_uint_p() && degree.get_ui() < NumberStorage::exactBits &&
        mpz_root(root.get_num_mpz_t(), value.get_num_mpz_t(), degree.get_ui()) != 0 &&
        mpz_root(root.get_den_mpz_t(), value.get_den_mpz_t(), degree.get_ui()) != 0) {
        return root;
    }
    return std::nullopt;
}

std::optional<Number> exactPower(const mpq_class& base, const mpq_class& exponent) {
    std::optional<mpq_class> result = exactRoot(base, exponent.get_den());
    const mpz_class times = abs(exponent.get_num());
    if (!result || !times.fits_uint_p() || times.get_ui() > NumberStorage::exactBits ||
        times.get_ui() * (NumberStorage::bits(*result) - 2) > NumberStorage::exactBits) {
        return std::nullopt;
    }
    mpz_pow_ui(result->get_num_mpz_t(), result->get_num_mpz_t(), times.get_ui());
    mpz_pow_ui(result->get_den_mpz_t(), result->get_den_mpz_t(), times.get_ui());
    return NumberStorage::make(exponent < 0 ? mpq_class(1 / *result) : std::move(*result));
}

Number powerOfNegative(const Number& base, const Number& exponent) {
    if (!exponent.isInteger()) {
        throw InputError(Cause::Undefined, Text::tr("A negative number has no fractional power."));
    }
    // The sign depends on whether the exponent is odd.
    requireKnownUnits(exponent);
    const Number size = base.abs().pow(exponent);
    return (exponent / 2).isInteger() ? size : -size;
}

} // namespace

Number Number::floor() const {
    if (!m_big) {
        return m_numerator / m_denominator - (m_numerator % m_denominator < 0 ? 1 : 0);
    }
    mpq_class result;
    if (const auto* exact = std::get_if<mpq_class>(&m_big->value)) {
        mpz_fdiv_q(result.get_num_mpz_t(), exact->get_num_mpz_t(), exact->get_den_mpz_t());
    } else {
        const Float trusted = NumberStorage::toFloat(*this, Float::trustedBits);
        if (mpfr_get_exp(trusted.get()) > Float::trustedBits) {
            return *this; // Its units digit is not known, so it must not pass for exact.
        }
        mpfr_get_z(result.get_num_mpz_t(), trusted.get(), MPFR_RNDD);
    }
    return NumberStorage::make(std::move(result));
}

Number Number::round() const {
    Number below = floor();
    if (below == *this) {
        return below;
    }
    const auto toMiddle = *this * 2 <=> below * 2 + 1;
    const bool down = std::is_lt(toMiddle) || (std::is_eq(toMiddle) && (below / 2).isInteger());
    return down ? below : below + 1;
}

Number Number::pow(const Number& exponent) const {
    if (exponent.isZero() || *this == 1) {
        return 1;
    }
    if (isZero()) {
        // A negative exponent throws the error for a division by zero.
        return exponent.sign() > 0 ? Number(0) : 1 / *this;
    }
    if (sign() < 0) {
        return powerOfNegative(*this, exponent);
    }
    if (isExact() && exponent.isExact()) {
        if (auto exact = exactPower(NumberStorage::fraction(*this), NumberStorage::fraction(exponent))) {
            return *exact;
        }
    }
    Float result;
    const Float power = NumberStorage::toFloat(exponent);
    if (*this == 2) {
        mpfr_exp2(result.get(), power.get(), MPFR_RNDN);
    } else {
        mpfr_pow(result.get(), NumberStorage::toFloat(*this).get(), power.get(), MPFR_RNDN);
    }
    if (mpfr_zero_p(result.get())) {
        NumberStorage::refuseMagnitude(false);
    }
    return NumberStorage::make(std::move(result));
}

Number Number::sqrt() const {
    if (sign() < 0) {
        throw InputError(Cause::Undefined, Text::tr("A negative number has no square root."));
    }
    return pow(Number(1) / 2);
}

Number Number::ln() const {
    if (sign() <= 0) {
        throw InputError(Cause::Undefined, Text::tr("Only a number above 0 has a logarithm."));
    }
    if (*this == 1) {
        return 0;
    }
    Float result;
    mpfr_log(result.get(), NumberStorage::toFloat(*this).get(), MPFR_RNDN);
    return NumberStorage::make(std::move(result));
}

Number Number::log(const Number& base) const {
    if (base.sign() <= 0 || base == 1) {
        throw InputError(Cause::Undefined, Text::tr("The base of a logarithm must be above 0, and not 1."));
    }
    const Number result = ln() / base.ln();
    const Number whole = result.round();
    constexpr double nearlyWhole = 1e-6;
    return (result - whole).abs().toDouble() < nearlyWhole && base.pow(whole) == *this ? whole : result;
}

Number Number::exp() const {
    if (isZero()) {
        return 1;
    }
    Float result;
    mpfr_exp(result.get(), NumberStorage::toFloat(*this).get(), MPFR_RNDN);
    if (mpfr_zero_p(result.get())) {
        NumberStorage::refuseMagnitude(false);
    }
    return NumberStorage::make(std::move(result));
}

} // namespace tower
