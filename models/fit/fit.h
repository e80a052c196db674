// The fitter finds the simplest formula that reproduces figures seen in the game. It is no least-squares fit: an
// observed 13 means "from 12.5 to 13.5", and a formula either gives every observation or does not fit.
//
// For example, the values 10, 20, 40 and 80 at d = 0, 1, 2 and 3 give 10*2^d. The parts work in this order:
//
//   shapes         lists the formulas with unknown constants to try, such as round(d*a+b) and a*b^d
//   linear_form    turns each observation into linear constraints on a shape's constants
//   region         solves those constraints exactly
//   shape_fit      picks the constants with the fewest digits from the solutions
//   shape_search   handles a user's shape that is not linear in one of its constants
//   fit            keeps the shape of the lowest cost, and looks for a single mistyped observation
//
// Any two points lie on a line, so a formula is offered only where the observations outnumber its constants.
// A cost measures how complicated a formula is, in digits: see costOf and Candidate.
#pragma once

#include "models/fit/shape_fit.h"

namespace tower::fit {

/// A formula that gives the observations, with all others of its shape that do.
struct Fit {
    /// Its first variable is the input, and the others are its constants.
    Formula shape;
    Point values;
    /// This is the shape's text with the values put in.
    QString formula;
    Spread spread = {};
    /// The shape is a built-in one, whose variable is d whatever the formula's is.
    bool isUsual = false;
    /// The ranges come from a numeric search, and are not exact.
    bool isSearched = false;
    /// This is the input of the one observation that the formula does not give, if there is one.
    std::optional<Number> misses = {};
    Rounding rounding = Rounding::None;

    /// Returns the least and the most that the formulas which fit give at this input.
    std::optional<std::pair<Number, Number>> bandAt(const Number& input) const;
};

struct FitResult {
    /// This is the simplest fit that gives every observation.
    std::optional<Fit> whole;
    /// This fit gives all observations but one. It is set if none gives all, or only a far less simple one does.
    std::optional<Fit> nearly = {};
    /// These are the inputs worth showing, ascending. They cover the observed range and as far again.
    std::vector<Number> inputs = {};
    /// This is the input to check next: the unobserved one at which the formulas that fit disagree most, or the
    /// probable typo if no formula gives every observation.
    std::optional<Number> next = {};

    /// If a formula gives every observation, but they are too few to mean anything, this many more are needed.
    int needed = 0;
    /// If no formula gives the values, this one may give their differences: they are running totals of that price.
    QString price = {};

    const Fit* best() const {
        if (whole) {
            return &*whole;
        }
        return nearly ? &*nearly : nullptr;
    }
};

/// With no shape, the usual ones are tried. A shape's unknown names are its variable and its constants: the
/// variable is the one given, or else one with a name such as lvl or x. Throws InputError.
FitResult fitObservations(std::vector<Observation> observations, const QString& shape, const QString& variable,
                          const Scope* scope, const Progress& progress);

} // namespace tower::fit
