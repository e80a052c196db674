#include "views/neutral/prestige_pane.h"

#include "models/common/text.h"
#include "models/neutral/planner/split_reports.h"
#include "models/neutral/prestige_report.h"
#include "views/common/pin_button.h"
#include "views/common/sheet.h"
#include "views/neutral/neutral_inputs.h"

namespace tower {
namespace {

void addPrestigePointsInput(InputBar& inputs, const Session& session) {
    addPointsInput(inputs, session, Text::tr("Prestige points"),
                   Access<qint64>::to([](auto& profile) -> auto& { return profile.prestigePoints; }));
}

QWidget* fullCapsSheet(Session& session) {
    auto* sheet = new Sheet(session, [](const ReportInputs& in, Progress&) {
        return prestigeReport(in.book, in.profile.prestigePoints, in.format);
    });
    addPrestigePointsInput(sheet->inputs(), session);
    return sheet;
}

void addGoalInput(InputBar& inputs) {
    inputs.addChoice(Text::tr("Goal"), {Text::tr("Fastest reward"), Text::tr("Cheapest prestiges")},
                     Access<int>::to([](auto& profile) -> auto& { return profile.prestigeGoal; }));
}

QWidget* budgetSheet(Session& session) {
    const auto source = [](const ReportInputs& in, Progress& progress) {
        return budgetSplitsReport(in.book, in.profile.prestigePoints, in.profile.prestigeBudget,
                                  in.profile.prestigeGoal, in.format, progress);
    };
    auto* sheet = new Sheet(session, source, Sheet::Run::InBackground);
    addPrestigePointsInput(sheet->inputs(), session);
    sheet->inputs().addAmount(Text::tr("Budget"),
                              Access<Number>::to([](auto& profile) -> auto& { return profile.prestigeBudget; }));
    addGoalInput(sheet->inputs());
    return sheet;
}

QWidget* respecSheet(Session& session) {
    const auto source = [](const ReportInputs& in, Progress& progress) {
        return respecReport(in.book, in.profile.neutral, in.profile.purchase.budget, in.profile.prestigeGoal,
                            in.format, progress);
    };
    auto* sheet = new Sheet(session, source, Sheet::Run::InBackground);
    addNeutralStateInputs(sheet->inputs(), session);
    sheet->inputs().startRow();
    sheet->inputs().addAmount(Text::tr("Budget"),
                              Access<Number>::to([](auto& profile) -> auto& { return profile.purchase.budget; }));
    addGoalInput(sheet->inputs());
    return sheet;
}

QWidget* roadmapSheet(Session& session) {
    const auto source = [](const ReportInputs& in, Progress& progress) {
        return roadmapReport(in.book, in.profile.prestigePoints, in.profile.prestigeGoal, in.profile.income,
                             in.format, progress);
    };
    auto* sheet = new Sheet(session, source, Sheet::Run::InBackground);
    addPrestigePointsInput(sheet->inputs(), session);
    sheet->inputs().addAmount(Text::tr("Income a second"),
                              Access<Number>::to([](auto& profile) -> auto& { return profile.income; }));
    addGoalInput(sheet->inputs());
    return sheet;
}

} // namespace

PrestigePane::PrestigePane(Session& session)
    : Pane(Text::tr("Prestige"), Text::tr("×2 production or +5% max level: how to split your points."),
           {{"caps", Text::tr("Full caps"), [&session] { return fullCapsSheet(session); }},
            {"budget", Text::tr("Budget"), [&session] { return budgetSheet(session); }},
            {"respec", Text::tr("Respec"), [&session] { return respecSheet(session); }},
            {"roadmap", Text::tr("Roadmap"), [&session] { return roadmapSheet(session); }}},
           makePinButton(session)) {}

} // namespace tower
