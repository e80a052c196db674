// These functions keep the window's geometry, and each pane's page and splitters, in the preferences.
#pragma once

#include "models/profile/preferences.h"
#include "views/state/observable.h"

class QWidget;

namespace tower {

class Pane;

/// Returns false if no geometry was saved. Otherwise the window ends up wholly on a screen that exists.
bool restoreWindowGeometry(QWidget& window, const WindowLayout& layout);
void rememberWindowGeometry(const QWidget& window, Observable<WindowLayout>& layout);

/// Restores the pane's page and splitters, and saves each later change of them.
void rememberPaneLayout(Pane& pane, const QString& id, Observable<WindowLayout>& layout);

} // namespace tower
