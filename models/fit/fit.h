#pragma once

#include "models/fit/shape_fit.h"

namespace tower::fit {

/// A formula that gives the observations, with all others of its shape that do.
struct Fit {
    /// Its first variable is the input, and the others are its constants.
    Formula shape;
    Point values;
    /// The shape with the values put in.
    QString formula;
    Spread spread = {};
    /// The shape is one of ours, whose variable is d whatever the formula's is.
    bool isUsual = false;
    /// The ranges were searched for, and not worked out.
    bool isSearched = false;
    /// The input of the one observation that it does not give.
    std::optional<Number> misses = {};

    /// The least and the most that the formulas which fit give at this input.
    std::optional<std::pair<Number, Number>> bandAt(const Number& input) const;
};

struct FitResult {
    /// The simplest that gives every observation.
    std::optional<Fit> whole;
    /// One that gives all but one, where none gives all or only a far less simple one does.
    std::optional<Fit> nearly = {};
    /// The inputs worth showing, ascending: those observed and as far again.
    std::vector<Number> inputs = {};
    /// Of those not observed, the one at which the formulas that fit disagree most.
    std::optional<Number> next = {};

    const Fit* best() const { return whole ? &*whole : nearly ? &*nearly : nullptr; }
};

/// With no shape, the usual ones are tried. A shape's unknown names are its variable and its constants: the
/// variable is the one given, or else one with a name such as lvl or x. Throws InputError.
FitResult fitObservations(std::vector<Observation> observations, const QString& shape, const QString& variable,
                          const Scope* scope, const Progress& progress);

} // namespace tower::fit
