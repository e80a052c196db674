#pragma once

#include <QWidget>

#include <functional>
#include <optional>

namespace tower {

/// Asks whether to do something. `action` is the verb on the button that does it, and Cancel is the default.
bool confirm(QWidget* parent, const QString& title, const QString& question, const QString& action);
/// Asks which of these things to do, each named by a verb. The first is the default. The result is empty for
/// Cancel.
std::optional<int> choose(QWidget* parent, const QString& title, const QString& question,
                          const QStringList& actions);
/// Asks for a line of text. If `apply` throws InputError, the dialog stays open with the text and shows the cause.
bool askText(QWidget* parent, const QString& title, const QString& question, const QString& suggested,
             const QString& action, const std::function<void(const QString&)>& apply);
/// Makes a small button that tells what we have assumed.
QWidget* makeInfoMark(const QString& assumptions);
void showMessage(QWidget* parent, const QString& title, const QString& message);
void showError(QWidget* parent, const QString& title, const QString& message);

} // namespace tower
