// The parts that small dialogs share.
#pragma once

#include <QDialog>

#include <functional>

class QPushButton;

namespace tower {

/// Lays the widgets out over Cancel and the one button that accepts, which it returns. If `apply` throws
/// InputError, the dialog stays open and shows the cause.
QPushButton* layOutQuestion(QDialog& dialog, const QList<QWidget*>& widgets, const QString& action,
                            const std::function<void()>& apply = {});

/// A field under its caption.
QWidget* makeCaptioned(const QString& caption, QWidget* field);

} // namespace tower
