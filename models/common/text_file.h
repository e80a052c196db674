#pragma once

#include <QByteArray>
#include <QString>

namespace tower {

/// Text as editors save it: UTF-8, UTF-16 or Windows-1252, with or without a byte-order mark. Line ends become \n.
QString decodeText(const QByteArray& bytes);

/// Errors from these two give the cause; the caller names the file.
QByteArray readFile(const QString& path, qint64 maxBytes);
/// Replaces the file whole or not at all.
void writeFile(const QString& path, const QByteArray& bytes);

} // namespace tower
