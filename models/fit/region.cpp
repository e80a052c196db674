// This file finds the furthest point of a region by the dual simplex method. It starts from a vertex far beyond the
// region, and exchanges one of the vertex's constraints for a violated one until none is violated.
//
// The method is only sure to end if nothing is rounded. A Number turns into a float when it grows long, and then a
// vertex can violate the very constraint that it was moved onto, for ever. So the pivoting is done in GMP's
// integers.
#include "models/fit/region.h"

#include "models/common/progress.h"
#include "models/formula/number_storage.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace tower::fit {
namespace {

using Integers = std::vector<mpz_class>;

mpq_class exactFraction(const Number& number) {
    if (number.isExact()) {
        return NumberStorage::fraction(number);
    }
    mpq_class fraction;
    mpfr_get_q(fraction.get_mpq_t(), NumberStorage::toFloat(number).get());
    return fraction;
}

/// Returns the numbers times their common denominator.
Integers asIntegers(const Point& numbers) {
    std::vector<mpq_class> fractions;
    mpz_class common = 1;
    for (const Number& number : numbers) {
        Progress::checkCurrent();
        common = lcm(common, fractions.emplace_back(exactFraction(number)).get_den());
    }
    Integers integers;
    for (const mpq_class& fraction : fractions) {
        integers.emplace_back(common / fraction.get_den() * fraction.get_num());
    }
    return integers;
}

mpz_class dot(const Integers& left, const Integers& right) {
    Progress::checkCurrent();
    mpz_class sum;
    for (size_t index = 0; index < left.size(); ++index) {
        sum += left[index] * right[index];
    }
    return sum;
}

Region::WideDouble approximateQuotient(const mpz_class& numerator, const mpz_class& denominator) {
    long above = 0;
    long below = 0;
    const double mantissa =
        mpz_get_d_2exp(&above, numerator.get_mpz_t()) / mpz_get_d_2exp(&below, denominator.get_mpz_t());
    return {mantissa, static_cast<int>(above - below)};
}

/// `share` is a dot product divided by the sum of its terms' absolute values. `logarithm` is log2 of the product's
/// absolute value.
struct ApproximateProduct {
    double share = 0;
    double logarithm = 0;
};

ApproximateProduct approximateDot(std::span<const Region::WideDouble> left,
                                  std::span<const Region::WideDouble> right) {
    int top = std::numeric_limits<int>::min() / 2;
    for (size_t index = 0; index < left.size(); ++index) {
        if (left[index].mantissa != 0 && right[index].mantissa != 0) {
            top = std::max(top, left[index].exponent + right[index].exponent);
        }
    }
    double sum = 0;
    double size = 0;
    for (size_t index = 0; index < left.size(); ++index) {
        const double term = std::ldexp(left[index].mantissa * right[index].mantissa,
                                       left[index].exponent + right[index].exponent - top);
        sum += term;
        size += std::abs(term);
    }
    return sum == 0 ? ApproximateProduct() : ApproximateProduct{sum / size, std::log2(std::abs(sum)) + top};
}

} // namespace

/// A point where as many constraints meet as there are dimensions. All its figures are integers over one
/// denominator, the determinant of those constraints, so no fraction ever needs reducing.
class Region::Vertex {
public:
    Vertex(const Point& direction, const Number& far) : m_position(direction.size() + 1) {
        const Integers objective = asIntegers(direction);
        const mpz_class distance(exactFraction(far));
        for (size_t index = 0; index < direction.size(); ++index) {
            const int sign = direction[index].sign() < 0 ? -1 : 1;
            m_position[index] = distance * sign;
            Edge& edge = m_edges.emplace_back(Edge{Integers(m_position.size()), objective[index] * sign});
            edge.direction[index] = sign;
        }
        m_position.back() = 1;
    }

    /// Returns the approximate coordinates, and then 1.
    std::vector<WideDouble> approximatePosition() const {
        std::vector<WideDouble> approximate;
        for (const mpz_class& part : m_position) {
            approximate.push_back(approximateQuotient(part, denominator()));
        }
        return approximate;
    }

    bool violates(const Constraint& constraint) const { return dot(asIntegers(constraint.terms), m_position) > 0; }

