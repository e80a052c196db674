// A Derivation is the data behind the "Why?" panel. A function that can explain its result takes a Why, and appends
// to it only if it is not null, so one piece of code gives both the figure and its explanation:
//
//   rule({25});                                                // computes the value alone
//   auto parts = recorded([&](Why why) { rule({25}, why); });  // also records the formula, steps and source
#pragma once

#include "models/formula/formula.h"

namespace tower {

/// The order is from most to least sure, and code compares by it.
enum class Confidence { Wiki, Community, Assumed };

/// Returns the names used in files and output, in the enum's order.
QStringList confidenceNames();
QString confidenceName(Confidence confidence);
QString confidenceLabel(Confidence confidence);

/// A Provenance says where a figure comes from.
struct Provenance {
    Confidence confidence = Confidence::Assumed;
    QString source;
    QString note;
    bool overridden = false;
};

struct Binding {
    QString name;
    Number value;
};

/// The answer to "Why?": one calculation, and the calculations and rules that it used.
struct Derivation {
    QString title;
    /// The remark says in plain words what no formula says.
    QString remark;
    QString formula;
    std::vector<Binding> inputs;
    QStringList steps;
    QString ruleId;
    /// This is empty for plain arithmetic, which is as sure as its parts.
    std::optional<Provenance> provenance;
    std::vector<Derivation> parts;

    /// Returns the confidence of the least sure rule used, if any rule was.
    std::optional<Confidence> confidence() const;
    /// Returns the sentence that is shown above the formula.
    QString inPlainWords() const;
    /// Returns this derivation and every part, depth first, without repeats.
    std::vector<const Derivation*> flattened() const;
};

/// Functions that can explain themselves take a Why. They append their derivation to it unless it is null.
using Why = std::vector<Derivation>*;

/// Makes a derivation that has words and no formula.
Derivation described(const QString& title, const QString& remark, std::vector<Derivation> parts = {});

/// Makes the derivation of plain arithmetic on results that the parts explain.
Derivation worked(const QString& title, const QString& formula, const std::vector<Binding>& inputs,
                  std::vector<Derivation> parts = {});

/// Runs the action, and returns what it records in the Why that it is given.
template <typename Action>
std::vector<Derivation> recorded(const Action& action) {
    std::vector<Derivation> parts;
    action(&parts);
    return parts;
}

/// Returns the last derivation, with the earlier ones added to its parts, latest first.
std::optional<Derivation> conclusionOf(std::vector<Derivation> parts);

} // namespace tower
