#pragma once

#include <QByteArray>
#include <QString>

#include <functional>

namespace tower {

/// TextForm records how a text was saved, so that an edit of it can be saved in the same way.
struct TextForm {
    bool hasByteOrderMark = false;
    bool hasCrLf = false;
    /// The bytes were not valid UTF-8, so the letters beyond ASCII were lost in reading.
    bool isLossy = false;
    /// If the lines do not all end in \n or all in \r\n, this is the text as it was saved. Otherwise it is empty.
    QString mixedOriginal = {};
};

/// A Warn receives a message for the user about an input that was accepted despite a flaw.
using Warn = std::function<void(const QString& warning)>;

/// Decodes UTF-8, or UTF-16 with a byte-order mark. Line ends become \n.
QString decodeText(const QByteArray& bytes, TextForm* form = nullptr);
/// Encodes as UTF-8, even if the text was read from UTF-16. Each line gets the end that it had.
QByteArray encodeText(QString text, const TextForm& form);
bool isLossyText(const QByteArray& bytes);
QString notUtf8Warning(const QString& fileName);

/// These four throw an InputError that does not name the file. The caller adds the name.
QByteArray readFile(const QString& path, qint64 maxBytes, const Warn& warn = {});
QByteArray readStandardInput(qint64 maxBytes);
/// Replaces the file atomically.
void writeFile(const QString& path, const QByteArray& bytes);
/// Works as writeFile, but refuses to replace a file that is not UTF-8 with text that lost letters in reading.
void exportFile(const QString& path, const QByteArray& bytes);

} // namespace tower
