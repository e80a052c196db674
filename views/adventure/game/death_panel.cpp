#include "views/adventure/game/death_panel.h"

#include "models/adventure/game/narration.h"
#include "models/common/text.h"
#include "views/layout/boxes.h"
#include "views/style/buttons.h"
#include "views/style/labels.h"
#include "views/style/skin.h"

#include <QGridLayout>

namespace tower::adventure {

DeathPanel::DeathPanel()
    : m_title(makeLabel({}, Tone::Normal, 1.6, QFont::Bold)), m_cause(makeParagraph({}, Tone::Normal)),
      m_figures(makeParagraph({}, Tone::Muted, 0.9)), m_buttons(new QGridLayout) {
    setSkin(*this, Skin::Panel);
    m_buttons->setSpacing(6);
    QBoxLayout* column = makeColumn(this, 10, {18, 14, 18, 16});
    for (QLabel* label : {m_title, m_cause, m_figures}) {
        column->addWidget(label);
    }
    column->addLayout(m_buttons);
}

void DeathPanel::addButton(const QString& text, const std::function<void()>& action) {
    const int index = m_buttons->count();
    QPushButton* button = index == 0 ? makePrimaryButton(text) : new QPushButton(text);
    button->setAutoDefault(true);
    m_buttons->addWidget(button, index / 2, index % 2);
    connect(button, &QPushButton::clicked, this, action);
}

void DeathPanel::present(const Game& game) {
    const RunStats& stats = game.state.stats;
    m_title->setText(AdventureText::tr("You fell at distance %1").arg(game.state.distance));
    m_cause->setText(deathText(game));
    m_figures->setText(QStringList{AdventureText::tr("Furthest distance: %1").arg(stats.furthest),
                                   AdventureText::tr("Rooms cleared: %1").arg(stats.roomsCleared),
                                   AdventureText::tr("Enemies beaten: %1").arg(stats.kills),
                                   AdventureText::tr("Chests opened: %1").arg(stats.chests),
                                   AdventureText::tr("Tokens found: %1").arg(stats.tokens),
                                   AdventureText::tr("Turns: %1").arg(stats.turns)}
                           .replaceInStrings(" ", QChar(QChar::Nbsp))
                           .join(" · "));
}

} // namespace tower::adventure
