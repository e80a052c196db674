#pragma once

#include <QtGlobal>

#include <limits>
#include <span>

namespace tower {

inline constexpr qint64 largestSeed = std::numeric_limits<qint64>::max();

/// The SplitMix64 generator, with our own bounded draws because the standard distributions differ between
/// platforms. Saved games depend on every number that it gives, and tests pin them.
class Random {
public:
    explicit Random(quint64 seed) : m_state(seed) {}

    /// Returns an independent stream for one purpose, such as one room of a world. This stream does not advance.
    Random fork(quint64 key) const { return Random(Random(Random(m_state).next() ^ key).next()); }

    quint64 next() {
        quint64 bits = m_state += 0x9E3779B97F4A7C15;
        bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
        bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
        return bits ^ (bits >> 31);
    }

    /// Returns a number from 0 to bound - 1. It scales 32 bits, so the bias is under bound / 2^32.
    int below(int bound) { return static_cast<int>(((next() >> 32) * static_cast<quint64>(bound)) >> 32); }
    int between(int least, int most) { return least + below(most - least + 1); }
    bool percent(int chance) { return below(100) < chance; }
    /// Returns a number from 0 up to but not including 1.
    double unit() { return static_cast<double>(next() >> 11) * 0x1p-53; }

    /// Draws an index with a chance in proportion to its weight. At least one weight must be above 0.
    size_t weighted(std::span<const qint64> weights) {
        quint64 total = 0;
        for (const qint64 weight : weights) {
            total += static_cast<quint64>(weight);
        }
        size_t index = 0;
        auto left = static_cast<qint64>(next() % total);
        while (left >= weights[index]) {
            left -= weights[index];
            ++index;
        }
        return index;
    }

private:
    quint64 m_state;
};

} // namespace tower
