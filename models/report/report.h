#pragma once

#include "models/formula/figures_in_text.h"
#include "models/report/plot.h"

namespace tower {

/// The answer that the pinned inputs gave to the same question.
struct PinnedAnswer {
    QString headline;
    Rating rating = Rating::None;

    bool operator==(const PinnedAnswer&) const = default;
};

/// A button on an answer.
struct AnswerAction {
    QString label;
    QString toolTip = {};
    /// If the action is not possible, the label says why.
    bool isPossible = true;
    /// The input field with this caption then gets the focus.
    QString field = {};

    bool operator==(const AnswerAction&) const = default;
};

/// One question that a pane answers. The headline is the answer, in a few words of large type.
struct Answer {
    QString question;
    QString headline;
    QString detail;
    /// Records the reasons; the last derivation is the conclusion.
    std::function<void(Why)> explain = {};
    /// Compare pairs answers that have the same id. So the id must include whatever makes two questions differ,
    /// such as a distance.
    QString id = {};
    /// Compare rates the answer by this figure. Higher is better, so a cost is given as a negative number.
    std::optional<Number> merit = {};
    std::optional<PinnedAnswer> pinned = {};
    std::vector<AnswerAction> actions = {};

    /// Returns the question and the headline as one line, as a command prints it.
    QString sentence() const { return question + " – " + headline; }
    Answer inOneNotation(const NumberFormat& format) const {
        Answer answer = *this;
        useOneNotation({&answer.question, &answer.headline, &answer.detail}, format);
        return answer;
    }
    Answer as(const QString& newId, const std::optional<Number>& newMerit = std::nullopt) const {
        return {question, headline, detail, explain, newId, newMerit};
    }
};

/// A table with its charts.
struct Section {
    Table table;
    std::vector<Plot> plots = {};
    /// This names the column on the plots' x axis, which ties a row to a place in the chart.
    QString xKey = {};
    /// These name the cell that the inputs point at. The selection moves there whenever they change.
    int focusRow = 0;
    QString focusKey = {};
    /// If the rows are the steps of a plan, these columns make a step's line in a chat.
    QStringList stepKeys = {};
};

/// Everything that a pane shows for one set of inputs.
struct Report {
    std::vector<Answer> answers;
    std::vector<Section> sections;
    /// This small chart stays in view beside every section.
    std::optional<Plot> aside = {};
    /// These are warnings about inputs that were accepted, such as two that contradict each other.
    QStringList cautions = {};
    /// A report that counts down is out of date after this many seconds.
    std::optional<int> secondsValid = {};
};

} // namespace tower
