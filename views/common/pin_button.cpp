#include "views/common/pin_button.h"

#include "models/common/text.h"
#include "views/common/widgets.h"

namespace tower {

QToolButton* makePinButton(Session& session) {
    QToolButton* button = makeToolButton("pin", Text::tr("Compare"));
    button->setToolTip(
        Text::tr("Pin the inputs as they are. Then change them, to see both results and the differences."));
    button->setCheckable(true);
    button->setChecked(session.pinned().has_value());
    QObject::connect(button, &QToolButton::clicked, &session, &Session::setPinned);
    QObject::connect(&session, &Session::pinnedChanged, button,
                     [button, &session] { button->setChecked(session.pinned().has_value()); });
    return button;
}

} // namespace tower
