#pragma once

#include <cmath>

namespace tower::space {

inline constexpr int stepsPerSecond = 60;
inline constexpr double stepSeconds = 1.0 / stepsPerSecond;
/// The field is measured in the units of the rulebook's sizes and speeds. The y axis points down.
inline constexpr double fieldWidth = 1000;
inline constexpr double fieldHeight = 700;
inline constexpr double shipRow = 620;

struct Vec {
    double x = 0;
    double y = 0;

    Vec operator+(Vec other) const { return {x + other.x, y + other.y}; }
    Vec operator-(Vec other) const { return {x - other.x, y - other.y}; }
    Vec operator*(double factor) const { return {x * factor, y * factor}; }
    Vec& operator+=(Vec other) { return *this = *this + other; }
    bool operator==(const Vec&) const = default;

    double dot(Vec other) const { return x * other.x + y * other.y; }
    double length() const { return std::sqrt(dot(*this)); }
    bool isWithin(double reach) const { return dot(*this) <= reach * reach; }
    /// Returns the direction with length 1. A vector of length 0 gives straight down.
    Vec unit() const { return dot(*this) > 0 ? *this * (1 / length()) : Vec{0, 1}; }
};

/// This is Bhaskara's approximation, good to 0.002. The sines of standard libraries differ in their last bits, and
/// a flight must be the same everywhere.
inline double sine(double degrees) {
    const double angle = degrees - 360 * std::floor(degrees / 360);
    const double half = angle < 180 ? angle : angle - 180;
    const double product = half * (180 - half);
    return (angle < 180 ? 4 : -4) * product / (40500 - product);
}

inline Vec turned(Vec vector, double degrees) {
    const double sin = sine(degrees);
    const double cos = sine(degrees + 90);
    return {vector.x * cos - vector.y * sin, vector.x * sin + vector.y * cos};
}

/// Returns the place of one of `count` things that are spread evenly over a width around 0.
inline double spreadOut(int index, int count, double width) {
    return count > 1 ? width * (static_cast<double>(index) / (count - 1) - 0.5) : 0;
}

} // namespace tower::space
