#pragma once

#include "views/common/session.h"

#include <QWidget>

namespace tower {

QWidget* makeJumblePlayPage(Session& session);
/// `carryOver` opens the simulation, after the measured accuracy has been put in its inputs.
QWidget* makeJumbleTrainPage(Session& session, std::function<void()> carryOver);

} // namespace tower
