#include "app/window/example_bar.h"

#include "models/common/text.h"
#include "models/profile/starting_points.h"
#include "views/layout/boxes.h"
#include "views/layout/flow_layout.h"
#include "views/style/buttons.h"
#include "views/style/labels.h"
#include "views/style/skin.h"

namespace tower {

QStringList exampleNames() {
    return {Text::tr("Start blank"), Text::tr("Early game"), Text::tr("Mid game"), Text::tr("Late game")};
}

ExampleBar::ExampleBar(Profiles& profiles) : m_profiles(profiles) {
    setSkin(*this, Skin::Banner);
    auto* flow = new FlowLayout(5, 3);
    makeColumn(this, 0, {12, 4, 10, 4})->addLayout(flow);
    QLabel* words = makeLabel(Text::tr("The yellow figures are an example, not yours."));
    words->setContentsMargins(0, 3, 8, 4);
    flow->addWidget(words);
    const auto add = [&](const QString& text, const QString& toolTip,
                         const std::function<Profile(Profile)>& change) {
        QPushButton* button = makeActionButton(text);
        button->setToolTip(toolTip);
        flow->addWidget(button);
        connect(button, &QPushButton::clicked, this,
                [&profiles, text, change] { profiles.edit(text, change(profiles.open())); });
    };
    for (const Example example : {Example::None, Example::Early, Example::Middle, Example::Late}) {
        add(exampleNames().at(static_cast<int>(example)),
            Text::tr("Replaces the figures of Adventure, Neutral and the Manor. Ctrl+Z brings them back."),
            [example](const Profile& profile) { return withExample(profile, example); });
    }
    add(Text::tr("Keep them"), Text::tr("Take the figures as they are now for your own"), [](Profile profile) {
        profile.example = Example::None;
        return profile;
    });
    observe({&profiles}, this, &ExampleBar::refresh);
    refresh();
}

void ExampleBar::setRelevant(bool relevant) {
    m_isRelevant = relevant;
    refresh();
}

void ExampleBar::refresh() {
    setVisible(m_isRelevant && m_profiles.open().example != Example::None);
}

} // namespace tower
