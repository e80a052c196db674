#pragma once

class QMenu;
class QWidget;

namespace tower {

class Notices;
class Profiles;

/// Adds the actions that switch, name, import, export and share profiles.
void fillProfileMenu(QMenu& menu, Profiles& profiles, Notices& notices);

/// Makes a button that shows the open profile's name, and offers the others.
QWidget* makeProfilePicker(Profiles& profiles, QWidget* parent);

} // namespace tower
