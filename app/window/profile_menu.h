#pragma once

class QMenu;

namespace tower {

class Notices;
class Profiles;

/// Switching, naming, importing, exporting and sharing profiles.
void fillProfileMenu(QMenu& menu, Profiles& profiles, Notices& notices);

} // namespace tower
