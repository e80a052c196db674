#pragma once

#include "models/wiki/compare/comparison.h"

#include <functional>

namespace tower::wiki {

struct Tally {
    int agreeing = 0;
    int differing = 0;
};

/// All that is known when one figure is decided.
struct Evidence {
    const ComparedFigure& figure;
    /// Of its column, paragraph or list, and of the whole page.
    Tally group = {};
    Tally page = {};
    Terms pageTerms = {};
    /// For each visible letter, whether it is in a number that was checked or served as an input.
    const std::vector<bool>* accounted = nullptr;
};

/// A reason to doubt that a figure is the one that we take it for.
struct Doubt {
    enum class Effect {
        /// The figure is most likely something else, so it is left unchecked, whatever its value.
        Dismisses,
        /// The same, unless the other figures of its column agree. Then the doubt is only a question.
        DismissesIfAlone,
        /// A difference becomes a question.
        Questions,
    };
    /// What the doubt is about. The editor's own pairing or rule settles what the words and the page mean.
    enum class Subject { Words, Page, Figure };

    /// For scripts and tests.
    const char* id;
    Effect effect;
    Subject subject;
    /// Returns the reason in words if the doubt applies, and otherwise an empty text.
    QString (*test)(const Evidence& evidence);
};

/// Every reason for doubt, the weightiest first. A figure differs only if none applies.
std::span<const Doubt> doubts();

struct Decision {
    /// Unchecked if it was dismissed.
    Status status = Status::Unchecked;
    const Doubt* doubt = nullptr;
    QString reason = {};
};

/// The fourth stage, and the only place that decides whether a figure differs. It needs a comparison.
Decision decide(const Evidence& evidence);
/// Whether its words alone leave nothing that would dismiss the figure. Only such figures are tallied.
bool countsAsEvidence(const ComparedFigure& figure);

} // namespace tower::wiki
