// A LinearForm turns "this shape gives that observation" into constraints that are linear in the shape's constants,
// or in their logarithms. It splits the shape into outer layers (rounding, min, max, and arithmetic with known
// figures) and a core, and undoes the layers on the observed interval.
//
// For example, round(d*a+b) has one layer and the core d*a+b. An observed 10 at d = 25 becomes
//
//   9.5 <= 25a + b <= 10.5
//
// The core a*b^d is linear only in the logarithms. An observed 40 at d = 2 becomes
//
//   ln 39.5 <= ln a + 2 ln b <= ln 40.5
//
// The intervals include their ends, so a solution on a boundary must still be checked by evaluating the shape.
#pragma once

#include "models/fit/observations.h"
#include "models/fit/region.h"
#include "models/formula/formula.h"

namespace tower::fit {

struct Observation {
    Number input;
    markup::ShownFigure figure;
};

const Observation& highestOf(std::span<const Observation> observations);

/// An interval is unbounded on the side whose end is absent.
struct Interval {
    std::optional<Number> least = {};
    std::optional<Number> most = {};
};

class LinearForm {
public:
    /// The shape's first variable is the input, and the others are its constants. It must outlive the form. The
    /// result is empty if the shape is linear neither in its constants nor in their logarithms.
    static std::optional<LinearForm> of(const Formula& shape);

    size_t constants() const { return m_scales.size(); }
    /// Returns the index of the constant that is only a cap, as in min(c, ...).
    std::optional<size_t> cap() const { return m_cap; }
    bool isLogarithmic(size_t constant) const { return m_scales[constant] == Scale::Logarithmic; }

    /// With `slack`, the region has one more dimension, by which every observation may be missed. A cap is taken to
    /// be reached by the highest observation, unless `isCapReached` is false.
    Region regionFor(std::span<const Observation> observations, bool slack = false, bool isCapReached = true) const;
    /// Returns the direction among the constants along which the core's value at this input grows.
    std::optional<Point> directionAt(const Number& input) const;

    /// Converts a coordinate of the region to the constant's value, undoing the logarithm if there is one.
    Number valueOf(size_t constant, const Number& coordinate) const;
    /// Narrows the region to where the constant has this value.
    void fix(Region& region, size_t constant, const Number& value) const;

private:
    enum class Scale { Unused, Plain, Logarithmic };

    explicit LinearForm(const Formula& shape)
        : m_shape(&shape), m_scales(static_cast<size_t>(shape.variables.size() - 1)) {}

    bool use(const Node& constant, Scale scale);
    bool isLinear(const Node& node);
    bool hasLinearLogarithm(const Node& node);
    /// These two return the coefficient of each constant, and then the term that has none.
    Point linearAt(const Node& node, const Number& input) const;
    Point logarithmAt(const Node& node, const Number& input) const;
    Number knownAt(const Node& node, const Number& input) const;
    /// Undoes the layers: returns the core's interval for which the whole shape lies in `wanted`, if there is one.
    std::optional<Interval> inverted(Interval wanted, const Number& input,
                                     const std::optional<Number>& capValue) const;
    void require(Region& region, const Observation& observation, const std::optional<Number>& capValue, int source,
                 bool slack) const;

    const Formula* m_shape;
    /// The layers are listed from the outside in.
    std::vector<const Node*> m_layers;
    const Node* m_core = nullptr;
    bool m_isLogarithmic = false;
    std::vector<Scale> m_scales;
    std::optional<size_t> m_cap;
};

} // namespace tower::fit
