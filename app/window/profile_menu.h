#pragma once

class QMenu;

namespace tower {

class Session;

/// Switching, naming, importing, exporting and sharing profiles.
void fillProfileMenu(QMenu& menu, Session& session);

} // namespace tower
