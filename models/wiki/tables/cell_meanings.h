#pragma once

#include "models/wiki/tables/table_shape.h"
#include "models/wiki/words/fact_match.h"

namespace tower::wiki {

/// Finds what the cells of one part of a table might be, from their column's heading, their row's names and all
/// that stands above the table.
class CellMeanings {
public:
    /// The cells of one column in rows that have the same names.
    struct Slot {
        size_t column = 0;
        Topic topic;
        std::vector<Match> matches;
        QString place;
        /// Its row's names say whose figure it is.
        bool isNamed = false;
        /// Its column's heading says nothing of what it holds.
        bool isBare = false;
    };
    using SlotPtr = std::shared_ptr<const Slot>;

    struct Cell {
        markup::Excerpt written;
        markup::PageFigure figure;
        /// Null for a name or a blank.
        SlotPtr slot;
        /// It gives the input for the others.
        std::optional<Role> key = {};
    };

    struct Row {
        std::vector<Cell> cells;
        Inputs inputs;
        Topic topic;
        /// What a finding about the whole row points at.
        markup::Excerpt name;
        /// By its id, as in an export of the rules. Only its value counts.
        bool namesRule = false;
    };

    CellMeanings(const FigureJudge& judge, const TablePart& part, Topic around);

    Row read(const Cells& cells);
    /// For the sentences in a cell.
    Topic topicOf(const Row& row, size_t column) const;
    const Topic& topic() const { return m_topic; }
    size_t columnCount() const { return m_columns.size(); }
    const QString& headingOf(size_t column) const { return m_columns.at(column).heading; }
    const Terms& termsOf(size_t column) const { return m_columns.at(column).words.all; }

private:
    /// A heading, or the names of a row.
    struct Label {
        Topic topic;
        std::vector<Terms> words;
        Terms all;
        bool hasUnknownWord = false;
        bool measures = false;
        /// By more than a word that also names a thing, as "Armor" does.
        bool onlyMeasures = false;

        void add(const markup::Excerpt& text, const FigureJudge& judge);
    };

    struct Column {
        QString heading;
        Label words;
        std::optional<Role> key;
        /// In an infobox.
        bool isField = false;
    };

    struct RowKind {
        Label names;
        QStringList nameKeys;
        bool namesRule = false;
        Topic topic;
        /// By column, and the form of the figure.
        std::map<std::pair<size_t, int>, SlotPtr> slotsByForm;
    };

    bool isName(const Cell& cell) const;
    RowKind& kindOf(const Row& row, const std::vector<size_t>& names, size_t firstFigure);
    Slot slotFor(const RowKind& kind, const Row& row, size_t column, const Terms& form) const;

    const FigureJudge& m_judge;
    Topic m_topic;
    std::vector<Column> m_columns;
    QHash<QString, RowKind> m_kinds;
};

} // namespace tower::wiki
