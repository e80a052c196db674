#include "models/common/text_file.h"

#include "models/common/error.h"
#include "models/common/line_ends.h"
#include "models/common/text.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QLocale>
#include <QSaveFile>
#include <QStringDecoder>

namespace tower {
namespace {

QByteArray readUpTo(QFile& file, qint64 maxBytes) {
    // The file is read in pieces, because a pipe has no size to check first.
    constexpr qint64 piece = 65536;
    QByteArray bytes;
    for (QByteArray more = file.read(piece); !more.isEmpty(); more = file.read(piece)) {
        bytes += more;
        if (std::max<qint64>(bytes.size(), file.size()) > maxBytes) {
            throw InputError(
                Cause::BeyondLimit,
                Text::tr("The file is larger than the limit of %1.").arg(QLocale().formattedDataSize(maxBytes, 0)));
        }
    }
    return bytes;
}

InputError unreadable(const QFile& file) {
    return {Cause::File, Text::tr("Cannot read the file (%1).").arg(file.errorString())};
}

} // namespace

QString decodeText(const QByteArray& bytes, TextForm* form) {
    const auto encoding = QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8);
    // Without state, a last byte that is cut off counts as undecodable instead of waiting for more.
    QString text = QStringDecoder(encoding, QStringConverter::Flag::Stateless)(bytes);
    if (form) {
        const bool isUtf8 = encoding == QStringConverter::Utf8;
        *form = {!isUtf8 || bytes.startsWith("\xEF\xBB\xBF"), text.contains("\r\n"),
                 isUtf8 && !bytes.isValidUtf8()};
        const qsizetype pairs = form->hasCrLf ? text.count("\r\n") : 0;
        if (text.count(u'\r') != pairs || (pairs > 0 && text.count(u'\n') != pairs)) {
            form->mixedOriginal = text;
        }
    }
    return text.replace("\r\n", "\n").replace(u'\r', u'\n');
}

QByteArray encodeText(QString text, const TextForm& form) {
    if (!form.mixedOriginal.isEmpty()) {
        text = withLineEndsOf(form.mixedOriginal, text);
    } else if (form.hasCrLf) {
        text.replace(u'\n', "\r\n");
    }
    return (form.hasByteOrderMark ? text.prepend(QChar::ByteOrderMark) : text).toUtf8();
}

bool isLossyText(const QByteArray& bytes) {
    TextForm form;
    decodeText(bytes, &form);
    return form.isLossy;
}

QString notUtf8Warning(const QString& fileName) {
    return Text::tr("%1 is not UTF-8. Its figures count, but signs and letters such as × and é could not be read. "
                    "Save it as UTF-8.")
        .arg(QDir::toNativeSeparators(fileName));
}

QByteArray readFile(const QString& path, qint64 maxBytes, const Warn& warn) {
    QFile file(path);
    if (QFileInfo(path).isDir()) {
        throw InputError(Cause::File, Text::tr("This is a folder, not a file."));
    }
    if (!file.open(QIODevice::ReadOnly)) {
        throw unreadable(file);
    }
    QByteArray bytes = readUpTo(file, maxBytes);
    if (warn && isLossyText(bytes)) {
        warn(notUtf8Warning(path));
    }
    return bytes;
}

QByteArray readStandardInput(qint64 maxBytes) {
    QFile file;
    if (!file.open(stdin, QIODevice::ReadOnly)) {
        throw unreadable(file);
    }
    return readUpTo(file, maxBytes);
}

void writeFile(const QString& path, const QByteArray& bytes) {
    QSaveFile file(path);
    // Qt 6.4's commit() overlooks a failed flush, and would put a cut-off file in place on a full disk.
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush() || !file.commit()) {
        throw InputError(Cause::File, Text::tr("Cannot write the file (%1).").arg(file.errorString()));
    }
}

void exportFile(const QString& path, const QByteArray& bytes) {
    QFile existing(path);
    // Decoding leaves U+FFFD in place of each letter that it could not read.
    const bool hasLostLetters = bytes.contains("\xEF\xBF\xBD") && bytes.isValidUtf8();
    if (hasLostLetters && existing.open(QIODevice::ReadOnly) && isLossyText(existing.readAll())) {
        throw InputError(Cause::File, Text::tr("This file is not UTF-8, and saving over it would lose the letters "
                                               "that could not be read. Choose another name."));
    }
    existing.close();
    writeFile(path, bytes);
}

} // namespace tower
