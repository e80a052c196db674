// This file converts between numbers and decimal digits, with no locale involved.
#include "models/formula/number_storage.h"

#include <cmath>

namespace tower {
namespace {

/// Returns digits * 10^scale as a Decimal.
Decimal normalised(bool negative, std::string digits, qint64 scale) {
    const qint64 exponent = scale + static_cast<qint64>(digits.size()) - 1;
    digits.erase(digits.find_last_not_of('0') + 1);
    return {negative, std::move(digits), exponent};
}

mpz_class powerOfTen(qint64 exponent) {
    mpz_class power;
    mpz_ui_pow_ui(power.get_mpz_t(), 10, static_cast<unsigned long>(exponent));
    return power;
}

/// Rounds half to even. `inexact` says that more non-zero digits follow the given ones.
Decimal rounded(bool negative, const std::string& digits, qint64 scale, size_t keep, bool inexact) {
    if (digits.size() <= keep) {
        return normalised(negative, digits, scale);
    }
    const bool beyondHalf = inexact || digits.find_first_not_of('0', keep + 1) != std::string::npos;
    const bool odd = (digits[keep - 1] - '0') % 2 == 1;
    std::string head = digits.substr(0, keep);
    if (digits[keep] > '5' || (digits[keep] == '5' && (beyondHalf || odd))) {
        head = mpz_class(mpz_class(head, 10) + 1).get_str();
    }
    return normalised(negative, head, scale + static_cast<qint64>(digits.size() - keep));
}

} // namespace

Number Number::fromDigits(const std::string& digits, qint64 exponent) {
    const size_t first = digits.find_first_not_of('0');
    if (first == std::string::npos) {
        return 0;
    }
    const qint64 size = exponent + static_cast<qint64>(digits.size() - first) - 1;
    if (std::abs(size) > maxExponent) {
        NumberStorage::refuseMagnitude(size > 0);
    }
    mpq_class value(mpz_class(digits, 10));
    // A decimal digit takes more than 3 bits, so a power of ten beyond this would be too long to stay exact.
    constexpr auto largestExactExponent = static_cast<qint64>(NumberStorage::exactBits / 3);
    if (std::abs(exponent) > largestExactExponent) {
        Float result;
        mpfr_set_str(result.get(), (digits + 'e' + std::to_string(exponent)).c_str(), 10, MPFR_RNDN);
        return NumberStorage::make(std::move(result));
    }
    if (exponent < 0) {
        value /= powerOfTen(-exponent);
    } else {
        value *= powerOfTen(exponent);
    }
    return NumberStorage::make(std::move(value));
}

Decimal Number::toDecimal(int significantDigits) const {
    const auto keep = static_cast<size_t>(significantDigits);
    if (isZero()) {
        return {};
    }
    if (isSmallInteger()) {
        return rounded(m_numerator < 0, std::to_string(std::abs(m_numerator)), 0, keep, false);
    }
    if (isExact()) {
        mpq_class scratch;
        const mpq_class& exact = NumberStorage::fraction(*this, scratch);
        // The quotient gets two digits more than were asked for, since the magnitude is an estimate.
        const qint64 scale = static_cast<qint64>(std::floor(magnitude())) - significantDigits - 2;
        const mpz_class numerator = ::abs(exact.get_num()) * powerOfTen(std::max<qint64>(0, -scale));
        const mpz_class denominator = exact.get_den() * powerOfTen(std::max<qint64>(0, scale));
        mpz_class quotient;
        mpz_class remainder;
        mpz_tdiv_qr(quotient.get_mpz_t(), remainder.get_mpz_t(), numerator.get_mpz_t(), denominator.get_mpz_t());
        return rounded(sign() < 0, quotient.get_str(), scale, keep, remainder != 0);
    }
    mpfr_exp_t exponent = 0;
    // mpfr_get_str needs room for the digits, a sign and a terminator, and never less than this.
    constexpr size_t smallestBuffer = 7;
    std::string buffer(std::max(keep + 2, smallestBuffer), '\0');
    mpfr_get_str(buffer.data(), &exponent, 10, keep, std::get<Float>(m_big->value).get(), MPFR_RNDN);
    return normalised(sign() < 0, buffer.substr(sign() < 0 ? 1 : 0, keep), exponent - significantDigits);
}

std::optional<Decimal> Number::toExactDecimal() const {
    if (!isExact()) {
        return std::nullopt;
    }
    if (isZero()) {
        return Decimal{};
    }
    const mpq_class value = NumberStorage::fraction(*this);
    // The expansion ends if the denominator has no prime factors but 2 and 5.
    mpz_class rest;
    const auto twos = mpz_remove(rest.get_mpz_t(), value.get_den_mpz_t(), mpz_class(2).get_mpz_t());
    const auto fives = mpz_remove(rest.get_mpz_t(), rest.get_mpz_t(), mpz_class(5).get_mpz_t());
    if (rest != 1) {
        return std::nullopt;
    }
    const auto places = static_cast<qint64>(std::max(twos, fives));
    const mpz_class digits = ::abs(value.get_num()) * powerOfTen(places) / value.get_den();
    return normalised(sign() < 0, digits.get_str(), -places);
}

} // namespace tower
