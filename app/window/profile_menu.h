#pragma once

class QMenu;
class QMenuBar;
class QWidget;

namespace tower {

class Notices;
class Profiles;

/// Adds the actions that switch, name, import, export and share profiles.
void fillProfileMenu(QMenu& menu, Profiles& profiles, Notices& notices);

/// Adds a button that shows the open profile's name, and offers the others.
void addProfilePicker(QMenuBar& menuBar, Profiles& profiles);

} // namespace tower
