#pragma once

#include "views/common/session.h"

#include <QToolButton>

namespace tower {

/// Pins the profile as it is, so that every sheet compares later inputs with it.
QToolButton* makePinButton(Session& session);

} // namespace tower
