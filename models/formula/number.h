#pragma once

#include <QtGlobal>

#include <compare>
#include <concepts>
#include <memory>
#include <optional>
#include <string>

namespace tower {

/// Scientific form: digits "125" with exponent 2 are 1.25e2. No trailing zeros; zero is "0".
struct Decimal {
    bool negative = false;
    std::string digits = "0";
    qint64 exponent = 0;
};

/// An exact fraction while a result is rational and of modest size, a binary float beyond.
/// It is never infinite or NaN: such operations throw InputError. Immutable, so safe to share between threads.
class Number {
public:
    /// Magnitudes stay between 10^-maxExponent and 10^maxExponent.
    static constexpr qint64 maxExponent = 1'000'000;

    Number() = default;
    template <std::integral Integer>
    Number(Integer value) {
        assign(static_cast<qint64>(value));
    }
    /// digits * 10^exponent, where digits holds only 0 to 9.
    static Number fromDigits(const std::string& digits, qint64 exponent);
    static Number fromDouble(double value);

    bool isExact() const;
    bool isInteger() const;
    int sign() const;
    bool isZero() const { return sign() == 0; }

    std::optional<qint64> toInteger() const;
    /// Saturates at the largest finite double.
    double toDouble() const;
    /// log10 of the absolute value, for any magnitude. Not for zero.
    double magnitude() const;
    /// Rounded half to even.
    Decimal toDecimal(int significantDigits) const;
    /// Every digit, if the value is exact and its decimal expansion ends.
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
    /// Half to even.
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
