#include "views/formula/formula_pane.h"

#include "models/common/text.h"
#include "models/rulebook/rule_edits.h"
#include "models/tabulate/formula_report.h"
#include "views/dialogs/message_boxes.h"
#include "views/formula/fit_page.h"
#include "views/formula/formula_field.h"
#include "views/report/compare_button.h"
#include "views/report/sheet.h"

namespace tower {
namespace {

template <typename Value, typename Part>
Access<Value> formulaPart(Part fit::FormulaInputs::* part) {
    return Access<Value>::to([part](auto& profile) -> auto& { return profile.formula.*part; });
}

QWidget* makeFormulaSheet(const Planning& planning) {
    const auto source = [](const ReportInputs& in, Progress& progress) {
        return tabulate::formulaReport(in.book, in.profile.formula, in.format, progress);
    };
    auto* sheet = new Sheet(planning, source, Sheet::Timing::InBackground);
    InputBar& inputs = sheet->inputs();
    constexpr int formulaCharacters = 50;
    inputs.addText({FormulaText::tr("Formula"),
                    FormulaText::tr("Such as round(d*0.38+1), or a rule by its id. Typing offers them.")},
                   formulaPart<QString>(&fit::FormulaInputs::formula), new FormulaField(planning),
                   formulaCharacters);
    inputs.addText({FormulaText::tr("Second formula"), FormulaText::tr("One to compare it with. It may be empty.")},
                   formulaPart<QString>(&fit::FormulaInputs::other), new FormulaField(planning), formulaCharacters);
    inputs.startRow();
    inputs.addText(
        {FormulaText::tr("Variable"), FormulaText::tr("The name that stands for the input, such as d or lvl.")},
        formulaPart<QString>(&fit::FormulaInputs::variable), new QLineEdit, 9);
    const auto anywhere = [] {
        return InputBar::Bounds{-fit::FormulaInputs::furthest, fit::FormulaInputs::furthest};
    };
    inputs.addCount({FormulaText::tr("From"), FormulaText::tr("The first input in the table.")},
                    formulaPart<qint64>(&fit::FormulaInputs::from), anywhere, 4);
    inputs.addCount({FormulaText::tr("To"), FormulaText::tr("The last input in the table.")},
                    formulaPart<qint64>(&fit::FormulaInputs::to), anywhere, 4);
    inputs.addAmount({FormulaText::tr("Step"), FormulaText::tr("How far apart the inputs are.")},
                     formulaPart<Number>(&fit::FormulaInputs::step));
    return sheet;
}

} // namespace

FormulaPane::FormulaPane(const Planning& planning, ActiveRules& rules)
    : Pane(FormulaText::tr("Formula"),
           FormulaText::tr("Try a formula, or find the one behind what you saw in the game."),
           {{"formula", FormulaText::tr("Formula"), [&planning] { return makeFormulaSheet(planning); }},
            {"fit", FormulaText::tr("Fit"), [&planning, &rules] { return makeFitPage(planning, rules); }}},
           makeCompareButton(planning.profiles)),
      m_planning(planning) {}

void FormulaPane::fit(const fit::ObservedTable& observed, const QString& variable) {
    openPage(static_cast<int>(pageIds().indexOf("fit")));
    Profile changed = m_planning.profile();
    changed.formula = fit::withObservations(changed.formula, observed);
    const QString before = m_planning.profile().formula.observed;
    if (!before.trimmed().isEmpty() && before != changed.formula.observed &&
        !confirm(this, FormulaText::tr("Fit"),
                 FormulaText::tr("Fit already has observations. Replace them with the %n new one(s)?", nullptr,
                                 static_cast<int>(observed.rows.size())),
                 FormulaText::tr("Replace"))) {
        return;
    }
    changed.formula.shape.clear();
    changed.formula.variable = variable.isEmpty() ? changed.formula.variable : variable;
    m_planning.profiles.edit(FormulaText::tr("Fit"), changed);
}

void FormulaPane::chart(const Rule& rule) {
    constexpr qint64 mostRows = 1000;
    const auto [name, least, most] = ownRuleOf(rule).variables.at(0);
    Profile changed = m_planning.profile();
    changed.formula = {rule.id + u'(' + name + u')',
                       {},
                       name,
                       least,
                       std::min(most, least + mostRows),
                       1,
                       changed.formula.observed,
                       changed.formula.shape,
                       changed.formula.inputColumn,
                       changed.formula.valueColumn};
    openPage(0);
    m_planning.profiles.edit(FormulaText::tr("Chart"), changed);
}

} // namespace tower
