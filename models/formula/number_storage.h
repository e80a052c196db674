// This header holds the insides of Number. It is the only one that includes GMP and MPFR, and no other header may
// include it.
#pragma once

#include "models/formula/number.h"

#include <gmpxx.h>
#include <mpfr.h>

#include <variant>

namespace tower {

/// A Float owns one MPFR value.
class Float {
public:
    static constexpr mpfr_prec_t precision = 256;
    /// The bits beyond these hold rounding noise, which comparisons and floor ignore: floor(sqrt(2)^2) is 2.
    static constexpr mpfr_prec_t trustedBits = 200;

    explicit Float(mpfr_prec_t bits = precision) {
        [[maybe_unused]] thread_local const CacheOwner cache;
        mpfr_init2(m_value, bits);
    }
    Float(Float&& other) noexcept : Float(MPFR_PREC_MIN) { mpfr_swap(m_value, other.m_value); }
    Float(const Float&) = delete;
    Float& operator=(const Float&) = delete;
    Float& operator=(Float&&) = delete;
    ~Float() { mpfr_clear(m_value); }

    mpfr_ptr get() { return m_value; }
    mpfr_srcptr get() const { return m_value; }

private:
    /// MPFR keeps constants for each thread, and a background thread that ends would leak them.
    struct CacheOwner {
        ~CacheOwner() { mpfr_free_cache2(MPFR_FREE_LOCAL_CACHE); }
    };

    mpfr_t m_value;
};

struct NumberStorage {
    /// Fractions with more bits than this (about 4,900 digits) become floats, which keeps every operation quick.
    static constexpr size_t exactBits = 16384;

    std::variant<mpq_class, Float> value;

    static Number make(mpq_class fraction);
    static Number make(Float value);
    /// The number must be exact. `scratch` holds the result when the number has no storage of its own.
    static const mpq_class& fraction(const Number& number, mpq_class& scratch);
    static mpq_class fraction(const Number& number);
    static Float toFloat(const Number& number, mpfr_prec_t bits = Float::precision);

    static size_t bits(const mpq_class& fraction);
    [[noreturn]] static void refuseMagnitude(bool tooLarge);
};

} // namespace tower
