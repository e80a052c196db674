#pragma once

#include "models/wiki/tables/cell_meanings.h"

namespace tower::wiki {

/// Decides which of the facts that a table's cells might be they are, by the page's words first and then by how
/// many figures agree. It looks at the first rows only.
class ColumnChoice {
public:
    ColumnChoice(const FigureJudge& judge, CellMeanings& meanings, std::span<const Cells> rows);

    /// Null if the evidence is too thin.
    const Fact* factFor(const CellMeanings::Cell& cell) const;
    std::optional<Finding> judge(const CellMeanings::Row& row, const CellMeanings::Cell& cell,
                                 const Fact& fact) const {
        return judge(m_judge, row, cell, fact, m_best.habit);
    }
    /// How many figures it agrees with or is sure of, to set against the same table turned on its side.
    int weight() const { return m_best.weight; }
    /// Nothing in it agrees, and most of its rows are none of ours.
    bool isMostlyUnknown() const { return m_isMostlyUnknown; }
    std::span<const CellMeanings::Row> firstRows() const { return m_rows; }

    static Inputs inputsFor(const CellMeanings::Row& row, const CellMeanings::Cell& cell, const Fact& fact);

private:
    struct Tally {
        int agrees = 0;
        int differs = 0;

        bool mostlyAgrees() const { return agrees > differs; }
    };
    struct Choice {
        Match match;
        Tally tally;
    };
    struct Trial {
        Terms place;
        Habit habit;
        std::map<const CellMeanings::Slot*, Choice> choices = {};
        Tally tally = {};
        int weight = 0;
    };
    using Members = std::vector<std::pair<const CellMeanings::Row*, const CellMeanings::Cell*>>;

    static std::optional<Finding> judge(const FigureJudge& judge, const CellMeanings::Row& row,
                                        const CellMeanings::Cell& cell, const Fact& fact, Habit habit);
    Trial tried(const Terms& place, Habit habit) const;
    std::optional<Choice> choose(const Members& members, const Trial& trial) const;
    void dropRivals(Trial& trial) const;
    bool isAccepted(const Choice& choice, const Tally& table) const;

    const FigureJudge& m_judge;
    bool m_hasTitle;
    bool m_isUnderStrangeTitle;
    bool m_isMostlyUnknown = false;
    std::vector<CellMeanings::Row> m_rows;
    std::map<const CellMeanings::Slot*, Members> m_members;
    Trial m_best;
};

} // namespace tower::wiki
