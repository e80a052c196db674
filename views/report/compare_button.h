#pragma once

#include "views/state/profiles.h"

#include <QToolButton>

namespace tower {

class InputBar;

/// Makes a button that pins the profile as it is, so that every Sheet compares later inputs with it.
QToolButton* makeCompareButton(Profiles& profiles);
/// Ends the comparison, and asks whether to keep the changed inputs. Returns false if the user cancels.
bool leaveCompare(QWidget* parent, Profiles& profiles);
/// Makes the line under the inputs that says, while comparing, how the pinned inputs differ.
QWidget* makePinnedLine(const Profiles& profiles, const InputBar& inputs);

} // namespace tower
