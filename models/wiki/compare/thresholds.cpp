#include "models/wiki/compare/thresholds.h"

#include "models/common/text.h"
#include "models/formula/notation.h"
#include "models/markup/token_lengths.h"

#include <algorithm>
#include <set>

namespace tower::wiki {
namespace {

std::set<Number> startsOf(const Fact& fact) {
    const Rule& rule = *fact.target.rule;
    std::set<Number> starts;
    if (fact.target.isByDistance) {
        for (const ListRow& row : rule.rows) {
            starts.insert(row.number(rule.columns.front().name).value_or(0));
        }
    } else if (const auto table = StepTable::of(rule.formula)) {
        for (const auto& step : table->steps) {
            starts.insert(step.first);
        }
    }
    return starts;
}

/// A built-in row cannot go, so where the page has it later, it takes the figures of the row before it.
Json movePatch(const Rule& list, const ListRow& moved, Json patch, const Number& to) {
    const Number from = moved.number(list.columns.front().name).value_or(0);
    Json rows = Json::array().append(std::move(patch));
    if (to > from) {
        const ListRow* earlier = rowInForce(list, from - 1);
        Json undone = rowPatch(list, moved);
        for (const ListColumn& column : std::span(list.columns).subspan(1)) {
            undone.set(column.name, plainText(earlier ? earlier->number(column.name).value_or(0) : 0));
        }
        rows.append(undone);
    }
    return rows;
}

/// The cells of one row that belong to the rule, and the cell of their input.
struct Row {
    ComparedFigure* input = nullptr;
    std::vector<ComparedFigure*> cells;
};

class ThresholdTable {
public:
    ThresholdTable(std::span<ComparedFigure> table, const Fact& fact, Comparer& comparer)
        : m_fact(fact), m_rule(*fact.target.rule), m_comparer(comparer), m_starts(startsOf(fact)) {
        for (ComparedFigure& figure : table) {
            const Mention& mention = figure.mention;
            if (mention.mayBeInput && mention.isWhole && !m_rows[mention.cell->row].input) {
                m_rows[mention.cell->row].input = &figure;
            } else if (figure.match.fact && figure.match.fact->target.rule == &m_rule &&
                       inputFor(fact, *mention.inputs)) {
                m_rows[mention.cell->row].cells.push_back(&figure);
            }
        }
        std::erase_if(m_rows, [](const auto& entry) { return !entry.second.input || entry.second.cells.empty(); });
        for (const auto& [index, row] : m_rows) {
            m_given.insert(inputOf(row).first);
        }
        std::ranges::set_difference(m_starts, m_given, std::inserter(m_absent, m_absent.end()));
        // A table of examples hits a start now and then, but not in two rows of three.
        m_listsStarts = m_given.size() > 1 && 3 * (m_starts.size() - m_absent.size()) >= 2 * m_given.size();
    }

    void compare(int table, ComparedPage& page) {
        for (const auto& [index, row] : m_rows) {
            const Input& input = inputOf(row);
            if (m_starts.contains(input.first) || !input.written.text().front().isDigit()) {
                continue;
            }
            if (const auto start = intendedStart(row)) {
                moveRow(row, *start);
            } else if (isNewRow(row)) {
                addNewRow(row, page);
            }
        }
        for (const Number& start : m_absent) {
            if (m_listsStarts && start > *m_given.begin() && start < *m_given.rbegin()) {
                page.missingRows.push_back(
                    {table, ruleText(m_rule.name),
                     WikiPaneText::tr("The table has no row for the step at %1.").arg(plainText(start))});
            }
        }
    }

private:
    const Input& inputOf(const Row& row) const { return *inputFor(m_fact, *row.cells.front()->mention.inputs); }

    bool agreesAt(const Row& row, const Number& start) const {
        Inputs inputs;
        inputs[*m_fact.input] = Input{start, inputOf(row).last ? std::optional(start) : std::nullopt, {}};
        return std::ranges::all_of(row.cells, [&](const ComparedFigure* cell) {
            Mention moved = cell->mention;
            moved.inputs = std::make_shared<const Inputs>(inputs);
            const auto comparison = m_comparer.compare(moved, cell->match);
            return comparison && comparison->agrees();
        });
    }

