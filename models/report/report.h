#pragma once

#include "models/report/plot.h"

namespace tower {

/// What pinned inputs gave for the same question.
struct PinnedAnswer {
    QString headline;
    Rating rating = Rating::None;

    bool operator==(const PinnedAnswer&) const = default;
};

/// A button on an answer.
struct AnswerAction {
    QString label;
    QString toolTip = {};
    /// If not, the label says why.
    bool isPossible = true;
};

/// One question that a pane answers, in a few large words.
struct Answer {
    QString question;
    QString headline;
    QString detail;
    /// Records the reasons; the last derivation is the conclusion.
    std::function<void(Why)> explain = {};
    /// Compare pairs answers of the same id. So it holds whatever makes two questions unlike, such as a distance.
    QString id = {};
    /// More is better; a cost counts negative.
    std::optional<Number> merit = {};
    std::optional<PinnedAnswer> pinned = {};
    std::optional<AnswerAction> action = {};

    Answer as(const QString& newId, const std::optional<Number>& newMerit = std::nullopt) const {
        return {question, headline, detail, explain, newId, newMerit};
    }
};

/// A table with its charts.
struct Section {
    Table table;
    std::vector<Plot> plots = {};
    /// The column that the plots' x axis shows, which ties a row to a place in the chart.
    QString xKey = {};
    /// The cell that the inputs point at. The selection moves there whenever this changes.
    int focusRow = 0;
    QString focusKey = {};
};

/// Everything that a pane shows for one set of inputs.
struct Report {
    std::vector<Answer> answers;
    std::vector<Section> sections;
    /// A small chart that stays in view beside every section.
    std::optional<Plot> aside = {};
    /// Gentle notes on the inputs, such as two that contradict each other.
    QStringList cautions = {};
};

} // namespace tower
