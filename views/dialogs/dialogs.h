// The parts that small dialogs share.
#pragma once

#include <QDialog>

#include <functional>

class QPushButton;

namespace tower {

/// Stacks the widgets above a Cancel button and an accept button named `action`, and returns the latter.
/// Accepting calls `apply`. If that throws InputError, the dialog stays open and shows the cause.
QPushButton* layOutDialog(QDialog& dialog, const QList<QWidget*>& widgets, const QString& action,
                          const std::function<void()>& apply = {});

/// Returns a widget that shows the field under its caption.
QWidget* makeCaptioned(const QString& caption, QWidget* field);

} // namespace tower
