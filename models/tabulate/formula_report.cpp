#include "models/tabulate/formula_report.h"

#include "models/common/text.h"
#include "models/fit/observations.h"
#include "models/formula/evaluator.h"
#include "models/formula/lexer.h"
#include "models/formula/parser.h"

#include <algorithm>
#include <set>

namespace tower::tabulate {
namespace {

constexpr int mostFormulaRows = 2001;

std::vector<Number> inputsOf(const fit::FormulaInputs& inputs,
                             const std::map<Number, markup::ShownFigure>& observed) {
    if (inputs.to < inputs.from || inputs.step.isZero()) {
        throw InputError(Cause::OutOfRange,
                         FormulaText::tr("The range must not end before it starts, and its step must be above 0."));
    }
    if ((inputs.to - inputs.from) / inputs.step + std::ssize(observed) >= mostFormulaRows) {
        throw InputError(Cause::BeyondLimit,
                         FormulaText::tr("That is more than %1 rows. Narrow the range, or take a larger step.")
                             .arg(mostFormulaRows));
    }
    std::set<Number> all;
    for (Number input = inputs.from; input <= inputs.to; input += inputs.step) {
        all.insert(input);
    }
    for (const auto& [input, figure] : observed) {
        all.insert(input);
    }
    return {all.begin(), all.end()};
}

/// Where a formula has no value, the cell says so and "Why?" gives the cause.
Cell valueAt(const Rulebook& book, const Formula& formula, const Number& input, Why why) {
    try {
        Trace trace;
        Number value = evaluate(formula, {&input, 1}, why ? &trace : nullptr);
        if (why) {
            why->push_back(book.derivationOf(trace));
            why->back().title = FormulaText::tr("Your formula");
            why->back().remark =
                FormulaText::tr("Your formula is worked out step by step, with this row's input put in.");
            // A formula that only calls a rule is explained as that rule, so that an export gives the rule's
            // formula.
            if (const Node& root = formula.root;
                root.op == Op::Call && root.operands.size() == 1 && root.operands[0].op == Op::Variable) {
                why->back() = Derivation(why->back().parts.front());
            }
        }
        return value;
    } catch (const InputError& error) {
        if (why) {
            why->push_back(described(FormulaText::tr("No value here"), error.message()));
        }
        return Missing{FormulaText::tr("no value")};
    }
}

std::optional<Number> valueRounding(const Formula& formula, const Number& input, Halves halves) {
    try {
        return evaluate(formula, {&input, 1}, nullptr, halves);
    } catch (const InputError&) {
        return std::nullopt;
    }
}

/// Fills the table column by column, and with each check adds its answer and its marks.
class FormulaTable {
public:
    FormulaTable(RulebookPtr book, const QString& variable, std::vector<Number> inputs, const NumberFormat& format)
        : m_book(std::move(book)), m_variable(variable), m_inputs(std::move(inputs)), m_format(format),
          m_table{"formula", FormulaText::tr("Values"), static_cast<int>(m_inputs.size())} {
        m_table.add("input", variable, [inputs = m_inputs](int row, Why) -> Cell {
            const auto whole = rowOf(inputs, row).toInteger();
            return whole ? Cell(*whole) : Cell(rowOf(inputs, row));
        });
    }

    void addValues(const QString& key, const QString& title, const Formula& formula) {
        m_formulas[key] = std::make_shared<const Formula>(formula);
        m_table.add(key, title, [book = m_book, inputs = m_inputs, shared = m_formulas[key]](int row, Why why) {
            return valueAt(*book, *shared, rowOf(inputs, row), why);
        });
        m_curves += key;
    }

    void addDifferences() {
        std::vector<Cell> cells;
        for (int row = 0; row < m_table.rowCount; ++row) {
            Progress::checkCurrent();
            const auto first = valueIn("value", row);
            const auto second = valueIn("other", row);
            if (first == second) {
                cells.emplace_back(Missing{{}});
            } else if (first && second) {
                cells.emplace_back(*first - *second);
            } else {
                cells.emplace_back(Label{FormulaText::tr("differs")});
            }
        }
        addCheck("difference", FormulaText::tr("Difference"), cells,
                 FormulaText::tr("Rows where the two formulas differ"), FormulaText::tr("No row differs"),
                 FormulaText::tr("%1 of the rows"), true);
    }

    void addObserved(const std::map<Number, markup::ShownFigure>& observed) {
        std::vector<Cell> seen(static_cast<size_t>(m_table.rowCount), Missing{{}});
        std::vector<Cell> misses;
        for (int row = 0; row < m_table.rowCount; ++row) {
            const auto found = observed.find(rowOf(m_inputs, row));
            const auto value = valueIn("value", row);
            const bool agrees = found == observed.end() || (value && found->second.agreesWith(*value));
            if (found != observed.end()) {
                seen[static_cast<size_t>(row)] = found->second.value;
            }
            misses.push_back(agrees ? Cell(Missing{{}}) : Cell(Label{FormulaText::tr("disagrees")}));
        }
        m_table.add("observed", FormulaText::tr("Observed"), [seen](int row, Why) { return rowOf(seen, row); });
        m_curves += "observed";
        addCheck("disagrees", FormulaText::tr("Against observed"), misses,
                 FormulaText::tr("Differences from what you observed"), FormulaText::tr("No value differs"),
                 FormulaText::tr("%1 of your values"), true);
        if (Answer& answer = m_answers.back(); answer.merit == 0) {
            answer.detail = FormulaText::tr("On the %n observed value(s). Other formulas may fit too: see Fit.",
                                            nullptr, static_cast<int>(observed.size()));
        }
    }