    /// The nearest start that the table lacks, and whose figures this row has.
    std::optional<Number> intendedStart(const Row& row) const {
        const Number& given = inputOf(row).first;
        std::optional<Number> nearest;
        for (const Number& start : m_absent) {
            const bool isNearer = !nearest || (start - given).abs() <= (*nearest - given).abs();
            if (m_listsStarts && isNearer && agreesAt(row, start)) {
                nearest = start;
            }
        }
        return nearest;
    }

    Json patchFrom(const Row& row) const {
        Json patch = Json::object().set(m_rule.columns.front().name, plainText(inputOf(row).first));
        for (const ComparedFigure* cell : row.cells) {
            const markup::PageFigure figure =
                markup::readPageFigure(cell->mention.written, markup::Wording::builtIn(), cell->mention.mark);
            if (figure.kind == markup::PageFigure::Kind::Number) {
                patch.set(cell->match.fact->target.field, plainText(figure.shown.value));
            }
        }
        return patch;
    }

    /// The override that starts the step where the page has it.
    Json withStartMoved(const Row& row, const Number& start) const {
        if (m_fact.target.isByDistance) {
            return movePatch(m_rule, *listRow(m_rule, plainText(start)), patchFrom(row), inputOf(row).first);
        }
        StepTable table = *StepTable::of(m_rule.formula);
        table.steps[inputOf(row).first] = table.steps[start];
        table.steps.erase(start);
        return table.text();
    }

    void moveRow(const Row& row, const Number& start) {
        Claim claim = plainClaim(
            m_rule,
            WikiPaneText::tr("%1: where the step at %2 starts").arg(ruleText(m_rule.name), plainText(start)),
            start);
        claim.adopt = [value = withStartMoved(row, start)](const PageValue&) { return value; };
        // The row's words are those of its figures, since the input's own column says only "Level".
        ComparedFigure threshold{
            .mention = row.cells.front()->mention, .match = row.cells.front()->match, .isThreshold = true};
        const markup::Excerpt& written = inputOf(row).written;
        threshold.mention.written = written.mid(0, markup::numberLength(written.text(), 0));
        threshold.comparison = m_comparer.compare(threshold.mention, std::make_shared<const Claim>(claim));
        dropCells(row);
        *row.input = threshold;
        m_absent.erase(Number(start));
    }

    bool isNewRow(const Row& row) const {
        const Number& distance = inputOf(row).first;
        return m_fact.target.isByDistance && patchFrom(row).members().size() > 1 && !agreesAt(row, distance) &&
               (m_listsStarts || !rowInForce(m_rule, distance));
    }

    void addNewRow(const Row& row, ComparedPage& page) const {
        const markup::Excerpt& written = inputOf(row).written;
        page.newEntries.push_back({*row.input->mention.cell, written,
                                   ruleText(m_rule.name) + ": " + written.text().toString(),
                                   WikiPaneText::tr("The rules have no such row yet."),
                                   Adoption{m_rule.id, Json::array().append(patchFrom(row))}});
        dropCells(row);
    }

    static void dropCells(const Row& row) {
        for (ComparedFigure* cell : row.cells) {
            cell->comparison.reset();
        }
    }

    const Fact& m_fact;
    const Rule& m_rule;
    Comparer& m_comparer;
    std::map<int, Row> m_rows;
    std::set<Number> m_starts;
    /// The inputs of the table's rows, and the starts that are not among them.
    std::set<Number> m_given;
    std::set<Number> m_absent;
    bool m_listsStarts = false;
};

} // namespace

void compareThresholds(std::span<ComparedFigure> table, Comparer& comparer, ComparedPage& page) {
    const auto first = std::ranges::find_if(table, [](const ComparedFigure& figure) {
        const Match& match = figure.match;
        return match.fact && match.fact->input && !match.lacksInput && !match.otherMeasure &&
               !figure.mention.context->exclusion &&
               (match.fact->target.isByDistance || match.fact->target.rule->formula.root.op == Op::Steps);
    });
    if (first != table.end()) {
        ThresholdTable(table, *first->match.fact, comparer).compare(first->mention.cell->table, page);
    }
}

} // namespace tower::wiki
