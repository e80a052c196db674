#include "views/space/space_pane.h"

#include "models/common/text.h"
#include "views/arcade/records_panel.h"
#include "views/arcade/wallet_bar.h"
#include "views/space/space_pages.h"

namespace tower::space {
namespace {

QWidget* makeRecordsPage(const std::shared_ptr<CareerFile>& file) {
    auto* panel = new arcade::RecordsPanel([file](int row) {
        file->nextSeed = rowOf(listedFlights(file->career()), row).result.seed;
        emit file->pageWanted("play");
    });
    const auto show = [panel, rules = file->rules(), file = file.get()] {
        const Career& career = file->career();
        const NumberFormat format = file->playing().numberFormat();
        QStringList bests;
        if (!career.scores.empty()) {
            bests += SpaceText::tr("Your best score is %1.").arg(format.count(career.scores.front().score));
        }
        if (const PastFlight* shortRun = career.bestOf(Mode::Short)) {
            bests += SpaceText::tr("Your best short run scored %1.").arg(format.count(shortRun->result.score));
        }
        panel->present(bests.isEmpty() ? SpaceText::tr("Each run will stand here once it has ended.")
                                       : bests.join(u' '),
                       flightsTable(*rules, career), format);
    };
    show();
    QObject::connect(file.get(), &CareerFile::changed, panel, show);
    return panel;
}

} // namespace

SpacePane::SpacePane(const std::shared_ptr<CareerFile>& file)
    : Pane(SpaceText::tr("Perfect Space"), SpaceText::tr("Hold out until the boss comes, then beat it."),
           {{"play", SpaceText::tr("Play"), [file] { return makeFlightPage(file); }},
            {"hangar", SpaceText::tr("Hangar"), [file] { return makeHangarPage(file); }},
            {"scores", SpaceText::tr("Scores"), [file] { return makeRecordsPage(file); }, true}},
           arcade::makeWalletBar(file->playing(), SpaceText::tr("This is a recreation. Its structure follows the "
                                                                "wiki, and nearly all its numbers are our own."))) {
    connect(file.get(), &CareerFile::pageWanted, this,
            [this](const QString& page) { openPage(static_cast<int>(pageIds().indexOf(page))); });
}

} // namespace tower::space
