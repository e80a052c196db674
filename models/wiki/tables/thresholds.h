#pragma once

#include "models/wiki/tables/column_choice.h"

#include <set>

namespace tower::wiki {

/// A table that lists where a rule's steps start, or the rows of a list by distance. In such a table "16: 4x" has
/// the right multiplier for 16, and yet the wrong threshold.
class Thresholds {
public:
    /// For the first such fact among the table's. Without one, nothing is found.
    Thresholds(const FigureJudge& judge, const ColumnChoice& choice);

    /// What to say of a row in place of judging its cells: that its threshold is wrong, or that it is new to the
    /// list.
    std::optional<Finding> ofRow(const CellMeanings::Row& row) const;
    /// The thresholds that it skips between its first row and its last.
    QStringList missing() const;
    const Rule* rule() const { return m_fact ? m_fact->target.rule : nullptr; }

private:
    bool fitsAt(const CellMeanings::Row& row, const Number& start) const;
    Finding moved(const CellMeanings::Row& row, const Input& input, const Number& start) const;
    Json patchFrom(const CellMeanings::Row& row, const Number& distance) const;
    const std::optional<Input>& inputOf(const CellMeanings::Row& row) const {
        return row.inputs.at(static_cast<size_t>(*m_fact->input));
    }

    const FigureJudge& m_judge;
    const ColumnChoice& m_choice;
    const Fact* m_fact = nullptr;
    std::set<Number> m_starts;
    std::set<Number> m_keys;
    std::vector<Number> m_absent;
    bool m_listsStarts = false;
};

} // namespace tower::wiki
