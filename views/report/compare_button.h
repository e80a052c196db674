#pragma once

#include "views/state/profiles.h"

#include <QToolButton>

namespace tower {

class InputBar;

/// Pins the profile as it is, so that every Sheet compares later inputs with it.
QToolButton* makeCompareButton(Profiles& profiles);
/// Asks whether a trial is to be kept. False if the user would rather go on comparing.
bool leaveCompare(QWidget* parent, Profiles& profiles);
/// A line under the inputs that says, while comparing, how the pinned ones differ.
QWidget* makePinnedLine(const Profiles& profiles, const InputBar& inputs);

} // namespace tower
