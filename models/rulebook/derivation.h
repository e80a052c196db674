#pragma once

#include "models/formula/formula.h"

namespace tower {

/// From most to least sure.
enum class Confidence { Wiki, Community, Assumed };

/// The names used in files and output, in the enum's order.
QStringList confidenceNames();
QString confidenceName(Confidence confidence);
QString confidenceLabel(Confidence confidence);

/// Where a figure comes from.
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
    /// Plain words, for what no formula says.
    QString remark;
    QString formula;
    std::vector<Binding> inputs;
    QStringList steps;
    QString ruleId;
    /// Empty for plain arithmetic, which is as sure as its parts.
    std::optional<Provenance> provenance;
    std::vector<Derivation> parts;

    /// That of the least sure rule used, if any rule was.
    std::optional<Confidence> confidence() const;
    /// The sentence that comes before any algebra.
    QString inPlainWords() const;
    /// This and every part, depth first, without repeats.
    std::vector<const Derivation*> flattened() const;
};

/// Functions that can explain themselves take a Why. They append their derivation to it unless it is null.
using Why = std::vector<Derivation>*;

/// A derivation in words.
Derivation described(const QString& title, const QString& remark, std::vector<Derivation> parts = {});

/// The derivation of plain arithmetic on results that the parts explain.
Derivation worked(const QString& title, const QString& formula, const std::vector<Binding>& inputs,
                  std::vector<Derivation> parts = {});

/// What the action records in the Why that it is given.
template <typename Action>
std::vector<Derivation> recorded(const Action& action) {
    std::vector<Derivation> parts;
    action(&parts);
    return parts;
}

/// The last derivation, with the earlier ones as its parts.
std::optional<Derivation> conclusionOf(std::vector<Derivation> parts);

} // namespace tower
