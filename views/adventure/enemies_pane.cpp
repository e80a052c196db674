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
        return SheetResult(enemiesReport(in.book, in.profile.adventure, in.format), in.profile,
                           &Profile::adventure);
    });
    addPlayerInputs(sheet->inputs(), planning);
    addDistanceInput(
        sheet->inputs(), planning,
        {EnemiesText::tr("Look at distance"),
         EnemiesText::tr("How many rooms from the start, across plus down. The table jumps there.")},
        {[&planning](const Profile& profile) { return distanceInView(planning.book(), profile.adventure); },
         [&planning](Profile& profile, qint64 distance) {
             AdventureInputs& inputs = profile.adventure;
             inputs.distance = static_cast<int>(distance);
             inputs.looksAtLimit = distance == firstCostlyDistance(planning.book(), inputs);
         }});
    sheet->inputs().startMore();
    addStandingInput(sheet->inputs(), planning);
    sheet->inputs().addChoice(
        {EnemiesText::tr("Table at"),
         EnemiesText::tr("Your limit is the first distance at which a room costs you hearts.")},
        {EnemiesText::tr("That distance"), EnemiesText::tr("Your limit")},
        Access<int>::to([](auto& profile) -> auto& { return profile.adventure.looksAtLimit; }));
    sheet->inputs().addChoice(
        {EnemiesText::tr("Chart"), EnemiesText::tr("All distances, or only those near your safe distance.")},
        {EnemiesText::tr("Everything"), EnemiesText::tr("Around you")},
        Access<int>::to([](auto& profile) -> auto& { return profile.adventure.zoomsIn; }));
    sheet->allowFolding();
    return sheet;
}

} // namespace

EnemiesPane::EnemiesPane(const Planning& planning)
    : Pane(EnemiesText::tr("Enemies"),
           EnemiesText::tr("What waits in Adventure at each distance, and how far your gear takes you."),
           {{"overview", EnemiesText::tr("Overview"), [&planning] { return enemiesSheet(planning); }}},
           makeCompareButton(planning.profiles)) {}

} // namespace tower::adventure
