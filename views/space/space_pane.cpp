#include "views/space/space_pane.h"

#include "models/common/text.h"
#include "views/arcade/records_panel.h"
#include "views/arcade/wallet_bar.h"
#include "views/space/space_pages.h"

namespace tower::space {
namespace {

enum class Listed { Best, Latest };

QWidget* makeRecordsPage(const std::shared_ptr<CareerFile>& file, Listed listed) {
    auto* panel = new arcade::RecordsPanel([file, listed](int row) {
        const Career& career = file->career();
        file->nextSeed =
            listed == Listed::Best ? rowOf(career.scores, row).seed : rowOf(career.history, row).result.seed;
        emit file->pageWanted("play");
    });
    const auto show = [panel, listed, rules = file->rules(), file = file.get()] {
        const Career& career = file->career();
        const NumberFormat format = file->playing().numberFormat();
        if (listed == Listed::Best) {
            panel->present(
                career.scores.empty()
                    ? SpaceText::tr("Your ten best runs will stand here.")
                    : SpaceText::tr("Your best score is %1.").arg(format.count(career.scores.front().score)),
                highScoreTable(*rules, career), format);
        } else {
            panel->present(career.history.empty() ? SpaceText::tr("Each run will stand here once it has ended.")
                                                  : SpaceText::tr("Your latest runs, practice included."),
                           historyTable(*rules, career), format);
        }
    };
    show();
    QObject::connect(file.get(), &CareerFile::changed, panel, show);
    return panel;
}

} // namespace

SpacePane::SpacePane(const std::shared_ptr<CareerFile>& file)
    : Pane(SpaceText::tr("Perfect Space"),
           SpaceText::tr("A recreation: the wiki's structure, with numbers of our own."),
           {{"play", SpaceText::tr("Play"), [file] { return makeFlightPage(file); }},
            {"hangar", SpaceText::tr("Hangar"), [file] { return makeHangarPage(file); }},
            {"scores", SpaceText::tr("Scores"), [file] { return makeRecordsPage(file, Listed::Best); }, true},
            {"history", SpaceText::tr("History"), [file] { return makeRecordsPage(file, Listed::Latest); }, true}},
           arcade::makeWalletBar(file->playing())) {
    connect(file.get(), &CareerFile::pageWanted, this,
            [this](const QString& page) { openPage(static_cast<int>(pageIds().indexOf(page))); });
}

} // namespace tower::space
