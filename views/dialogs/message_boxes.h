#pragma once

#include <QWidget>

namespace tower {

/// Asks a yes/no question, with No as the default button.
bool confirm(QWidget* parent, const QString& title, const QString& question);
void showError(QWidget* parent, const QString& title, const QString& message);

} // namespace tower
