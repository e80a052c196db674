#include "views/space/space_pane.h"

#include "models/common/text.h"
#include "views/arcade/wallet_bar.h"
#include "views/common/table_view.h"
#include "views/common/widgets.h"
#include "views/space/space_pages.h"

namespace tower {
namespace {

QWidget* makeScoresPage(const std::shared_ptr<space::CareerFile>& file) {
    const space::SpaceRulesPtr rules = file->rules();
    QFrame* panel = makePanel();
    auto* table = new TableView;
    QLabel* empty = makeParagraph(Text::tr("Your ten best runs will stand here."));
    QBoxLayout* column = makeColumn(panel, 0, {8, 8, 6, 8});
    column->addWidget(empty);
    column->addWidget(table, 1);
    const auto show = [empty, table, rules, file = file.get()] {
        empty->setVisible(file->career().scores.empty());
        table->setTable(space::highScoreTable(*rules, file->career()), file->playing().numberFormat());
    };
    show();
    QObject::connect(file.get(), &space::CareerFile::changed, panel, show);
    return panel;
}

} // namespace

SpacePane::SpacePane(const std::shared_ptr<space::CareerFile>& file)
    : Pane(Text::tr("Perfect Space"), Text::tr("A recreation: the wiki's structure, with numbers of our own."),
           {{"play", Text::tr("Play"), [file] { return space::makeFlightPage(file); }},
            {"hangar", Text::tr("Hangar"), [file] { return space::makeHangarPage(file); }},
            {"scores", Text::tr("Scores"), [file] { return makeScoresPage(file); }, true}},
           makeWalletBar(file->playing())) {
    connect(file.get(), &space::CareerFile::pageWanted, this,
            [this](const QString& page) { openPage(static_cast<int>(pageIds().indexOf(page))); });
}

} // namespace tower
