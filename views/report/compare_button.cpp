#include "views/report/compare_button.h"

#include "models/common/error_wording.h"
#include "models/common/text.h"
#include "views/dialogs/message_boxes.h"
#include "views/inputs/input_bar.h"
#include "views/style/buttons.h"
#include "views/style/tone.h"

#include <QLabel>

namespace tower {
namespace {

class PinnedLine final : public QLabel {
public:
    PinnedLine(const Profiles& profiles, const InputBar& inputs) : m_profiles(profiles), m_inputs(inputs) {
        setTextFormat(Qt::PlainText);
        setWordWrap(true);
        setMinimumWidth(1);
        setTone(*this, Tone::Muted);
        setHidden(!profiles.pin());
        observe({&profiles}, this, &PinnedLine::refresh);
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { setText(currentText()); }

private:
    void refresh() {
        setText(currentText());
        setHidden(!m_profiles.pin());
    }

    QString currentText() const {
        const std::optional<Pin>& pin = m_profiles.pin();
        if (!pin || !m_inputs.hasFields()) {
            return {};
        }
        const QString differences = m_inputs.differencesIn(pin->profile).join(" · ");
        if (!pin->copiedFrom.isEmpty()) {
            return Text::tr("Pinned: the profile %1.").arg(quoted(pin->copiedFrom)) + u' ' + differences;
        }
        return differences.isEmpty() ? Text::tr("Your real inputs are pinned and safe. Change any to try it out.")
                                     : Text::tr("This is a trial. Pinned: %1").arg(differences);
    }

    const Profiles& m_profiles;
    const InputBar& m_inputs;
};

} // namespace

QToolButton* makeCompareButton(Profiles& profiles) {
    QToolButton* button = makeToolButton("pin", Text::tr("Compare"));
    button->setToolTip(
        Text::tr("Pin the inputs as they are. Then change them, to see both results and the differences."));
    button->setCheckable(true);
    const auto show = [button, &profiles] { button->setChecked(profiles.pin().has_value()); };
    show();
    observe({&profiles}, button, show);
    QObject::connect(button, &QToolButton::clicked, button, [button, show, &profiles] {
        if (profiles.pin()) {
            leaveCompare(button, profiles);
        } else {
            profiles.setPin(Pin{profiles.open()});
        }
        show();
    });
    return button;
}

bool leaveCompare(QWidget* parent, Profiles& profiles) {
    const Profile real = beforeTrial(profiles.open(), profiles.profileList().open.realProfile());
    if (real != profiles.open()) {
        const QStringList actions{Text::tr("Go back"), Text::tr("Keep the trial")};
        const std::optional<int> chosen =
            choose(parent, Text::tr("Compare"),
                   Text::tr("Keep what you tried, or go back to the inputs that you pinned?"), actions);
        if (!chosen) {
            return false;
        }
        if (*chosen == 0) {
            profiles.edit(actions.first(), real);
        }
    }
    profiles.setPin(std::nullopt);
    return true;
}

QWidget* makePinnedLine(const Profiles& profiles, const InputBar& inputs) {
    return new PinnedLine(profiles, inputs);
}

} // namespace tower
