#pragma once

#include <QWidget>

namespace tower {

/// No by default.
bool confirm(QWidget* parent, const QString& title, const QString& question);
void showError(QWidget* parent, const QString& title, const QString& message);

} // namespace tower
