#include "models/fit/fit_report.h"

#include "models/common/text.h"
#include "models/formula/formula_text.h"

#include <algorithm>
#include <cmath>

namespace tower::fit {
namespace {

QString variableOf(const Fit& fit, const QString& variable) {
    return fit.isUsual ? variable : fit.shape.variables.front();
}

QString shapeText(const Fit& fit, const QString& variable) {
    return withVariablesAs(fit.shape, {variableOf(fit, variable)});
}

/// Writes the lower end (side -1) or the upper end (side 1), rounded outwards to as many digits as tell the two
/// ends apart.
QString endText(const Interval& range, int side) {
    const std::optional<Number>& end = side < 0 ? range.least : range.most;
    if (!end) {
        return side < 0 ? "-∞" : "∞";
    }
    const Number width = range.least && range.most ? *range.most - *range.least : end->abs();
    if (width.isZero()) {
        return stepText(*end);
    }
    const Number step = Number::fromDigits("1", std::llround(std::floor(width.magnitude())) - 1);
    return plainText((*end * side / step).ceil() * step * side);
}

QString rangesText(const Fit& fit) {
    QStringList ranges;
    for (const Interval& range : fit.spread.ranges) {
        ranges += FormulaText::tr("%1 from %2 to %3")
                      .arg(fit.shape.variables[ranges.size() + 1], endText(range, -1), endText(range, 1));
    }
    return ranges.join(", ");
}

QString typoText(const Fit& nearly, const QString& variable) {
    const auto value = valueWith(nearly.shape, nearly.values, *nearly.misses);
    return FormulaText::tr("The value at %1 = %2 is probably a typo: %3 gives all the others, and %4 there.")
        .arg(variableOf(nearly, variable), stepText(*nearly.misses), nearly.formula,
             value ? stepText(*value) : FormulaText::tr("no value"));
}

/// Says what to do, where no formula gives every value.
QString nothingFitsText(const FitResult& result, const QString& variable) {
    if (result.nearly) {
        return typoText(*result.nearly, variable);
    }
    if (result.needed > 0) {
        return FormulaText::tr("So few values could fit a formula by chance. Add at least %n more observation(s).",
                               nullptr, result.needed);
    }
    if (!result.price.isEmpty()) {
        return FormulaText::tr("They are running totals: each adds the price %1 to the one before.")
            .arg(result.price);
    }
    return FormulaText::tr("Look for typos, or try a shape of your own, such as a*b^d+c.");
}

QString nothingFitsSentences(const FitResult& result, const QString& variable) {
    return (result.needed > 0 ? QString() : FormulaText::tr("No formula gives every value.") + u' ') +
           nothingFitsText(result, variable);
}

Label roundingLabel(Rounding rounding) {
    switch (rounding) {
    case Rounding::None:
        return {FormulaText::tr("It gives the values exactly."), "none"};
    case Rounding::Nearest:
        return {FormulaText::tr("It gives the values once rounded to the digits shown."), "nearest"};
    case Rounding::HalvesUp:
        return {FormulaText::tr("It gives the values once rounded to the digits shown, with halves going up."),
                "halves_up"};
    case Rounding::HalvesToEven:
        break;
    }
    return {FormulaText::tr(
                "It gives the values once rounded to the digits shown, with halves going to the even digit."),
            "halves_to_even"};
}

std::function<void(Why)> reasonsOf(const Fit& fit, const QString& variable) {
    const QString method =
        fit.isSearched
            ? FormulaText::tr(
                  "This shape cannot be solved exactly. The ranges come from a search, and may be a little narrow.")
            : FormulaText::tr(
                  "The ranges are exact. The constants depend on each other, so not every mix of them fits.");
    return [text = FormulaText::tr(
                       "An observed value counts to its last digit, so many formulas of the shape %1 fit: %2. "
                       "The one shown has the fewest digits.")
                       .arg(shapeText(fit, variable), rangesText(fit)) +
                   u' ' + method](Why why) { why->push_back(described(FormulaText::tr("What fits"), text)); };
}

std::vector<Answer> answersOf(const FitResult& result, const QString& variable, const NumberFormat& format) {
    const Fit* fit = result.best();
    if (!result.whole) {
        return {
            {FormulaText::tr("Simplest formula"),
             result.needed > 0 ? FormulaText::tr("Too early to say") : FormulaText::tr("None gives every value"),
             nothingFitsText(result, variable), fit ? reasonsOf(*fit, variable) : nullptr, "formula"}};
    }
    std::vector<Answer> answers{
        {FormulaText::tr("Simplest formula that gives every value"), fit->formula,
         roundingLabel(fit->rounding).text + (fit->values.empty()
                                                  ? QString()
                                                  : u' ' + FormulaText::tr("Others of the shape %1 fit too: %2.")
                                                               .arg(shapeText(*fit, variable), rangesText(*fit))),
         reasonsOf(*fit, variable), "formula"}};
    if (const auto band = result.next ? fit->bandAt(*result.next) : std::nullopt) {
        answers.push_back({FormulaText::tr("Check this in the game next"),
                           variableOf(*fit, variable) + " = " + stepText(*result.next),
                           FormulaText::tr("There the formulas that fit disagree most: from %1 to %2.")
                               .arg(format.amount(band->first), format.amount(band->second)),
                           {},
                           "next"});
    }
    return answers;
}

Plot plotOf(const std::map<Number, markup::ShownFigure>& observed, const FitResult& result,
            const QString& variable) {
    Plot plot{{variable}, {}};
    Series seen{.name = FormulaText::tr("Observed"), .points = {}, .isScattered = true};
    for (const auto& [input, figure] : observed) {
        seen.points.push_back({input, figure.value});
    }
    if (const Fit* fit = result.best()) {
        Series& curve =
            plot.series.emplace_back(Series{FormulaText::tr("Formula, with the range of all that fit"), {}});
        for (const Number& input : result.inputs) {
            if (const auto band = fit->bandAt(input)) {
                curve.points.push_back({input, *valueWith(fit->shape, fit->values, input)});
                curve.band.push_back(*band);
            }
        }
        const auto [least, most] = std::ranges::minmax_element(curve.points, {}, &PlotPoint::y);
        // On a linear axis, a curve that rises to more than this many times the observations would make them look
        // flat.
        constexpr int steep = 12;
        const Number highest = std::ranges::max(seen.points, {}, &PlotPoint::y).y;
        plot.y.scale =
            least != curve.points.end() && least->y > 0 && most->y > highest * steep ? Scale::Log : Scale::Linear;
    }
    if (result.nearly) {
        plot.marks.push_back(
            {FormulaText::tr("typo?"), result.nearly->misses, observed.at(*result.nearly->misses).value});
    }
    if (result.whole && result.next) {
        plot.marks.push_back({FormulaText::tr("observe next"), result.next});
    }
    plot.series.push_back(std::move(seen));
    return plot;
}

/// Returns a title such as "Observed (Cost)".
QString withColumnName(const QString& title, const QString& column) {
    return column.isEmpty() ? title : QString("%1 (%2)").arg(title, column);
}

Table observationsTable(std::vector<ObservedRow> rows, const FitResult& result, const FormulaInputs& inputs,
                        const QString& variable, DecimalMark mark) {
    // There are two empty rows, so that the user can go on to the next while the last one is still being fitted.
    rows.resize(rows.size() + 2);
    Table table{"observations", FormulaText::tr("Observations"), static_cast<int>(rows.size())};
    const auto inputOf = [&](const ObservedRow& row) {
        return row.input.isEmpty() ? std::nullopt : std::optional(readNumber(row.input, mark));
    };
    const auto cellOf = [](const std::optional<Number>& value) {
        if (!value) {
            return Cell(Missing{{}});
        }
        const auto whole = value->toInteger();
        return whole ? Cell(*whole) : Cell(*value);
    };
    table.addCounter("number", FormulaText::tr("No."), 1);
    table.addPlain("input", withColumnName(variable, inputs.inputColumn), rows,
                   [&](const ObservedRow& row) { return cellOf(inputOf(row)); });
    table.columns.back().isEditable = true;
    table.addPlain("observed", withColumnName(FormulaText::tr("Observed"), inputs.valueColumn), rows,
                   [](const ObservedRow& row) { return Label{row.value}; });
    table.columns.back().isEditable = true;
    const Fit* fit = result.best();
    table.addPlain("value", FormulaText::tr("The formula gives"), rows, [&](const ObservedRow& row) {
        return cellOf(fit && inputOf(row) ? valueWith(fit->shape, fit->values, *inputOf(row)) : std::nullopt);
    });
    const auto typo = std::ranges::find_if(
        rows, [&](const ObservedRow& row) { return result.nearly && inputOf(row) == result.nearly->misses; });
    table.markedRow = typo == rows.end() ? std::nullopt : std::optional(static_cast<int>(typo - rows.begin()));
    table.notes += FormulaText::tr("Type into an empty row, or paste a table. 6.5M counts as 6.45M to 6.55M.");
    return table;
}

} // namespace

FitResult fitOf(const RulebookPtr& book, const FormulaInputs& inputs, DecimalMark mark, const Progress& progress) {
    std::vector<Observation> observations;
    for (const auto& [input, figure] : readObservations(splitObservations(inputs.observed), mark)) {
        observations.push_back({input, figure});
    }
    return fitObservations(std::move(observations), inputs.shape, inputs.variable.trimmed(), book.get(), progress);
}

OwnRule fittedRule(const RulebookPtr& book, const FormulaInputs& inputs, DecimalMark mark) {
    const FitResult result = fitOf(book, inputs, mark, {});
    if (!result.whole) {
        throw InputError(Cause::OutOfRange, nothingFitsSentences(result, inputs.variable));
    }
    std::vector<ObservedRow> rows = splitObservations(inputs.observed);
    std::erase_if(rows, [](const ObservedRow& row) { return row.input.isEmpty() || row.value.isEmpty(); });
    const auto observed = readObservations(rows, mark);
    for (ObservedRow& row : rows) {
        row = {plainText(readNumber(row.input, mark)),
               unambiguousText(row.value, markup::readShownFigure(row.value, mark))};
    }
    return {
        {},
        {},
        {{variableOf(*result.whole, inputs.variable.trimmed()), observed.begin()->first.floor().toInteger().value(),
          result.inputs.back().ceil().toInteger().value()}},
        result.whole->formula,
        FormulaText::tr("Fitted to %n observation(s)", nullptr, static_cast<int>(observed.size())),
        rows};
}

Table constantsTable(const FitResult& result, const FormulaInputs& inputs) {
    const QString variable = inputs.variable.trimmed();
    const Fit none{};
    const Fit& fit = result.best() ? *result.best() : none;
    Table table{"fit", FormulaText::tr("Constants"), static_cast<int>(fit.values.size())};
    table.addPlain("name", FormulaText::tr("Constant"), fit.shape.variables.mid(1),
                   [](const QString& name) { return Label{name}; });
    table.addPlain("value", FormulaText::tr("Simplest value"), fit.values,
                   [](const Number& value) { return Label{plainText(value)}; });
    for (const int side : {-1, 1}) {
        table.addPlain(side < 0 ? "least" : "most",
                       side < 0 ? FormulaText::tr("Lowest that fits") : FormulaText::tr("Highest that fits"),
                       fit.spread.ranges, [&](const Interval& range) {
                           const std::optional<Number>& end = side < 0 ? range.least : range.most;
                           return end ? Cell(Label{endText(range, side), plainText(*end)})
                                      : Cell(Missing{endText(range, side)});
                       });
    }
    const auto textCell = [](const QString& text) { return text.isEmpty() ? Cell(Missing{}) : Cell(Label{text}); };
    table.summary = {
        {"formula", FormulaText::tr("Formula"), textCell(fit.formula), Unit::Formula},
        {"fits", FormulaText::tr("Gives every value"), result.whole.has_value()},
        {"next", FormulaText::tr("Check this in the game next"), cellOr(result.next)},
        {"shape", FormulaText::tr("Formula shape"), textCell(result.best() ? shapeText(fit, variable) : QString()),
         Unit::Formula},
        {"typo", FormulaText::tr("Probable typo at"), cellOr(result.nearly ? result.nearly->misses : std::nullopt)},
        {"input_column", FormulaText::tr("Column of inputs"), textCell(inputs.inputColumn)},
        {"value_column", FormulaText::tr("Column of values"), textCell(inputs.valueColumn)},
        {"rounding", FormulaText::tr("Rounding"),
         result.best() ? Cell(roundingLabel(fit.rounding)) : Cell(Missing{})},
        {"needed", FormulaText::tr("Observations still needed"), qint64(result.needed)},
        {"price", FormulaText::tr("Running total of"), textCell(result.price), Unit::Formula}};
    table.verdictKeys = {"fits", "formula", "typo"};
    if (!result.whole) {
        table.notes += nothingFitsSentences(result, variable);
    } else if (result.nearly) {
        table.notes += typoText(*result.nearly, variable);
    }
    if (fit.isSearched) {
        table.notes += FormulaText::tr(
            "This shape cannot be solved exactly. The ranges come from a search, and may be a little narrow.");
    }
    return table;
}

Report fitReport(const RulebookPtr& book, const FormulaInputs& inputs, const NumberFormat& format,
                 const Progress& progress) {
    const Progress::Current current(progress);
    const std::vector<ObservedRow> rows = splitObservations(inputs.observed);
    std::map<Number, markup::ShownFigure> observed;
    FitResult result{};
    Report report;
    QString variable = inputs.variable.trimmed();
    try {
        observed = readObservations(rows, format.decimalMark());
        result = fitOf(book, inputs, format.decimalMark(), progress);
        variable = result.best() ? variableOf(*result.best(), variable) : variable;
        report.answers = answersOf(result, variable, format);
    } catch (const InputError& error) {
        report.answers = {
            {FormulaText::tr("Simplest formula"), FormulaText::tr("None yet"), error.message(), {}, "formula"}};
    }
    if (result.whole && result.nearly) {
        report.cautions += typoText(*result.nearly, variable);
    }
    const Plot plot = plotOf(observed, result, variable);
    Table table = observationsTable(rows, result, inputs, variable, format.decimalMark());
    if (const Fit* best = result.best()) {
        for (Column& column : table.columns) {
            column.source = [cells = column.cells, explain = reasonsOf(*best, variable)](int row, Why why) {
                if (why) {
                    explain(why);
                }
                return rowOf(cells, row);
            };
        }
    }
    report.sections.push_back(
        {std::move(table), observed.empty() ? std::vector<Plot>() : std::vector{plot}, "input", 0, "input"});
    if (result.best()) {
        report.sections.push_back({constantsTable(result, inputs), {plot}});
    }
    return report;
}

QString withObservationEdited(const QString& observed, int rowNumber, const QString& key, const QString& text,
                              DecimalMark mark) {
    std::vector<ObservedRow> rows = splitObservations(observed);
    rows.resize(std::max(rows.size(), static_cast<size_t>(rowNumber)));
    ObservedRow& row = rows.at(static_cast<size_t>(rowNumber - 1));
    QString& field = key == u"input" ? row.input : row.value;
    field = text.trimmed().isEmpty() ? QString() : unambiguousText(text, markup::readShownFigure(text, mark));
    return joinedObservations(rows);
}

} // namespace tower::fit
