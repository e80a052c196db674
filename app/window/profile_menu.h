#pragma once

class QMenu;
class QWidget;

namespace tower {

class Notices;
class Profiles;

/// Switching, naming, importing, exporting and sharing profiles.
void fillProfileMenu(QMenu& menu, Profiles& profiles, Notices& notices);

/// Shows the open profile's name, and offers the others.
QWidget* makeProfilePicker(Profiles& profiles, QWidget* parent);

} // namespace tower
