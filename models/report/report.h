#pragma once

#include "models/report/plot.h"

namespace tower {

/// One question that a pane answers, in a few large words.
struct Answer {
    QString question;
    QString headline;
    QString detail;
    /// Records the reasons; the last derivation is the conclusion.
    std::function<void(Why)> explain = {};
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
};

} // namespace tower
