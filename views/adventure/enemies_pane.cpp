#include "views/adventure/enemies_pane.h"

#include "models/adventure/enemies_report.h"
#include "models/common/text.h"
#include "views/adventure/player_inputs.h"
#include "views/report/compare_button.h"
#include "views/report/sheet.h"

namespace tower::adventure {
namespace {

QWidget* enemiesSheet(const Planning& planning) {
    auto* sheet = new Sheet(planning, [](const ReportInputs& in, Progress&) {
        return enemiesReport(in.book, in.profile.adventure, in.format);
    });
    addPlayerInputs(sheet->inputs(), planning);
    addOwnedCheatInputs(sheet->inputs(), planning);
    addDistanceInput(sheet->inputs(), planning,
                     {EnemiesText::tr("Look at distance"),
                      EnemiesText::tr("How many rooms from the start, across plus down. The table jumps there.")},
                     Access<qint64>::to([](auto& profile) -> auto& { return profile.adventure.distance; }));
    sheet->inputs().addChoice(
        {EnemiesText::tr("Chart"), EnemiesText::tr("All distances, or only those near your safe distance.")},
        {EnemiesText::tr("Everything"), EnemiesText::tr("Around you")},
        Access<int>::to([](auto& profile) -> auto& { return profile.adventure.zoomsIn; }));
    return sheet;
}

} // namespace

EnemiesPane::EnemiesPane(const Planning& planning)
    : Pane(EnemiesText::tr("Enemies"),
           EnemiesText::tr("What waits in Adventure at each distance, and how far your gear takes you."),
           {{"overview", EnemiesText::tr("Overview"), [&planning] { return enemiesSheet(planning); }}},
           makeCompareButton(planning.profiles)) {}

} // namespace tower::adventure
