#include "models/fit/fit.h"

#include "models/common/text.h"
#include "models/fit/shape_search.h"
#include "models/fit/shapes.h"
#include "models/formula/formula_text.h"
#include "models/formula/lexer.h"
#include "models/formula/notation.h"
#include "models/formula/parser.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <limits>
#include <set>

namespace tower::fit {
namespace {

constexpr double anyCost = std::numeric_limits<double>::infinity();

struct Attempt {
    const Candidate* candidate = nullptr;
    Point values = {};
    double cost = anyCost;
    std::optional<int> leftOut = {};
};

double digitsOf(const markup::ShownFigure& figure) {
    return figure.value.isZero() ? 1 : std::floor((figure.value / figure.unit).magnitude()) + 1;
}

/// Returns how many more observations it would take for this fit to mean something. The user's own shape needs one
/// more than it has constants. A shape or a typo that we pick from many needs two more, and constants that cost no
/// more digits than the values have.
int shortfallOf(const Candidate& candidate, const ShapeFit& fit, std::span<const Observation> observations,
                bool dropsOne) {
    // With an observation to drop there are many tries, and in one of them a constant may be 0 by chance.
    const auto isUsed = [&](const Number& value) { return !candidate.isBuiltIn || dropsOne || !value.isZero(); };
    const auto constants = std::ranges::count_if(*fit.values, isUsed) + candidate.estimatedConstants;
    auto evidence = std::ssize(observations);
    if (!candidate.isBuiltIn && !dropsOne) {
        return static_cast<int>(std::max<qsizetype>(0, constants + 1 - evidence));
    }
    if (candidate.isBuiltIn && candidate.shape.root.op == Op::Min) {
        // Two observations confirm the cap, and further ones there say nothing of the curve below it.
        const auto valueOf = [](const Observation& each) { return each.figure.value; };
        evidence -= std::ranges::count(observations, highestOf(observations).figure.value, valueOf) - 2;
    }
    double digits = 0;
    for (const Observation& each : observations) {
        digits += digitsOf(each.figure);
    }
    const double forDigits = std::ceil((fit.cost - digits) / digitsOf(observations.back().figure));
    return std::max({0, static_cast<int>(constants + 2 - evidence), static_cast<int>(forDigits)});
}

std::vector<Observation> without(std::span<const Observation> observations, const std::vector<int>& indexes) {
    std::vector<Observation> rest;
    std::ranges::copy_if(observations, std::back_inserter(rest), [&](const Observation& each) {
        return std::ranges::count(indexes, &each - observations.data()) == 0;
    });
    return rest;
}

class Fitter {
public:
    Fitter(std::span<const Candidate> candidates, std::span<const Observation> observations)
        : m_candidates(candidates), m_observations(observations) {}

    Attempt simplest() {
        Attempt best;
        for (const Candidate& candidate : m_candidates) {
            m_conflicts.push_back(tryShape(candidate, m_observations, std::nullopt, best));
        }
        return best;
    }

    /// Returns the shortfall of the simplest fit that simplest() has turned down for it, or 0.
    int needed() const { return m_needed; }

    /// Finds the simplest fit that leaves out one observation and costs less than the budget. simplest() must have
    /// run: only an observation in a shape's conflict can be what keeps that shape from fitting.
    Attempt simplestButForOne(double budget) {
        Attempt best{.cost = budget};
        for (size_t index = 0; index < m_candidates.size(); ++index) {
            const Candidate& candidate = m_candidates[index];
            if (candidate.cost >= best.cost || failsWithout(candidate, m_conflicts[index])) {
                continue;
            }
            std::set<int> suspects(m_conflicts[index].begin(), m_conflicts[index].end());
            if (candidate.shape.root.op == Op::Min) {
                suspects.insert(static_cast<int>(&highestOf(m_observations) - m_observations.data()));
            }
            for (const int suspect : suspects) {
                tryShape(candidate, without(m_observations, {suspect}), suspect, best);
            }
        }
        return best;
    }

private:
    /// Returns whether the shape fails even without all the suspects, so that leaving out one of them cannot help.
    bool failsWithout(const Candidate& candidate, std::vector<int> suspects) const {
        if (suspects.empty()) {
            return false;
        }
        suspects.push_back(static_cast<int>(&highestOf(m_observations) - m_observations.data()));
        const std::vector<Observation> rest = without(m_observations, suspects);
        return !rest.empty() &&
               !fitExactly(candidate.shape, *LinearForm::of(candidate.shape), rest, 0).conflict.empty();
    }

