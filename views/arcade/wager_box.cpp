#include "views/arcade/wager_box.h"

#include "models/arcade/wagers.h"
#include "models/common/text.h"
#include "views/arcade/wallet_bar.h"
#include "views/common/input_bar.h"
#include "views/common/widgets.h"

namespace tower {

WagerBox::WagerBox(Session& session, const QString& action, const std::vector<Skill>& skills)
    : m_session(session), m_inputs(new InputBar(session)), m_skills(makeSkillSwitches(session, skills)),
      m_action(makePrimaryButton(action)), m_headline(makeParagraph({}, Tone::Normal, 1.25)),
      m_detail(makeParagraph()) {
    setObjectName("panel");
    addWagerInput(*m_inputs, session, Access<qint64>::to([](auto& profile) -> auto& { return profile.wager; }));
    m_inputs->addWidget(makeCollectButton(session));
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
    m_session.setWallet(withWagerPaid(*m_session.rules(), m_session.wallet(), m_session.profile().wager));
    return m_session.profile().wager;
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
