#include "app/commands/command.h"
#include "models/common/error_wording.h"
#include "models/common/text.h"
#include "models/fit/fit_report.h"
#include "models/fit/observation_table.h"
#include "models/formula/evaluator.h"
#include "models/formula/lexer.h"
#include "models/formula/parser.h"
#include "models/report/escaping.h"
#include "models/report/rules_table.h"
#include "models/tabulate/formula_report.h"

namespace tower {
namespace {

QStringList stepLines(const Derivation& whole) {
    QStringList lines;
    for (const Derivation* part : whole.flattened()) {
        if (part->provenance) {
            lines += QString("%1 [%2: %3]")
                         .arg(part->ruleId, confidenceLabel(part->provenance->confidence),
                              ruleText(part->provenance->source));
        }
        lines += "  " + part->formula + part->remark;
        for (const QString& step : part->steps) {
            lines += "  = " + step;
        }
    }
    return lines;
}

Table runEval(const Arguments& arguments, const RulebookPtr& book) {
    const QStringList words = arguments.positional();
    if (words.isEmpty()) {
        throw InputError(Cause::Syntax, CommandText::tr("A formula is needed."));
    }
    QStringList names;
    std::vector<Number> values;
    for (const QString& word : words.mid(1)) {
        const QString name = word.section(u'=', 0, 0).trimmed();
        if (!word.contains(u'=') || !isVariableName(name)) {
            throw InputError(
                Cause::Syntax,
                CommandText::tr("%1 is not name=value. A formula with spaces needs quotes.").arg(quoted(word)));
        }
        if (names.contains(name)) {
            throw InputError(Cause::Syntax, CommandText::tr("%1 is given twice.").arg(quoted(name)));
        }
        names += name;
        values.push_back(within(name, [&] { return readNumber(word.section(u'=', 1)); }));
    }
    const Formula formula = parseFormula(words.first(), names, book.get());
    Trace trace;
    const Number value = evaluate(formula, values, arguments.has("steps") ? &trace : nullptr);
    Table table{"eval", CommandText::tr("Formula")};
    table.summary.push_back({"value", CommandText::tr("Value"), value});
    if (arguments.has("steps")) {
        table.notes = stepLines(book->derivationOf(trace));
        table.verdictKeys = {notesKey};
    }
    return table;
}

Table runFit(const Arguments& arguments, const RulebookPtr& book) {
    arguments.refuse({"decimals"}, CommandText::tr("Rounded constants would no longer fit."));
    const Arguments::File file = arguments.onlyFile(Rulebook::maxFileBytes);
    fit::FormulaInputs inputs;
    inputs.shape = arguments.has("formula") ? arguments.text("formula") : QString();
    inputs.variable = arguments.has("variable") ? arguments.text("variable") : "d";
    if (!inputs.shape.isEmpty() && !unknownNames(inputs.shape, book.get()).contains(inputs.variable.trimmed())) {
        arguments.refuse({"variable"}, CommandText::tr("The formula has no %1.").arg(quoted(inputs.variable)));
    }
    const fit::ColumnChoice choice{arguments.has("input") ? arguments.text("input") : QString(),
                                   arguments.has("value") ? arguments.text("value") : QString()};
    const fit::ObservedTable observed = within(file.name, [&] {
        fit::ObservedTable read = fit::readObservedTable(decodeText(file.contents), DecimalMark::Point, choice);
        fit::readObservations(read.rows, DecimalMark::Point);
        return read;
    });
    inputs = fit::withObservations(inputs, observed);
    Table table = fit::constantsTable(fit::fitOf(book, inputs, DecimalMark::Point, {}), inputs);
    if (!observed.leftOut.isEmpty()) {
        table.notes += observed.leftOutNote();
    }
    return table;
}

Table runTabulate(const Arguments& arguments, const RulebookPtr& book) {
    const QStringList words = arguments.positional();
    const QStringList names = words.size() == 1 ? unknownNames(words.first(), book.get()) : QStringList();
    if (names.size() != 1) {
        throw InputError(Cause::Syntax, CommandText::tr("One formula or rule with one variable is needed."));
    }
    constexpr int largestInput = 1'000'000'000;
    // The range is required, and text() throws if it is absent.
    arguments.text("range");
    const Range range = arguments.range("range", -largestInput, largestInput);
    Progress progress;
    return tabulate::formulaReport(book, {words.first(), {}, names.first(), range.first, range.last, 1, {}},
                                   NumberFormat(), progress)
        .sections.front()
        .table.withColumns({"input", "value"});
}

/// Writes a paragraph for each rule, since notes and lists are far too long for columns.
QString rulesAsText(const Table& table, const NumberFormat& format) {
    QString text;
    for (int row = 0; row < table.rowCount; ++row) {
        const auto field = [&](const char* key) { return oneLineText(table.shown(key, row, format)); };
        const QString variables = field("variables").replace(u' ', ", ");
        text += field("id") + (variables.isEmpty() ? QString() : u'(' + variables + u')') + ": " + field("name") +
                "\n    " + field("value").replace("},{", "},\n     {") + "\n    [" + field("confidence") + "] " +
                field("source") + u'\n' + (field("note").isEmpty() ? QString() : "    " + field("note") + u'\n');
    }
    return text;
}

QString valueAsText(const Table& table, const NumberFormat& format) {
    const QString value = format.notation() == Notation::Full ? dataText(table.summary[0].value)
                                                              : table.shownSummary("value", format);
    return printableText((QStringList{value} + table.notes).join(u'\n')) + u'\n';
}

} // namespace

QList<Command> formulaCommands() {
    return {
        {"eval",
         CommandText::tr("Evaluate a formula."),
         {{"steps", {}, CommandText::tr("Show each step, and the rules used.")}},
         runEval,
         "FORMULA [name=value ...]",
         valueAsText},
        {"tabulate",
         CommandText::tr("A table of a formula or a rule with one variable."),
         {{"range", "A..B", CommandText::tr("The first and the last input.")}},
         runTabulate,
         "FORMULA"},
        {.name = "fit",
         .purpose = CommandText::tr("Find the simplest formula that gives two columns of observations."),
         .flags = {{"formula", "TEXT",
                    CommandText::tr(
                        "A shape of your own, such as round(d*a+b). Its unknown names are its constants.")},
                   {"variable", "NAME", CommandText::tr("The name of the input; d by default.")},
                   {"input", "HEADING",
                    CommandText::tr("The column of inputs; the first column of figures by default.")},
                   {"value", "HEADING", CommandText::tr("The column of values; the next one by default.")}},
         .run = runFit,
         .positional = "FILE",
         .warning = [](const Table& table, OutputFormat output) { return notesLeftOut(table, output); }},
        {"rules",
         CommandText::tr("List the rules, each with its confidence and source."),
         {{"find", "TEXT", CommandText::tr("Only the rules with this in their id or name.")}},
         [](const Arguments& arguments, const RulebookPtr& book) {
             return rulesTable(book, arguments.has("find") ? arguments.text("find") : QString());
         },
         {},
         rulesAsText},
    };
}

} // namespace tower