    /// A built-in shape with a cap needs two observations at the cap.
    static bool isWorthTrying(const Candidate& candidate, std::span<const Observation> observations) {
        const Number& highest = highestOf(observations).figure.value;
        const auto valueOf = [](const Observation& each) { return each.figure.value; };
        return !candidate.isBuiltIn || candidate.shape.root.op != Op::Min ||
               std::ranges::count(observations, highest, valueOf) > 1;
    }

    /// Adds a digit to the cost of a formula that gives 12.75 for an observed 13, so that the same formula with
    /// round around it wins.
    static double costOfMissingRounding(const Candidate& candidate, const Point& values,
                                        std::span<const Observation> observations) {
        const auto isWhole = [](const Observation& each) {
            return each.figure.unit >= 1 || each.figure.value.isZero();
        };
        const auto isLoose = [&](const Observation& each) {
            return each.figure.unit <= 1 && valueWith(candidate.shape, values, each.input) != each.figure.value;
        };
        const bool lacksRounding = candidate.isUnrounded && std::ranges::all_of(observations, isWhole) &&
                                   std::ranges::any_of(observations, isLoose);
        return lacksRounding ? 1 : 0;
    }

    /// Replaces `best` if the candidate fits at a lower cost. Returns the observations that conflict, if any do.
    std::vector<int> tryShape(const Candidate& candidate, std::span<const Observation> observations,
                              std::optional<int> leftOut, Attempt& best) {
        const bool hasNeedlessDegree =
            best.candidate && best.candidate->degree > 0 && best.candidate->degree < candidate.degree;
        if (candidate.cost >= best.cost || hasNeedlessDegree || !isWorthTrying(candidate, observations)) {
            return {};
        }
        const ShapeFit fit =
            fitExactly(candidate.shape, *LinearForm::of(candidate.shape), observations, best.cost - candidate.cost);
        if (fit.values) {
            const double cost =
                candidate.cost + fit.cost + costOfMissingRounding(candidate, *fit.values, observations);
            const int shortfall = shortfallOf(candidate, fit, observations, leftOut.has_value());
            if (shortfall == 0 && cost < best.cost) {
                best = {&candidate, *fit.values, cost, leftOut};
            } else if (shortfall > 0 && !leftOut && cost < m_costOfUnproven) {
                m_costOfUnproven = cost;
                m_needed = shortfall;
            }
        }
        return fit.conflict;
    }

