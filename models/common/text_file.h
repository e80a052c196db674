#pragma once

#include <QByteArray>
#include <QString>

#include <functional>

namespace tower {

/// How a text was saved, so that an edit of it can be saved alike.
struct TextForm {
    bool hasByteOrderMark = false;
    bool hasCrLf = false;
    /// It is not UTF-8, so its letters beyond ASCII were lost in reading.
    bool isLossy = false;
};

/// Receives what the user should know of an input that was accepted all the same.
using Warn = std::function<void(const QString& warning)>;

/// UTF-8, or UTF-16 with a byte-order mark. Line ends become \n.
QString decodeText(const QByteArray& bytes, TextForm* form = nullptr);
/// Always as UTF-8.
QByteArray encodeText(QString text, const TextForm& form);
bool isLossyText(const QByteArray& bytes);
QString notUtf8Warning(const QString& fileName);

/// Errors from these give the cause; the caller names the file.
QByteArray readFile(const QString& path, qint64 maxBytes, const Warn& warn = {});
QByteArray readStandardInput(qint64 maxBytes);
/// Replaces the file whole or not at all.
void writeFile(const QString& path, const QByteArray& bytes);
/// The same, but text that lost letters in reading never replaces a file that still has them.
void exportFile(const QString& path, const QByteArray& bytes);

} // namespace tower
