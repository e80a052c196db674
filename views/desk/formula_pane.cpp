#include "views/desk/formula_pane.h"

#include "models/common/text.h"
#include "models/desk/formula_report.h"
#include "views/common/compare_button.h"
#include "views/common/sheet.h"
#include "views/desk/formula_field.h"

namespace tower {
namespace {

template <typename Value, typename Part>
Access<Value> formulaPart(Part FormulaInputs::* part) {
    return Access<Value>::to([part](auto& profile) -> auto& { return profile.formula.*part; });
}

QWidget* formulaSheet(const Planning& planning) {
    const auto source = [](const ReportInputs& in, Progress& progress) {
        return formulaReport(in.book, in.profile.formula, in.format, progress);
    };
    auto* sheet = new Sheet(planning, source, Sheet::Run::InBackground);
    InputBar& inputs = sheet->inputs();
    constexpr int formulaCharacters = 50;
    inputs.addText(Text::tr("Formula"), formulaPart<QString>(&FormulaInputs::formula), new FormulaField(planning),
                   formulaCharacters);
    inputs.addText(Text::tr("Second formula"), formulaPart<QString>(&FormulaInputs::other),
                   new FormulaField(planning), formulaCharacters);
    inputs.startRow();
    inputs.addText(Text::tr("Variable"), formulaPart<QString>(&FormulaInputs::variable), new QLineEdit, 9);
    const auto anywhere = [] { return InputBar::Bounds{-FormulaInputs::furthest, FormulaInputs::furthest}; };
    inputs.addCount(Text::tr("From"), formulaPart<qint64>(&FormulaInputs::from), anywhere, 4);
    inputs.addCount(Text::tr("To"), formulaPart<qint64>(&FormulaInputs::to), anywhere, 4);
    inputs.addAmount(Text::tr("Step"), formulaPart<Number>(&FormulaInputs::step));
    auto* observed = new QLineEdit;
    observed->setPlaceholderText(Text::tr("25=10, 75=30, or paste two columns"));
    inputs.addText(Text::tr("Observed in the game"), formulaPart<QString>(&FormulaInputs::observed), observed,
                   formulaCharacters);
    return sheet;
}

} // namespace

FormulaPane::FormulaPane(const Planning& planning)
    : Pane(Text::tr("Formula"),
           Text::tr("Try a formula over a range: alone, against another, or against what you saw in the game."),
           {{"formula", Text::tr("Formula"), [&planning] { return formulaSheet(planning); }}},
           makeCompareButton(planning.profiles)) {}

} // namespace tower
