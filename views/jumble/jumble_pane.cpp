#include "views/jumble/jumble_pane.h"

#include "models/common/text.h"
#include "models/jumble/jumble_report.h"
#include "views/arcade/wallet_bar.h"
#include "views/jumble/jumble_pages.h"
#include "views/report/sheet.h"

#include <limits>

namespace tower::jumble {
namespace {

QWidget* simulationSheet(const Planning& planning) {
    const JumbleRulesPtr rules = compiled<JumbleRules>(planning.book());
    const auto source = [](const ReportInputs& in, Progress& progress) {
        return jumbleReport(in.book, in.profile.jumble, in.format, progress);
    };
    auto* sheet = new Sheet(planning, source, Sheet::Timing::InBackground);
    InputBar& inputs = sheet->inputs();
    const auto field = [](auto JumbleInputs::* part) {
        return Access<qint64>::to([part](auto& profile) -> auto& { return profile.jumble.*part; });
    };
    const auto between = [](qint64 least, qint64 most) { return [=] { return InputBar::Bounds{least, most}; }; };
    QStringList aims{QString()};
    QStringList names{JumbleText::tr("Nothing")};
    for (const JumbleTile& tile : rules->tiles) {
        aims += tile.id;
        names += tile.row->label("name");
        const qint64 usual = tile.weight.toInteger().value();
        inputs.addCount(
            {names.last(),
             JumbleText::tr(
                 "How often this tile comes, relative to the others. The real weights are not in our sources.")},
            {[id = tile.id, usual](const Profile& profile) { return profile.jumble.weights.value(id, usual); },
             [id = tile.id](Profile& profile, qint64 weight) { profile.jumble.weights[id] = weight; }},
            between(0, 1'000'000));
    }
    arcade::addWagerInput(inputs, planning, field(&JumbleInputs::wager));
    inputs.addCount({JumbleText::tr("Games"), JumbleText::tr("How many games to simulate.")},
                    field(&JumbleInputs::games), between(1, mostJumbleGames), 7);
    inputs.addSeed(field(&JumbleInputs::seed));
    inputs.startRow();
    inputs.addChoice(
        {JumbleText::tr("Extended Possibilities"),
         JumbleText::tr("Whether you have this Arcade skill, which makes the top and bottom rows pay.")},
        {JumbleText::tr("No"), JumbleText::tr("Yes")},
        Access<int>::to([](auto& profile) -> auto& { return profile.jumble.extended; }));
    inputs.addMenu(
        {JumbleText::tr("Aim at"), JumbleText::tr("The tile that you try to stop on.")}, names,
        {[aims](const Profile& profile) { return std::max(0, static_cast<int>(aims.indexOf(profile.jumble.aim))); },
         [aims](Profile& profile, int index) { profile.jumble.aim = aims.at(index); }});
    addAimedRowInput(inputs);
    inputs.addCount({JumbleText::tr("Accuracy in percent"),
                     JumbleText::tr("How often your aim succeeds. Train measures it for you.")},
                    field(&JumbleInputs::accuracyPercent), between(0, 100));
    return sheet;
}

} // namespace

void addAimedRowInput(InputBar& inputs) {
    inputs.addChoice({JumbleText::tr("Aim for row"),
                      JumbleText::tr("Row 1 is the top. Rows 1 and 5 pay only with Extended Possibilities.")},
                     {"1", "2", "3", "4", "5"},
                     {[](const Profile& profile) { return profile.jumble.row - 1; },
                      [](Profile& profile, int index) { profile.jumble.row = index + 1; }});
}

JumblePane::JumblePane(const Planning& planning, const Playing& playing)
    : Pane(JumbleText::tr("Jumble"), JumbleText::tr("Stop the ring so that equal tiles line up."),
           {{"play", JumbleText::tr("Play"),
             [&planning, &playing] { return makeJumblePlayPage(planning, playing); }},
            {"train", JumbleText::tr("Train"),
             [this, &planning, &playing] {
                 return makeJumbleTrainPage(planning, playing,
                                            [this] { openPage(static_cast<int>(pageIds().indexOf("simulate"))); });
             },
             true},
            {"simulate", JumbleText::tr("Simulate"), [&planning] { return simulationSheet(planning); }, true}},
           arcade::makeWalletBar(
               playing,
               JumbleText::tr("It is played as the wiki describes. The tiles and their odds are our own."))) {}

} // namespace tower::jumble
