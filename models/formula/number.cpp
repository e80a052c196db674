#include "models/formula/number.h"

#include "models/common/error.h"
#include "models/common/text.h"
#include "models/formula/number_storage.h"

#include <cmath>
#include <limits>
#include <numeric>

namespace tower {
namespace {

using Storage = NumberStorage;
constexpr qint64 largestSmall = std::numeric_limits<qint32>::max();

/// The conversion goes through mpz_import, because GMP's constructors take a long, which has 32 bits on Windows.
mpz_class toMpz(qint64 value) {
    const quint64 size = value < 0 ? 0 - static_cast<quint64>(value) : static_cast<quint64>(value);
    mpz_class result;
    mpz_import(result.get_mpz_t(), 1, 1, sizeof size, 0, 0, &size);
    return value < 0 ? mpz_class(-result) : result;
}

qint64 product(qint32 left, qint32 right) {
    return static_cast<qint64>(left) * right;
}

template <typename Operation>
Number combineExact(const Number& left, const Number& right, Operation operation) {
    mpq_class leftScratch;
    mpq_class rightScratch;
    mpq_class result;
    operation(result.get_mpq_t(), Storage::fraction(left, leftScratch).get_mpq_t(),
              Storage::fraction(right, rightScratch).get_mpq_t());
    return Storage::make(std::move(result));
}

template <typename Operation>
Number combineFloat(const Number& left, const Number& right, Operation operation) {
    Float result;
    operation(result.get(), Storage::toFloat(left).get(), Storage::toFloat(right).get(), MPFR_RNDN);
    return Storage::make(std::move(result));
}

double floatMagnitude(const Float& value) {
    long exponent = 0;
    const double mantissa = mpfr_get_d_2exp(&exponent, value.get(), MPFR_RNDN);
    return std::log10(std::abs(mantissa)) + static_cast<double>(exponent) * std::log10(2.0);
}

} // namespace

size_t NumberStorage::bits(const mpq_class& fraction) {
    return mpz_sizeinbase(fraction.get_num_mpz_t(), 2) + mpz_sizeinbase(fraction.get_den_mpz_t(), 2);
}

void NumberStorage::refuseMagnitude(bool tooLarge) {
    throw InputError(Cause::BeyondLimit, (tooLarge ? Text::tr("The number is too large: the limit is 1e%1.")
                                                   : Text::tr("The number is too close to 0: the limit is 1e-%1."))
                                             .arg(Number::maxExponent));
}

Number NumberStorage::make(mpq_class fraction) {
    Number number;
    if (mpz_cmpabs_ui(fraction.get_num_mpz_t(), largestSmall) <= 0 &&
        mpz_cmpabs_ui(fraction.get_den_mpz_t(), largestSmall) <= 0) {
        number.m_numerator = static_cast<qint32>(fraction.get_num().get_si());
        number.m_denominator = static_cast<qint32>(fraction.get_den().get_si());
    } else if (bits(fraction) > exactBits) {
        Float value;
        mpfr_set_q(value.get(), fraction.get_mpq_t(), MPFR_RNDN);
        return make(std::move(value));
    } else {
        number.m_big = std::make_shared<const NumberStorage>(NumberStorage{std::move(fraction)});
    }
    return number;
}

Number NumberStorage::make(Float value) {
    Number number;
    if (mpfr_zero_p(value.get())) {
        return number;
    }
    // The magnitude is computed in doubles, so a number exactly at the limit needs some tolerance.
    constexpr double tolerance = 1e-6;
    const double magnitude = mpfr_number_p(value.get()) ? floatMagnitude(value) : HUGE_VAL;
    if (std::abs(magnitude) > Number::maxExponent + tolerance) {
        refuseMagnitude(magnitude > 0);
    }
    number.m_big = std::make_shared<const NumberStorage>(NumberStorage{std::move(value)});
    return number;
}

const mpq_class& NumberStorage::fraction(const Number& number, mpq_class& scratch) {
    if (number.m_big) {
        return std::get<mpq_class>(number.m_big->value);
    }
    mpq_set_si(scratch.get_mpq_t(), number.m_numerator, static_cast<unsigned long>(number.m_denominator));
    return scratch;
}

mpq_class NumberStorage::fraction(const Number& number) {
    mpq_class scratch;
    return fraction(number, scratch);
}

Float NumberStorage::toFloat(const Number& number, mpfr_prec_t bits) {
    Float result(bits);
    if (!number.m_big) {
        mpfr_set_si(result.get(), number.m_numerator, MPFR_RNDN);
        mpfr_div_si(result.get(), result.get(), number.m_denominator, MPFR_RNDN);
    } else if (const auto* exact = std::get_if<mpq_class>(&number.m_big->value)) {
        mpfr_set_q(result.get(), exact->get_mpq_t(), MPFR_RNDN);
    } else {
        mpfr_set(result.get(), std::get<Float>(number.m_big->value).get(), MPFR_RNDN);
    }
    return result;
}

void Number::assign(qint64 value) {
    if (value >= -largestSmall && value <= largestSmall) {
        m_numerator = static_cast<qint32>(value);
    } else {
        *this = Storage::make(mpq_class(toMpz(value)));
    }
}

Number Number::reduced(qint64 numerator, qint64 denominator) {
    if (denominator == 1) {
        return numerator;
    }
    const qint64 common = std::gcd(numerator, denominator);
    numerator /= common;
    denominator /= common;
    if (std::max(std::abs(numerator), denominator) > largestSmall) {
        return Storage::make(mpq_class(toMpz(numerator), toMpz(denominator)));
    }
    Number number(numerator);
    number.m_denominator = static_cast<qint32>(denominator);
    return number;
}

Number Number::fromDouble(double value) {
    if (!std::isfinite(value)) {
        Storage::refuseMagnitude(true);
    }
    return Storage::make(mpq_class(value));
}

bool Number::isExact() const {
    return !m_big || std::holds_alternative<mpq_class>(m_big->value);
}

bool Number::isInteger() const {
    if (!m_big) {
        return m_denominator == 1;
    }
    return isExact() ? std::get<mpq_class>(m_big->value).get_den() == 1 : floor() == *this;
}

int Number::sign() const {
    if (!m_big) {
        return (m_numerator > 0) - (m_numerator < 0);
    }
    if (isExact()) {
        return sgn(std::get<mpq_class>(m_big->value));
    }
    return mpfr_signbit(std::get<Float>(m_big->value).get()) ? -1 : 1;
}

std::optional<qint64> Number::toInteger() const {
    if (isSmallInteger()) {
        return m_numerator;
    }
    if (!isInteger() || abs() > std::numeric_limits<qint64>::max()) {
        return std::nullopt;
    }
    quint64 size = 0;
    mpz_export(&size, nullptr, 1, sizeof size, 0, 0, Storage::fraction(floor()).get_num_mpz_t());
    return sign() * static_cast<qint64>(size);
}

double Number::toDouble() const {
    if (!m_big) {
        return static_cast<double>(m_numerator) / m_denominator;
    }
    constexpr double largest = std::numeric_limits<double>::max();
    const Float value = Storage::toFloat(*this, std::numeric_limits<double>::digits);
    return std::clamp(mpfr_get_d(value.get(), MPFR_RNDN), -largest, largest);
}

double Number::magnitude() const {
    return isSmallInteger() ? std::log10(std::abs(toDouble()))
                            : floatMagnitude(Storage::toFloat(*this, std::numeric_limits<double>::digits));
}

Number Number::operator-() const {
    return *this * -1;
}

Number operator+(const Number& left, const Number& right) {
    if (!left.m_big && !right.m_big) {
        return Number::reduced(product(left.m_numerator, right.m_denominator) +
                                   product(right.m_numerator, left.m_denominator),
                               product(left.m_denominator, right.m_denominator));
    }
    if (left.isExact() && right.isExact()) {
        return combineExact(left, right, mpq_add);
    }
    // What remains when two floats cancel is noise.
    if (left.sign() != right.sign() && left == -right) {
        return 0;
    }
    return combineFloat(left, right, mpfr_add);
}

Number operator-(const Number& left, const Number& right) {
    if (left.isExact() && right.isExact() && (left.m_big || right.m_big)) {
        return combineExact(left, right, mpq_sub);
    }
    return left + -right;
}

Number operator*(const Number& left, const Number& right) {
    if (!left.m_big && !right.m_big) {
        return Number::reduced(product(left.m_numerator, right.m_numerator),
                               product(left.m_denominator, right.m_denominator));
    }
    return left.isExact() && right.isExact() ? combineExact(left, right, mpq_mul)
                                             : combineFloat(left, right, mpfr_mul);
}

Number operator/(const Number& left, const Number& right) {
    if (right.isZero()) {
        throw InputError(Cause::DivisionByZero, Text::tr("Division by zero."));
    }
    if (!left.m_big && !right.m_big) {
        return Number::reduced(product(left.m_numerator, right.m_denominator) * right.sign(),
                               product(left.m_denominator, std::abs(right.m_numerator)));
    }
    return left.isExact() && right.isExact() ? combineExact(left, right, mpq_div)
                                             : combineFloat(left, right, mpfr_div);
}

std::weak_ordering operator<=>(const Number& left, const Number& right) {
    if (!left.m_big && !right.m_big) {
        return product(left.m_numerator, right.m_denominator) <=> product(right.m_numerator, left.m_denominator);
    }
    if (left.isExact() && right.isExact()) {
        mpq_class leftScratch;
        mpq_class rightScratch;
        return cmp(Storage::fraction(left, leftScratch), Storage::fraction(right, rightScratch)) <=> 0;
    }
    return mpfr_cmp(Storage::toFloat(left, Float::trustedBits).get(),
                    Storage::toFloat(right, Float::trustedBits).get()) <=> 0;
}

} // namespace tower
