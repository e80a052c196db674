#include "views/neutral/prestige_pane.h"

#include "models/common/text.h"
#include "models/neutral/prestige_report.h"
#include "views/common/sheet.h"
#include "views/neutral/neutral_inputs.h"

namespace tower {
namespace {

void addPrestigePointsInput(InputBar& inputs, const Session& session) {
    addPointsInput(inputs, session, Text::tr("Prestige points"),
                   Access<qint64>::to([](auto& profile) -> auto& { return profile.prestigePoints; }));
}

QWidget* fullCapsSheet(Session& session) {
    auto* sheet = new Sheet(session, [](const ReportInputs& in) {
        return prestigeReport(in.book, in.profile.prestigePoints, in.format);
    });
    addPrestigePointsInput(sheet->inputs(), session);
    return sheet;
}

} // namespace

PrestigePane::PrestigePane(Session& session)
    : Pane(Text::tr("Prestige"), Text::tr("How to split Neutral's points between ×2 production and +5% max level."),
           {{"caps", Text::tr("Full caps"), [&session] { return fullCapsSheet(session); }}}) {}

} // namespace tower
