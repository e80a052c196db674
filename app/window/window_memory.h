// The window's place, each pane's page and its splitters, kept in the preferences.
#pragma once

class QString;
class QWidget;

namespace tower {

class Pane;
class Session;

/// False if nothing was kept. The window comes to lie on a screen that exists, and within it.
bool restorePlace(QWidget& window, const Session& session);
void rememberPlace(const QWidget& window, Session& session);

/// Restores the pane's page and splitters, and keeps them from then on.
void followPane(Pane& pane, const QString& id, Session& session);

} // namespace tower
