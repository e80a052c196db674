// Turns "this shape gives that observation" into conditions that are linear in the shape's constants, or in their
// logarithms.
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

/// An end that is absent is open.
struct Interval {
    std::optional<Number> least = {};
    std::optional<Number> most = {};
};

class LinearForm {
public:
    /// The shape's first variable is the input, and the others are its constants. It must outlive the form.
    /// Empty if its constants cannot be got at in this way.
    static std::optional<LinearForm> of(const Formula& shape);

    size_t constants() const { return m_scales.size(); }
    /// The constant that is only a cap, as in min(c, ...).
    std::optional<size_t> cap() const { return m_cap; }
    bool isLogarithmic(size_t constant) const { return m_scales[constant] == Scale::Logarithmic; }

    /// With `slack`, the region has one more dimension, by which every observation may be missed. A cap is taken to
    /// be reached by the highest observation, unless `isCapReached` is false.
    Region regionFor(std::span<const Observation> observations, bool slack = false, bool isCapReached = true) const;
    /// Along it, the shape's value at this input only rises or only falls.
    std::optional<Point> directionAt(const Number& input) const;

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
    /// The factors, then the term without a constant.
    Point linearAt(const Node& node, const Number& input) const;
    Point logarithmAt(const Node& node, const Number& input) const;
    Number knownAt(const Node& node, const Number& input) const;
    /// What the core may be, if the whole is in the interval. Empty if nothing.
    std::optional<Interval> inverted(Interval wanted, const Number& input,
                                     const std::optional<Number>& capValue) const;
    void require(Region& region, const Observation& observation, const std::optional<Number>& capValue, int source,
                 bool slack) const;

    const Formula* m_shape;
    /// From the outside in: roundings, caps, and arithmetic with known figures.
    std::vector<const Node*> m_layers;
    const Node* m_core = nullptr;
    bool m_isLogarithmic = false;
    std::vector<Scale> m_scales;
    std::optional<size_t> m_cap;
};

} // namespace tower::fit