    std::span<const Candidate> m_candidates;
    std::span<const Observation> m_observations;
    /// This has an entry for each candidate, with the indices of the observations that rule it out.
    std::vector<std::vector<int>> m_conflicts;
    double m_costOfUnproven = anyCost;
    int m_needed = 0;
};

std::vector<Number> inputsAround(std::span<const Observation> observations) {
    constexpr int mostSteps = 260;
    constexpr int leastExtension = 5;
    const Number first = std::min(Number(0), observations.front().input).floor();
    const Number last =
        std::max(observations.back().input * 2 - first, observations.back().input + leastExtension).ceil();
    const Number step = ((last - first) / mostSteps).ceil();
    std::set<Number> inputs;
    for (int index = 0; index <= mostSteps && first + step * index <= last; ++index) {
        inputs.insert(first + step * index);
    }
    for (const Observation& each : observations) {
        inputs.insert(each.input);
    }
    return {inputs.begin(), inputs.end()};
}

Fit fitFrom(const Candidate& candidate, const Point& values, Spread spread, const QString& variable) {
    QStringList texts{{}};
    std::ranges::transform(values, std::back_inserter(texts), plainText);
    Fit fit{candidate.shape, values, withVariablesAs(candidate.shape, texts), std::move(spread),
            candidate.isBuiltIn};
    if (candidate.isBuiltIn) {
        fit.formula = withVariablesAs(parseFormula(tidied(fit.formula), {"d"}), {variable});
    } else {
        // The user's shape keeps its form, but for a factor of 1 in front.
        static const QRegularExpression leadingOne(R"((?<![^(])1 *\*(?!\*) *)");
        fit.formula.remove(leadingOne);
    }
    // Exactly on the boundary a half may round the other way, so each extreme moves slightly towards the chosen
    // values.
    const Number nearly = 1 - Number::fromDigits("1", -12);
    for (Point& extreme : fit.spread.extremes) {
        std::ranges::transform(extreme, values, extreme.begin(), [&](const Number& boundary, const Number& value) {
            return value + (boundary - value) * nearly;
        });
    }
    return fit;
}

std::optional<Fit> fitFrom(const Attempt& attempt, std::span<const Observation> observations,
                           std::span<const Number> inputs, const QString& variable) {
    if (!attempt.candidate) {
        return std::nullopt;
    }
    constexpr size_t probes = 8;
    std::vector<Number> probed;
    for (size_t probe = 0; probe <= probes; ++probe) {
        probed.push_back(inputs[(inputs.size() - 1) * probe / probes]);
    }
    const std::vector<Observation> given = without(observations, {attempt.leftOut.value_or(-1)});
    Fit fit = fitFrom(*attempt.candidate, attempt.values,
                      spreadOf(*LinearForm::of(attempt.candidate->shape), given, probed), variable);
    fit.rounding = roundingThatGivesAll(fit.shape, fit.values, given).value();
    fit.misses =
        attempt.leftOut ? std::optional(observations[static_cast<size_t>(*attempt.leftOut)].input) : std::nullopt;
    return fit;
}

/// Returns the unobserved input at which the formulas that fit differ most. Of equal ones it takes the first, which
/// is usually the easiest to reach in the game.
std::optional<Number> mostInformativeInput(const Fit& fit, std::span<const Observation> observations,
                                           std::span<const Number> inputs) {
    std::optional<Number> best;
    Number widest = 0;
    for (const Number& input : inputs) {
        const bool isNew = !std::ranges::binary_search(observations, input, {}, &Observation::input);
        if (!isNew || input.sign() < observations.front().input.sign()) {
            continue;
        }
        const auto band = fit.bandAt(input);
        if (band && band->second - band->first > widest) {
            widest = band->second - band->first;
            best = input;
        }
    }
    return best;
}

/// Returns the formula of the differences between whole values at consecutive inputs, or an empty text. A total of
/// prices that were each rounded has no formula of its own.
QString priceBehindTotals(std::span<const Observation> observations, const QString& variable) {
    std::vector<Observation> prices;
    for (size_t index = 1; index < observations.size(); ++index) {
        const auto& [input, figure] = observations[index];
        const Observation& before = observations[index - 1];
        if (input != before.input + 1 || figure.unit != 1 || figure.value <= before.figure.value) {
            return {};
        }
        prices.push_back({input, {figure.value - before.figure.value, 1}});
    }
    const Attempt price = Fitter(usualShapes(), prices).simplest();
    return price.candidate ? fitFrom(*price.candidate, price.values, {}, variable).formula : QString();
}

void searchOwnShape(const Candidate& shape, std::span<const Observation> observations, const QString& variable,
                    FitResult& result) {
    const auto [fit, spread] = fitBySearch(shape.shape, observations);
    result.needed = fit.values ? shortfallOf(shape, fit, observations, false) : 0;
    if (fit.values && result.needed == 0) {
        result.whole = fitFrom(shape, *fit.values, spread, variable);
        result.whole->isSearched = true;
        result.whole->rounding =
            roundingThatGivesAll(shape.shape, *fit.values, observations).value_or(Rounding::Nearest);
    }
}

void chooseAmong(std::span<const Candidate> shapes, std::span<const Observation> observations,
                 const QString& variable, FitResult& result) {
    Fitter fitter(shapes, observations);
    const Attempt whole = fitter.simplest();
    result.whole = fitFrom(whole, observations, result.inputs, variable);
    // A formula may miss one observation if that saves this many digits. A lower value would suspect more typos.
    constexpr double costOfTypo = 6;
    constexpr double costOfSimplestFormula = 3;
    if (whole.cost > costOfTypo + costOfSimplestFormula) {
        result.nearly =
            fitFrom(fitter.simplestButForOne(whole.cost - costOfTypo), observations, result.inputs, variable);
    }
    result.needed = result.best() ? 0 : fitter.needed();
}

void requireFittable(std::span<const Observation> observations, const QString& variable) {
    if (observations.size() < 2) {
        throw InputError(Cause::OutOfRange,
                         FormulaText::tr("At least two observations are needed, each an input and a value."));
    }
    if (observations.size() > mostObservations) {
        throw InputError(Cause::BeyondLimit, FormulaText::tr("There are %1 observations; the limit is %2.")
                                                 .arg(observations.size())
                                                 .arg(mostObservations));
    }
    constexpr double largestInputExponent = 15;
    constexpr double largestValueExponent = 1000;
    const auto isBeyond = [](const Number& value, double decades) {
        return !value.isZero() && std::abs(value.magnitude()) > decades;
    };
    if (std::ranges::any_of(observations, [&](const Observation& each) {
            return isBeyond(each.input, largestInputExponent) || isBeyond(each.figure.value, largestValueExponent);
        })) {
        throw InputError(Cause::BeyondLimit,
                         FormulaText::tr("To be fitted, inputs must lie within 1e15 and values within 1e1000."));
    }
    if (!isVariableName(variable)) {
        throw InputError(Cause::Syntax, FormulaText::tr("The variable needs a name such as d or lvl."));
    }
}

} // namespace

std::optional<std::pair<Number, Number>> Fit::bandAt(const Number& input) const {
    const auto own = valueWith(shape, values, input);
    if (!own) {
        return std::nullopt;
    }
    std::pair band(*own, *own);
    for (const Point& extreme : spread.extremes) {
        const Number value = valueWith(shape, extreme, input).value_or(*own);
        band = {std::min(band.first, value), std::max(band.second, value)};
    }
    return band;
}

FitResult fitObservations(std::vector<Observation> observations, const QString& shape, const QString& variable,
                          const Scope* scope, const Progress& progress) {
    const Progress::Current current(progress);
    requireFittable(observations, variable);
    std::ranges::sort(observations, {}, &Observation::input);
    FitResult result{.whole = {}, .inputs = inputsAround(observations)};
    if (shape.trimmed().isEmpty()) {
        std::vector<Candidate> shapes = usualShapes();
        std::ranges::move(runningTotalShapes(observations), std::back_inserter(shapes));
        chooseAmong(shapes, observations, variable, result);
        if (!result.best() && result.needed == 0) {
            result.price = priceBehindTotals(observations, variable);
        }
    } else if (const Candidate own{shapeFrom(shape.trimmed(), variable, scope), 0, false};
               LinearForm::of(own.shape)) {
        chooseAmong({&own, 1}, observations, variable, result);
    } else {
        searchOwnShape(own, observations, variable, result);
    }
    if (result.whole) {
        result.next = mostInformativeInput(*result.whole, observations, result.inputs);
    } else if (result.nearly) {
        result.next = result.nearly->misses;
    }
    return result;
}

} // namespace tower::fit
