#pragma once

#include <QByteArray>
#include <QString>
#include <QStringConverter>

#include <vector>

namespace tower {

/// How a text was saved, so that an edit of it can be saved the same way.
struct TextForm {
    enum class LineEnd : quint8 { Lf, CrLf, Cr };

    /// Latin1 stands for Windows-1252.
    QStringConverter::Encoding encoding = QStringConverter::Utf8;
    int byteOrderMarks = 0;
    std::vector<LineEnd> lineEnds = {};
};

/// Text as editors save it: UTF-8, UTF-16 or Windows-1252, with or without a byte-order mark. Line ends become \n.
QString decodeText(const QByteArray& bytes, TextForm* form = nullptr);
/// Gives back the very bytes for unchanged text. Text that Windows-1252 cannot hold is written as UTF-8.
QByteArray encodeText(const QString& text, const TextForm& form);

/// Errors from these give the cause; the caller names the file.
QByteArray readFile(const QString& path, qint64 maxBytes);
QByteArray readStandardInput(qint64 maxBytes);
/// Replaces the file whole or not at all.
void writeFile(const QString& path, const QByteArray& bytes);

} // namespace tower
