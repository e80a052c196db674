// Number is the type of every price, rate and chance. The game's figures outgrow a double, and its rounding depends
// on exact halves, so a Number stays exact for as long as it can. It takes one of three forms by itself:
//
//   1/3          a fraction of two 32-bit integers, which needs no heap
//   10^100 / 3   a GMP fraction, up to about 4,900 digits
//   sqrt(2)      a 256-bit MPFR float, for a result that is irrational or longer than that
//
// So 0.1 + 0.2 equals 0.3 exactly, and sqrt(9/4) is exactly 3/2. Floats are compared by their first 200 bits, so
// sqrt(2)^2 equals 2 as well. number_storage.h holds the two large forms.
#pragma once

#include <QtGlobal>

#include <compare>
#include <concepts>
#include <memory>
#include <optional>
#include <string>

namespace tower {

/// A number in scientific form: the digits "125" with exponent 2 are 1.25e2. The digits have no trailing zeros, and
/// zero is "0".
struct Decimal {
    bool negative = false;
    std::string digits = "0";
    qint64 exponent = 0;
};

/// A Number is never infinite or NaN: such operations throw InputError. Its heap storage is immutable, so copies
/// are cheap and safe to share between threads.
class Number {
public:
    /// Magnitudes stay between 10^-maxExponent and 10^maxExponent.
    static constexpr qint64 maxExponent = 1'000'000;

    Number() = default;
    template <std::integral Integer>
    Number(Integer value) {
        assign(static_cast<qint64>(value));
    }
    /// Returns digits * 10^exponent. The string must hold only 0 to 9.
    static Number fromDigits(const std::string& digits, qint64 exponent);
    static Number fromDouble(double value);

    bool isExact() const;
    bool isInteger() const;
    int sign() const;
    bool isZero() const { return sign() == 0; }

    std::optional<qint64> toInteger() const;
    /// The result saturates at the largest finite double.
    double toDouble() const;
    /// Returns log10 of the absolute value, even beyond the range of a double. The number must not be zero.
    double magnitude() const;
    /// Rounds half to even.
    Decimal toDecimal(int significantDigits) const;
    /// Returns every digit, if the value is exact and its decimal expansion ends.
    std::optional<Decimal> toExactDecimal() const;

    Number operator-() const;
    friend Number operator+(const Number& left, const Number& right);
    friend Number operator-(const Number& left, const Number& right);
    friend Number operator*(const Number& left, const Number& right);
    friend Number operator/(const Number& left, const Number& right);
    Number& operator+=(const Number& other) { return *this = *this + other; }
    Number& operator-=(const Number& other) { return *this = *this - other; }
    friend std::weak_ordering operator<=>(const Number& left, const Number& right);
    friend bool operator==(const Number& left, const Number& right) { return std::is_eq(left <=> right); }

    Number abs() const { return sign() < 0 ? -*this : *this; }
    Number floor() const;
    Number ceil() const { return -(-*this).floor(); }
    /// Rounds half to even, as the game does.
    Number round() const;
    Number pow(const Number& exponent) const;
    Number sqrt() const;
    Number log(const Number& base) const;
    Number ln() const;
    Number exp() const;

private:
    friend struct NumberStorage;
    void assign(qint64 value);
    /// The denominator must be above 0.
    static Number reduced(qint64 numerator, qint64 denominator);
    bool isSmallInteger() const { return !m_big && m_denominator == 1; }

    // A fraction whose parts have up to 31 bits lives here in lowest terms. Sums and products of two such cannot
    // overflow 64 bits, and need no heap.
    qint32 m_numerator = 0;
    qint32 m_denominator = 1;
    std::shared_ptr<const struct NumberStorage> m_big;
};

} // namespace tower
