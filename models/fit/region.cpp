// Finds the furthest point of a region by the dual simplex method. It starts from a corner far beyond the region,
// and exchanges one of the corner's conditions for a broken one until none is broken.
//
// The method is only sure to end if nothing is rounded. A Number turns into a float when it grows long, and then a
// corner can break the very condition that it was moved onto, for ever. So the pivoting is done in GMP's integers.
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

/// The numbers times their common denominator.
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

Region::Rough roughQuotient(const mpz_class& numerator, const mpz_class& denominator) {
    long above = 0;
    long below = 0;
    const double mantissa =
        mpz_get_d_2exp(&above, numerator.get_mpz_t()) / mpz_get_d_2exp(&below, denominator.get_mpz_t());
    return {mantissa, static_cast<int>(above - below)};
}

/// The dot product as a share of the sum of its terms' sizes, and the binary logarithm of its own size.
struct RoughProduct {
    double share = 0;
    double logarithm = 0;
};

RoughProduct roughDot(std::span<const Region::Rough> left, std::span<const Region::Rough> right) {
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
    return sum == 0 ? RoughProduct() : RoughProduct{sum / size, std::log2(std::abs(sum)) + top};
}

} // namespace

/// A point where as many conditions meet as there are dimensions. All its figures are integers over one
/// denominator, the determinant of those conditions, which spares reducing any fraction.
class Region::Corner {
public:
    Corner(const Point& direction, const Number& far) : m_place(direction.size() + 1) {
        const Integers objective = asIntegers(direction);
        const mpz_class distance(exactFraction(far));
        for (size_t index = 0; index < direction.size(); ++index) {
            const int sign = direction[index].sign() < 0 ? -1 : 1;
            m_place[index] = distance * sign;
            Edge& edge = m_edges.emplace_back(Edge{Integers(m_place.size()), objective[index] * sign});
            edge.way[index] = sign;
        }
        m_place.back() = 1;
    }

    /// The coordinates, and then 1.
    std::vector<Rough> roughPlace() const {
        std::vector<Rough> rough;
        for (const mpz_class& part : m_place) {
            rough.push_back(roughQuotient(part, denominator()));
        }
        return rough;
    }

    bool breaks(const Condition& condition) const { return dot(asIntegers(condition.terms), m_place) > 0; }

    /// Moves along the edge that loses least until the condition is met. Returns false if no edge leads there.
    bool moveOnto(const Condition& broken) {
        const Integers terms = asIntegers(broken.terms);
        Edge* taken = nullptr;
        for (Edge& edge : m_edges) {
            edge.rate = dot(terms, edge.way);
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
        const mpz_class excess = dot(terms, m_place);
        for (size_t index = 0; index < m_place.size(); ++index) {
            eliminate(m_place[index], excess, taken->way[index]);
        }
        for (Edge& edge : m_edges) {
            if (&edge == taken) {
                continue;
            }
            eliminate(edge.gain, edge.rate, taken->gain);
            for (size_t index = 0; index < m_edges.size(); ++index) {
                eliminate(edge.way[index], edge.rate, taken->way[index]);
            }
        }
        taken->condition = &broken;
        return true;
    }

    Extreme conflictWith(const Condition& broken) const {
        Extreme none{std::nullopt, {broken.source}};
        for (const Edge& edge : m_edges) {
            none.conflict.push_back(edge.condition ? edge.condition->source : nobody);
        }
        std::erase(none.conflict, nobody);
        return none;
    }

    Extreme asExtreme() const {
        Point point;
        for (size_t index = 0; index < m_edges.size(); ++index) {
            Progress::checkCurrent();
            mpq_class coordinate(m_place[index], denominator());
            coordinate.canonicalize();
            point.push_back(NumberStorage::make(std::move(coordinate)));
        }
        const auto leadsOn = [](const Edge& edge) { return !edge.condition && edge.gain != 0; };
        return {std::move(point), {}, std::ranges::any_of(m_edges, leadsOn)};
    }

private:
    /// The way that the corner's other conditions leave open when one is let go.
    struct Edge {
        /// It ends in a 0, to be as long as a condition's terms.
        Integers way;
        /// How the objective changes along it, and how the condition that is being moved onto does.
        mpz_class gain;
        mpz_class rate = 0;
        /// Null while it is still a side of the box that stands for infinity.
        const Condition* condition = nullptr;

        /// By the objective and then by each coordinate, so that no corner is visited twice.
        bool losesLessThan(const Edge& other) const {
            int order = cmp(gain * other.rate, other.gain * rate);
            for (size_t index = 0; order == 0 && index < way.size(); ++index) {
                order = cmp(way[index] * other.rate, other.way[index] * rate);
            }
            return order < 0;
        }
    };

    const mpz_class& denominator() const { return m_place.back(); }

    /// The coordinates' numerators, and then the denominator, which is above 0.
    Integers m_place;
    std::vector<Edge> m_edges;
};

void Region::require(Point factors, const Number& most, int source) {
    Progress::checkCurrent();
    constexpr double room = 30;
    if (!most.isZero() && most.magnitude() + room > m_far.magnitude()) {
        m_far = Number::fromDigits("1", std::llround(most.magnitude() + 2 * room));
    }
    Condition& condition = m_conditions.emplace_back(Condition{std::move(factors), source, {}});
    condition.terms.push_back(-most);
    for (const Number& term : condition.terms) {
        const mpq_class fraction = exactFraction(term);
        condition.rough.push_back(roughQuotient(fraction.get_num(), fraction.get_den()));
    }
}

const Region::Condition* Region::brokenAt(const Corner& corner) const {
    // This is far above the rounding error of a few doubles, so a verdict beyond it is certain.
    constexpr double noise = 1e-12;
    const std::vector<Rough> place = corner.roughPlace();
    const Condition* worst = nullptr;
    double worstExcess = 0;
    std::vector<const Condition*> close;
    for (const Condition& condition : m_conditions) {
        const RoughProduct excess = roughDot(condition.rough, place);
        if (std::abs(excess.share) <= noise) {
            close.push_back(&condition);
        } else if (excess.share > 0 && (!worst || excess.logarithm > worstExcess)) {
            worst = &condition;
            worstExcess = excess.logarithm;
        }
    }
    if (worst) {
        return worst;
    }
    const auto broken = std::ranges::find_if(close, [&](const Condition* each) { return corner.breaks(*each); });
    return broken == close.end() ? nullptr : *broken;
}

Region::Extreme Region::furthest(const Point& direction) const {
    Corner corner(direction, m_far);
    while (const Condition* broken = brokenAt(corner)) {
        if (!corner.moveOnto(*broken)) {
            return corner.conflictWith(*broken);
        }
    }
    return corner.asExtreme();
}

} // namespace tower::fit
