#pragma once

#include "app/window/main_window.h"

namespace tower {

/// Shows a desktop notification, and marks the window in the task bar. A desktop without a tray gets only the mark.
void notify(MainWindow& window, const QString& title, const QString& text);

} // namespace tower
