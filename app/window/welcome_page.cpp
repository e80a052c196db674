#include "app/window/welcome_page.h"

#include "models/common/text.h"
#include "views/layout/boxes.h"
#include "views/layout/page_scroller.h"
#include "views/report/answer_card.h"
#include "views/style/labels.h"

namespace tower {
namespace {

struct Destination {
    QString label;
    QString pane;
    QString page = {};
};

struct Job {
    QString audience;
    QString title;
    QString promise;
    /// A click on the card itself leads to the first.
    std::vector<Destination> destinations;
};

std::vector<Job> welcomeJobs() {
    return {{Text::tr("I play The Perfect Tower II"),
             Text::tr("Decide what to buy"),
             Text::tr("Type a few figures from your game, and get a plan to follow step by step."),
             {{Text::tr("Plan Adventure"), "cheats", "plan"},
              {Text::tr("Plan the Neutral experiment"), "neutral", "now"}}},
            {Text::tr("I edit the wiki"),
             Text::tr("Check a figure"),
             Text::tr("Paste a page to see which of its figures differ from the rules, or look up a formula and "
                      "its source."),
             {{Text::tr("Check a page"), "wiki"}, {Text::tr("Look up a rule"), "rules"}}},
            {Text::tr("I have ten minutes"),
             Text::tr("Play a game"),
             Text::tr("Get through today's room with as many hearts as you can, or try the Arcade's other games."),
             {{Text::tr("Go to the Arcade"), "arcade", "home"}}}};
}

} // namespace

QWidget* makeWelcomePage(const std::function<void(const QString& pane, const QString& page)>& open) {
    constexpr int widestCards = 640;
    auto* cards = new QWidget;
    cards->setMaximumWidth(widestCards);
    QBoxLayout* column = makeColumn(cards, 12);
    column->addStretch(1);
    column->addWidget(makeLabel(Text::tr("What did you come for?"), Tone::Normal, 1.8, QFont::Bold));
    for (const Job& job : welcomeJobs()) {
        Answer answer{job.audience, job.title, job.promise};
        for (const Destination& destination : job.destinations) {
            answer.actions.push_back({destination.label});
        }
        auto* card = new AnswerCard(false);
        card->setCheckable(false);
        card->setAnswer(answer);
        column->addWidget(card);
        const auto go = [open, places = job.destinations](size_t index) {
            open(places.at(index).pane, places.at(index).page);
        };
        QObject::connect(card, &AnswerCard::actionClicked, card, go);
        QObject::connect(card, &AnswerCard::clicked, card, [go] { go(0); });
    }
    column->addWidget(makeParagraph(Text::tr("Everything is also in the bar on the left.")));
    column->addStretch(2);
    auto* page = new QWidget;
    QBoxLayout* row = makeRow(page, 0, {14, 14, 14, 14});
    row->addStretch();
    row->addWidget(cards, 1);
    row->addStretch();
    return new PageScroller(page);
}

} // namespace tower
