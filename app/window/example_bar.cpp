#include "app/window/example_bar.h"

#include "models/common/text.h"
#include "models/profile/starting_points.h"
#include "views/dialogs/message_boxes.h"
#include "views/layout/boxes.h"
#include "views/layout/flow_layout.h"
#include "views/style/buttons.h"
#include "views/style/labels.h"
#include "views/style/skin.h"

namespace tower {

QStringList exampleNames() {
    return {Text::tr("Start blank"), Text::tr("Early game"), Text::tr("Mid game"), Text::tr("Late game")};
}

void startOver(QWidget* parent, Profiles& profiles, Example example) {
    const Profile& profile = profiles.open();
    const QString name = exampleNames().at(static_cast<int>(example));
    const bool hasOwnFigures = profile != withExample(profile, profile.example);
    if (!hasOwnFigures ||
        confirm(
            parent, name,
            Text::tr("This also replaces the figures that you have typed for Adventure, Neutral and the Manor."),
            Text::tr("Replace them"))) {
        profiles.edit(name, withExample(profile, example));
    }
}

ExampleBar::ExampleBar(Profiles& profiles) : m_profiles(profiles) {
    setSkin(*this, Skin::Banner);
    auto* flow = new FlowLayout(5, 3);
    makeColumn(this, 0, {12, 4, 10, 4})->addLayout(flow);
    QLabel* words = makeLabel(Text::tr("The yellow figures are an example, not yours."));
    words->setContentsMargins(0, 3, 8, 4);
    flow->addWidget(words);
    const auto add = [&](const QString& text, const QString& toolTip, const std::function<void()>& action) {
        QPushButton* button = makeActionButton(text);
        button->setToolTip(toolTip);
        flow->addWidget(button);
        connect(button, &QPushButton::clicked, this, action);
    };
    for (const Example example : {Example::None, Example::Early, Example::Middle, Example::Late}) {
        add(exampleNames().at(static_cast<int>(example)),
            Text::tr("Replaces the figures of Adventure, Neutral and the Manor. Ctrl+Z brings them back."),
            [this, example] { startOver(this, m_profiles, example); });
    }
    add(Text::tr("Keep them"), Text::tr("Take the figures as they are now for your own"), [this] {
        Profile profile = m_profiles.open();
        profile.example = Example::None;
        m_profiles.edit(Text::tr("Keep them"), profile);
    });
    observe({&profiles}, this, &ExampleBar::refresh);
    hide();
}

void ExampleBar::followPage(QWidget& page) {
    m_inputs = page.findChild<InputBar*>();
    hide();
    refresh();
}

/// When the last yellow figure is typed over, the bar stays until the next page, so that the fields do not move.
void ExampleBar::refresh() {
    setVisible(m_profiles.open().example != Example::None &&
               (!isHidden() || (m_inputs && m_inputs->showsExample())));
}

} // namespace tower
