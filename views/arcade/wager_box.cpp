#include "views/arcade/wager_box.h"

#include "models/arcade/wagers.h"
#include "models/common/text.h"
#include "views/arcade/wallet_bar.h"
#include "views/common/input_bar.h"
#include "views/common/widgets.h"

namespace tower {

WagerBox::WagerBox(const Planning& planning, const Playing& playing, const QString& action,
                   const std::vector<Skill>& skills)
    : m_planning(planning), m_playing(playing), m_inputs(new InputBar(planning)),
      m_skills(makeSkillSwitches(playing, skills)), m_action(makePrimaryButton(action)),
      m_headline(makeParagraph({}, Tone::Normal, 1.25)), m_detail(makeParagraph()) {
    setObjectName("panel");
    addWagerInput(*m_inputs, planning, Access<qint64>::to([](auto& profile) -> auto& { return profile.wager; }));
    m_inputs->addWidget(makeCollectButton(playing));
    m_action->setFocusPolicy(Qt::TabFocus);
    m_action->setMinimumHeight(36);
    connect(m_action, &QPushButton::clicked, this, &WagerBox::actionPressed);
    QBoxLayout* column = makeColumn(this, 7, {14, 10, 14, 10});
    for (QWidget* part : std::initializer_list<QWidget*>{m_inputs, m_skills, m_action, m_headline, m_detail}) {
        column->addWidget(part);
    }
}

qint64 WagerBox::stake() {
    if (m_inputs->hasError()) {
        throw InputError(Cause::Syntax, Text::tr("Correct the wager first."));
    }
    m_playing.purse.set(withWagerPaid(*m_playing.book(), m_playing.wallet(), m_planning.profile().wager));
    return m_planning.profile().wager;
}

void WagerBox::setBusy(bool busy, const QString& action) {
    m_inputs->setEnabled(!busy);
    m_skills->setEnabled(!busy);
    m_action->setText(action);
}

void WagerBox::say(const QString& headline, const QString& detail) {
    m_headline->setText(headline);
    m_detail->setText(detail);
    m_detail->setVisible(!detail.isEmpty());
}

void WagerBox::addTool(QWidget* tool) {
    m_inputs->addWidget(tool);
}

} // namespace tower
