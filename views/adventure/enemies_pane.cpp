#include "views/adventure/enemies_pane.h"

#include "models/adventure/enemies_report.h"
#include "models/common/text.h"
#include "views/adventure/player_inputs.h"
#include "views/common/pin_button.h"
#include "views/common/sheet.h"

namespace tower {
namespace {

QWidget* enemiesSheet(Session& session) {
    auto* sheet = new Sheet(session, [](const ReportInputs& in, Progress&) {
        return enemiesReport(in.book, in.profile.player, in.profile.distance, in.format);
    });
    addPlayerInputs(sheet->inputs(), session);
    addDistanceInput(sheet->inputs(), session, Text::tr("Look at distance"),
                     Access<qint64>::to([](auto& profile) -> auto& { return profile.distance; }));
    return sheet;
}

} // namespace

EnemiesPane::EnemiesPane(Session& session)
    : Pane(Text::tr("Enemies"),
           Text::tr("What waits in Adventure at each distance, and how far your gear takes you."),
           {{"overview", Text::tr("Overview"), [&session] { return enemiesSheet(session); }}},
           makePinButton(session)) {}

} // namespace tower