    void addRounding() {
        std::vector<Cell> cells;
        for (int row = 0; row < m_table.rowCount; ++row) {
            QString remark = roundedOtherwise("value", row);
            if (remark.isEmpty() && m_formulas.contains("other")) {
                remark = roundedOtherwise("other", row);
                remark = remark.isEmpty() ? remark : FormulaText::tr("second formula: %1").arg(remark);
            }
            cells.push_back(remark.isEmpty() ? Cell(Missing{{}}) : Cell(Label{remark}));
        }
        addCheck("rounding", FormulaText::tr("Rounding"), cells,
                 FormulaText::tr("Rows that depend on how .5 is rounded"), FormulaText::tr("None"),
                 FormulaText::tr("%1 of the rows"), false);
    }

    Report finish() {
        Plot plot = plotColumns(m_table, "input", m_curves, {});
        std::vector<double> sizes;
        for (const PlotPoint& point : plot.series[0].points) {
            sizes.push_back(point.y > 0 ? point.y.magnitude() : 0);
        }
        constexpr double decadesForALogAxis = 5;
        const auto [least, most] = std::minmax_element(sizes.begin(), sizes.end());
        plot.y.scale =
            !sizes.empty() && *most - std::min(*least, 0.0) > decadesForALogAxis ? Scale::Log : Scale::Linear;
        plot.marks = m_marks;
        plot.series.back().isScattered = m_curves.last() == u"observed";
        const int focus = m_table.markedRow.value_or(0);
        return {std::move(m_answers), {{std::move(m_table), {std::move(plot)}, "input", focus, "value"}}};
    }

private:
    std::optional<Number> valueIn(const QString& key, int row) const {
        return numberIn(m_table.column(key).at(row));
    }

    /// Returns a remark if a calculator that rounds halves up, or down, would come to another result.
    QString roundedOtherwise(const QString& key, int row) const {
        for (const Halves halves : {Halves::Up, Halves::Down}) {
            if (const auto other = valueRounding(*m_formulas[key], rowOf(m_inputs, row), halves);
                other != valueIn(key, row)) {
                const QString text = halves == Halves::Up ? FormulaText::tr("%1 if .5 rounds up")
                                                          : FormulaText::tr("%1 if .5 rounds down");
                return text.arg(other ? m_format.amount(*other) : FormulaText::tr("no value"));
            }
        }
        return {};
    }

    /// Adds a column that is empty wherever the check passes, and an answer that counts the other rows. With
    /// `isFault`, those rows are also marked in the chart.
    void addCheck(const QString& key, const QString& title, const std::vector<Cell>& cells, const QString& question,
                  const QString& none, const QString& some, bool isFault) {
        constexpr size_t mostMarks = 60;
        m_table.add(key, title, [cells, source = m_table.column("value").source](int row, Why why) {
            if (why) {
                source(row, why);
            }
            return rowOf(cells, row);
        });
        std::vector<int> rows;
        for (int row = 0; row < m_table.rowCount; ++row) {
            if (!std::holds_alternative<Missing>(rowOf(cells, row))) {
                rows.push_back(row);
            }
        }
        if (rows.empty()) {
            m_answers.push_back({question,
                                 none,
                                 FormulaText::tr("Over the %n row(s) of the table.", nullptr, m_table.rowCount),
                                 {},
                                 key,
                                 0});
            return;
        }
        m_answers.push_back(
            {question, some.arg(rows.size()),
             FormulaText::tr("The first is at %1 = %2.").arg(m_variable, m_table.shown("input", rows[0], m_format)),
             m_table.reasonsFor("value", rows[0]), key,
             isFault ? std::optional<Number>(-std::ssize(rows)) : std::nullopt});
        if (!isFault) {
            return;
        }
        m_table.markedRow = m_table.markedRow.value_or(rows[0]);
        for (size_t index = 0; index < std::min(rows.size(), mostMarks); ++index) {
            m_marks.push_back({index == 0 ? FormulaText::tr("first difference") : QString(),
                               rowOf(m_inputs, rows[index]), valueIn("value", rows[index])});
        }
    }

    RulebookPtr m_book;
    QString m_variable;
    std::vector<Number> m_inputs;
    const NumberFormat& m_format;
    Table m_table;
    QHash<QString, std::shared_ptr<const Formula>> m_formulas;
    QStringList m_curves;
    std::vector<Answer> m_answers;
    std::vector<PlotMark> m_marks;
};

} // namespace

Report formulaReport(const RulebookPtr& book, const fit::FormulaInputs& inputs, const NumberFormat& format,
                     Progress& progress) {
    const Progress::Current current(progress);
    const QString variable = inputs.variable.trimmed();
    if (!isVariableName(variable)) {
        throw InputError(Cause::Syntax, FormulaText::tr("The variable needs a name such as d or lvl."));
    }
    const auto parse = [&](const QString& field, const QString& text) {
        return within(field, [&] { return parseFormula(text, {variable}, book.get()); });
    };
    const Formula formula = parse(FormulaText::tr("Formula"), inputs.formula);
    const auto observed = fit::readObservations(fit::splitObservations(inputs.observed), format.decimalMark());
    FormulaTable table(book, variable, inputsOf(inputs, observed), format);
    const Formula* callee = formula.root.op == Op::Call ? formula.root.callee : nullptr;
    table.addValues("value", callee ? ruleText(book->rule(callee->id).name) : FormulaText::tr("Formula"), formula);
    if (!inputs.other.trimmed().isEmpty()) {
        table.addValues("other", FormulaText::tr("Second formula"),
                        parse(FormulaText::tr("Second formula"), inputs.other));
        table.addDifferences();
    }
    if (!observed.empty()) {
        table.addObserved(observed);
    }
    table.addRounding();
    return table.finish();
}

} // namespace tower::tabulate
