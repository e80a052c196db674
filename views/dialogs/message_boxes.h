#pragma once

#include <QWidget>

namespace tower {

/// Asks whether to do something. `action` is the verb on the button that does it, and Cancel is the default.
bool confirm(QWidget* parent, const QString& title, const QString& question, const QString& action);
/// Makes a small button that tells what we have assumed.
QWidget* makeInfoMark(const QString& assumptions);
void showError(QWidget* parent, const QString& title, const QString& message);

} // namespace tower
