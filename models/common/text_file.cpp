#include "models/common/text_file.h"

#include "models/common/error.h"
#include "models/common/text.h"

#include <QFile>
#include <QFileInfo>
#include <QLocale>
#include <QSaveFile>
#include <QStringDecoder>

namespace tower {
namespace {

QStringConverter::Encoding likelyEncoding(const QByteArray& bytes) {
    if (const auto marked = QStringConverter::encodingForData(bytes)) {
        return *marked;
    }
    // Without a mark, UTF-16 shows in the zero half of its first ASCII letter.
    if (bytes.size() >= 2 && (bytes[0] == 0) != (bytes[1] == 0)) {
        return bytes[0] == 0 ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
    }
    return QStringConverter::Utf8;
}

// Qt 6.4 has no such codec without ICU. It is Latin-1 but for these 32 places.
QString fromWindows1252(const QByteArray& bytes) {
    static constexpr QStringView upper = u"€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";
    QString text = QString::fromLatin1(bytes);
    for (QChar& letter : text) {
        if (letter.unicode() >= 0x80 && letter.unicode() < 0xA0) {
            letter = upper[letter.unicode() - 0x80];
        }
    }
    return text;
}

} // namespace

QString decodeText(const QByteArray& bytes) {
    const auto encoding = likelyEncoding(bytes);
    QStringDecoder decoder(encoding, QStringConverter::Flag::Stateless);
    QString text = decoder.decode(bytes);
    if (decoder.hasError() && encoding == QStringConverter::Utf8) {
        text = fromWindows1252(bytes);
    }
    while (text.startsWith(QChar::ByteOrderMark)) {
        text.remove(0, 1);
    }
    return text.replace("\r\n", "\n").replace(u'\r', u'\n');
}

QByteArray readFile(const QString& path, qint64 maxBytes) {
    QFile file(path);
    if (QFileInfo(path).isDir()) {
        throw InputError(Cause::File, Text::tr("This is a folder, not a file."));
    }
    if (!file.open(QIODevice::ReadOnly)) {
        throw InputError(Cause::File, Text::tr("Cannot read the file (%1).").arg(file.errorString()));
    }
    // In pieces, because a pipe has no size to check first.
    constexpr qint64 piece = 65536;
    QByteArray bytes;
    for (QByteArray more = file.read(piece); !more.isEmpty(); more = file.read(piece)) {
        bytes += more;
        if (bytes.size() > maxBytes) {
            throw InputError(
                Cause::BeyondLimit,
                Text::tr("The file is larger than the limit of %1.").arg(QLocale().formattedDataSize(maxBytes, 0)));
        }
    }
    return bytes;
}

void writeFile(const QString& path, const QByteArray& bytes) {
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.commit()) {
        throw InputError(Cause::File, Text::tr("Cannot write the file (%1).").arg(file.errorString()));
    }
}

} // namespace tower
