// The window's place, each pane's page and its splitters, kept in the preferences.
#pragma once

#include "models/profile/preferences.h"
#include "views/state/observable.h"

class QWidget;

namespace tower {

class Pane;

/// False if nothing was kept. The window comes to lie on a screen that exists, and within it.
bool restorePlace(QWidget& window, const WindowLayout& layout);
void rememberPlace(const QWidget& window, Observable<WindowLayout>& layout);

/// Restores the pane's page and splitters, and keeps them from then on.
void followPane(Pane& pane, const QString& id, Observable<WindowLayout>& layout);

} // namespace tower
