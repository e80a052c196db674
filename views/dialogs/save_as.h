#pragma once

#include <QImage>
#include <QWidget>

#include <functional>

namespace tower {

/// Asks for a file name and writes what `contents` gives. A failure is shown with its cause. Returns true if it
/// saved.
bool saveAs(QWidget* parent, const QString& suggestedName, const QString& kind,
            const std::function<QByteArray()>& contents);
QByteArray pngOf(const QImage& image);

} // namespace tower
