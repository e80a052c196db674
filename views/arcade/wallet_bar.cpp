#include "views/arcade/wallet_bar.h"

#include "models/common/text.h"
#include "views/common/flow_layout.h"
#include "views/common/sprites.h"
#include "views/common/widgets.h"

namespace tower {

QWidget* makeWalletBar(const Session& session) {
    QFrame* bar = makePanel();
    QBoxLayout* row = makeRow(bar, 5, {9, 4, 2, 4});
    const auto add = [&](const QString& sprite, const QString& name, Number Wallet::* amount) {
        auto* picture = new QLabel;
        picture->setPixmap(spritePixmap(sprite, 18, bar->devicePixelRatioF()));
        QLabel* label = makeLabel({}, Tone::Normal, 1, QFont::Medium);
        label->setAccessibleDescription(name);
        // A fixed width, so that the tabs beside it stay put as it grows.
        label->setMinimumWidth(label->fontMetrics().horizontalAdvance("000.0M"));
        const auto show = [=, &session] {
            label->setText(session.numberFormat().compact().amount((session.wallet().*amount).floor()));
        };
        show();
        for (const auto change : {&Session::walletChanged, &Session::appearanceChanged}) {
            QObject::connect(&session, change, label, show);
        }
        for (QLabel* part : {picture, label}) {
            part->setToolTip(name);
            row->addWidget(part);
        }
        row->addSpacing(6);
    };
    add("tokens", Text::tr("Tokens won here"), &Wallet::tokens);
    add("resources", Text::tr("Resources to play with"), &Wallet::resources);
    return bar;
}

QWidget* makeCollectButton(Session& session) {
    QToolButton* button = makeToolButton("arcade", Text::tr("Collect"));
    button->setToolTip(Text::tr("Free resources, whenever you have fewer than you started with."));
    const auto show = [button, &session] { button->setEnabled(canCollect(*session.rules(), session.wallet())); };
    show();
    for (const auto change : {&Session::walletChanged, &Session::rulesChanged}) {
        QObject::connect(&session, change, button, show);
    }
    QObject::connect(button, &QToolButton::clicked, &session,
                     [&session] { session.setWallet(withCollected(*session.rules(), session.wallet())); });
    return button;
}

void addWagerInput(InputBar& inputs, const Session& session, const Access<qint64>& access) {
    const auto bound = [&session](const char* rule) { return session.rules()->rule(rule).whole(); };
    inputs.addCount(
        Text::tr("Wager"), access,
        [bound] { return InputBar::Bounds{bound("arcade.wager.least"), bound("arcade.wager.most")}; }, 5);
}

QWidget* makeSkillSwitch(Session& session, Skill skill) {
    const ListRow& row = rowOf(session.rules()->rule("arcade.skills").rows, static_cast<int>(skill));
    QPushButton* button = makeSwitch(row.label("name"));
    button->setToolTip("<span>" + row.label("effect").toHtmlEscaped() + "</span>");
    const auto show = [=, &session] { button->setChecked(session.wallet().skills[skill]); };
    show();
    QObject::connect(&session, &Session::walletChanged, button, show);
    QObject::connect(button, &QPushButton::clicked, &session, [skill, &session](bool on) {
        Wallet wallet = session.wallet();
        wallet.skills[skill] = on;
        session.setWallet(wallet);
    });
    return button;
}

QWidget* makeSkillSwitches(Session& session, const std::vector<Skill>& skills) {
    auto* switches = new QWidget;
    auto* flow = new FlowLayout(6, 6);
    switches->setLayout(flow);
    for (const Skill skill : skills) {
        flow->addWidget(makeSkillSwitch(session, skill));
    }
    return switches;
}

} // namespace tower