    /// Pivots: moves along the edge that loses least of the objective until the constraint is met. Returns false if
    /// no edge leads there.
    bool moveOnto(const Constraint& violated) {
        const Integers terms = asIntegers(violated.terms);
        Edge* taken = nullptr;
        for (Edge& edge : m_edges) {
            edge.rate = dot(terms, edge.direction);
            if (edge.rate > 0 && (!taken || edge.losesLessThan(*taken))) {
                taken = &edge;
            }
        }
        if (!taken) {
            return false;
        }
        // This is Bareiss's elimination, in which the division by the old denominator leaves no remainder.
        const mpz_class divisor = denominator();
        const auto eliminate = [&](mpz_class& value, const mpz_class& rate, const mpz_class& along) {
            Progress::checkCurrent();
            value = value * taken->rate - rate * along;
            mpz_divexact(value.get_mpz_t(), value.get_mpz_t(), divisor.get_mpz_t());
        };
        const mpz_class excess = dot(terms, m_position);
        for (size_t index = 0; index < m_position.size(); ++index) {
            eliminate(m_position[index], excess, taken->direction[index]);
        }
        for (Edge& edge : m_edges) {
            if (&edge == taken) {
                continue;
            }
            eliminate(edge.gain, edge.rate, taken->gain);
            for (size_t index = 0; index < m_edges.size(); ++index) {
                eliminate(edge.direction[index], edge.rate, taken->direction[index]);
            }
        }
        taken->constraint = &violated;
        return true;
    }

    Extreme conflictWith(const Constraint& violated) const {
        Extreme none{std::nullopt, {violated.source}};
        for (const Edge& edge : m_edges) {
            none.conflict.push_back(edge.constraint ? edge.constraint->source : noSource);
        }
        std::erase(none.conflict, noSource);
        return none;
    }

    Extreme asExtreme() const {
        Point point;
        for (size_t index = 0; index < m_edges.size(); ++index) {
            Progress::checkCurrent();
            mpq_class coordinate(m_position[index], denominator());
            coordinate.canonicalize();
            point.push_back(NumberStorage::make(std::move(coordinate)));
        }
        const auto improvesForEver = [](const Edge& edge) { return !edge.constraint && edge.gain != 0; };
        return {std::move(point), {}, std::ranges::any_of(m_edges, improvesForEver)};
    }

private:
    /// The line along which the vertex can move when one of its constraints is released.
    struct Edge {
        /// The direction ends in a 0, to be as long as a constraint's terms.
        Integers direction;
        /// `gain` is the change of the objective along the edge, and `rate` that of the constraint being moved
        /// onto.
        mpz_class gain;
        mpz_class rate = 0;
        /// This is the constraint that the edge releases. It is null for a side of the box that stands for
        /// infinity.
        const Constraint* constraint = nullptr;

        /// Compares by the objective and then by each coordinate. This lexicographic rule prevents cycling.
        bool losesLessThan(const Edge& other) const {
            int order = cmp(gain * other.rate, other.gain * rate);
            for (size_t index = 0; order == 0 && index < direction.size(); ++index) {
                order = cmp(direction[index] * other.rate, other.direction[index] * rate);
            }
            return order < 0;
        }
    };

    const mpz_class& denominator() const { return m_position.back(); }

    /// This holds the coordinates' numerators, and then the denominator, which is above 0.
    Integers m_position;
    std::vector<Edge> m_edges;
};

void Region::require(Point factors, const Number& most, int source) {
    Progress::checkCurrent();
    // The box that stands for infinity stays at least this many powers of ten beyond every bound.
    constexpr double marginDigits = 30;
    if (!most.isZero() && most.magnitude() + marginDigits > m_far.magnitude()) {
        m_far = Number::fromDigits("1", std::llround(most.magnitude() + 2 * marginDigits));
    }
    Constraint& constraint = m_constraints.emplace_back(Constraint{std::move(factors), source, {}});
    constraint.terms.push_back(-most);
    for (const Number& term : constraint.terms) {
        const mpq_class fraction = exactFraction(term);
        constraint.approximate.push_back(approximateQuotient(fraction.get_num(), fraction.get_den()));
    }
}

const Region::Constraint* Region::violatedAt(const Vertex& vertex) const {
    // This is far above the rounding error of a few doubles. Only a constraint within it needs the exact test.
    constexpr double noise = 1e-12;
    const std::vector<WideDouble> place = vertex.approximatePosition();
    const Constraint* worst = nullptr;
    double worstExcess = 0;
    std::vector<const Constraint*> close;
    for (const Constraint& constraint : m_constraints) {
        const ApproximateProduct excess = approximateDot(constraint.approximate, place);
        if (std::abs(excess.share) <= noise) {
            close.push_back(&constraint);
        } else if (excess.share > 0 && (!worst || excess.logarithm > worstExcess)) {
            worst = &constraint;
            worstExcess = excess.logarithm;
        }
    }
    if (worst) {
        return worst;
    }
    const auto violated =
        std::ranges::find_if(close, [&](const Constraint* each) { return vertex.violates(*each); });
    return violated == close.end() ? nullptr : *violated;
}

Region::Extreme Region::furthest(const Point& direction) const {
    Vertex vertex(direction, m_far);
    while (const Constraint* violated = violatedAt(vertex)) {
        if (!vertex.moveOnto(*violated)) {
            return vertex.conflictWith(*violated);
        }
    }
    return vertex.asExtreme();
}

} // namespace tower::fit
