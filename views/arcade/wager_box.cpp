#include "views/arcade/wager_box.h"

#include "models/common/text.h"
#include "views/arcade/wallet_bar.h"
#include "views/inputs/input_bar.h"
#include "views/layout/boxes.h"
#include "views/style/buttons.h"
#include "views/style/labels.h"
#include "views/style/skin.h"

#include <QLineEdit>
#include <QScopeGuard>

namespace tower::arcade {

WagerBox::WagerBox(const Planning& planning, const Playing& playing, const QString& action)
    : m_planning(planning), m_playing(playing), m_inputs(new InputBar(planning)),
      m_action(makePrimaryButton(action)), m_headline(makeParagraph({}, Tone::Normal, 1.25)),
      m_detail(makeParagraph()), m_expected(makeParagraph({}, Tone::Muted, 0.9)),
      m_sessionLine(makeParagraph({}, Tone::Normal, 0.9)) {
    setSkin(*this, Skin::Panel);
    addWagerInput(*m_inputs, planning, Access<qint64>::to([](auto& profile) -> auto& { return profile.wager; }));
    m_inputs->addWidget(makeCollectButton(playing));
    m_action->setFocusPolicy(Qt::TabFocus);
    m_action->setMinimumHeight(36);
    connect(m_action, &QPushButton::clicked, this, &WagerBox::actionPressed);
    QBoxLayout* column = makeColumn(this, 7, {14, 10, 14, 10});
    for (QWidget* part : std::initializer_list<QWidget*>{m_inputs, m_action, m_headline, m_detail}) {
        column->addWidget(part);
    }
    playFromWagerField();
    observe({&planning.profiles, &playing.sharedWallet}, this,
            [this] { showMessage(m_said.first, m_said.second); });
}

void WagerBox::playFromWagerField() {
    auto* field = m_inputs->findChild<QLineEdit*>();
    // A space may also part thousands, as in 10 000, so it plays only if no digit follows.
    constexpr int pauseMilliseconds = 400;
    m_afterSpace.setSingleShot(true);
    m_afterSpace.setInterval(pauseMilliseconds);
    connect(field, &QLineEdit::textEdited, this, [this](const QString& text) {
        showMessage(m_said.first, m_said.second);
        text.endsWith(u' ') && text.size() > m_typedLength ? m_afterSpace.start() : m_afterSpace.stop();
    });
    connect(field, &QLineEdit::textChanged, this, [this](const QString& text) { m_typedLength = text.size(); });
    connect(&m_afterSpace, &QTimer::timeout, this, [this, field] {
        if (field->hasFocus()) {
            field->setText(field->text().trimmed());
            emit actionPressed();
        }
    });
    // Enter only ends the typing, so that nobody bets by habit.
    connect(field, &QLineEdit::returnPressed, m_action, qOverload<>(&QWidget::setFocus));
}

void WagerBox::stake() {
    if (m_inputs->hasError()) {
        throw InputError(Cause::Syntax, ArcadeText::tr("Correct the wager first."));
    }
    m_playing.sharedWallet.change(
        [this](Wallet& wallet) { m_session.stake(*m_playing.book(), wallet, m_planning.profile().wager); });
}

std::vector<Prize> WagerBox::settle(const WagerSession::DrawPrizes& draw) {
    Wallet wallet = m_playing.wallet();
    // The wallet also changes if settling fails, since the wager is then refunded.
    const auto store = qScopeGuard([&] { m_playing.sharedWallet.set(wallet); });
    std::vector<Prize> prizes = m_session.settle(wallet, draw);
    m_sessionLine->setText(m_session.result().text(m_playing.numberFormat()));
    return prizes;
}

void WagerBox::refund() {
    m_playing.sharedWallet.change([this](Wallet& wallet) { m_session.refund(wallet); });
}

void WagerBox::setBusy(bool busy, const QString& action) {
    m_inputs->setEnabled(!busy);
    m_action->setText(action);
}

void WagerBox::say(const QString& headline, const QString& detail) {
    m_said = {headline, detail};
    showMessage(headline, detail);
}

void WagerBox::complain(const QString& headline, const QString& cause) {
    showMessage(headline, cause);
}

void WagerBox::showMessage(const QString& headline, const QString& detail) {
    m_headline->setText(headline);
    m_detail->setText(detail);
    m_detail->setVisible(!detail.isEmpty());
}

void WagerBox::showExpected(const ExpectedReturn& expected, const QString& condition) {
    const NumberFormat format = m_playing.numberFormat();
    m_expected->setText(
        QStringList{ArcadeText::tr("A wager of %1 resources returns %2 on average.")
                        .arg(format.amount(m_planning.profile().wager), expected.amountsText(format)),
                    expected.collectiblesText(format), condition}
            .join(u' ')
            .simplified());
}

QWidget* WagerBox::withFiguresUnder(QWidget* game) {
    m_sessionLine->setText(ArcadeText::tr("No game yet in this session."));
    auto* both = new QWidget;
    QBoxLayout* column = makeColumn(both, 4);
    column->addWidget(game, 1);
    column->addWidget(m_sessionLine);
    column->addWidget(m_expected);
    return both;
}

} // namespace tower::arcade
